"""The club's name, time zone and order of merit, and who may read its standings."""

from dataclasses import replace
from zoneinfo import available_timezones

import streamlit as st

from golfcore.server.visit import Visit
from golfcore.store.club import access
from golfcore.store.club.settings import save_club
from golfcore.ui.editing import first_shown, saving
from golfcore.ui.text import showing_errors


def show(visit: Visit) -> None:
    visit.actor.require_admin("change the club's settings")
    stored = replace(visit.club, revision=""), access.is_public(visit.database)
    (club, was_public), key = first_shown("settings", stored)
    zones = sorted(available_timezones() | {club.zone.key})
    with st.form("settings", border=False, width=480), showing_errors():
        name = st.text_input("Club name", value=club.name, key=f"{key}-name")
        zone = st.selectbox(
            "Time zone, which decides an evening's day", zones, index=zones.index(club.zone.key)
        )
        merit_games = st.number_input("Best games counted in the order of merit", value=club.merit_games)
        label = "Anyone may read the standings, with names and scores"
        public = st.checkbox(label, was_public) if visit.has_roles else was_public
        if st.form_submit_button("Save", type="primary"):
            with saving("settings", club) as seen:
                save_club(
                    visit.database,
                    visit.actor,
                    name=name,
                    time_zone=zone,
                    merit_games=merit_games,
                    shown=seen,
                )
            if public != was_public:
                access.set_public(visit.database, visit.actor, public=public)
            st.toast("Saved.")
            st.rerun()
