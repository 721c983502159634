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
    stored = replace(visit.club, revision=""), access.load_access(visit.database).is_public
    (club, was_public), key = first_shown("settings", stored)
    zones = sorted(available_timezones() | {club.zone.key})
    with st.form("settings", border=False, width=480), showing_errors():
        name = st.text_input("Club name", value=club.name, key=f"{key}-name")
        zone = st.selectbox("Time zone", zones, index=zones.index(club.zone.key))
        merit_games = st.number_input("Order of merit: how many best games count", value=club.merit_games)
        label = "Let anyone see the standings, with names and scores"
        public = st.checkbox(label, was_public) if visit.has_roles else was_public
        if st.form_submit_button("Save", type="primary"):
            with saving("settings", club) as seen:
                save_club(visit.database, visit.actor, name, zone, merit_games, shown=seen)
            if public != was_public:
                access.set_public(visit.database, visit.actor, public=public)
            st.toast("Saved.")
            st.rerun()
