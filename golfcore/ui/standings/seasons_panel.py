"""Adding, changing and removing seasons, for an admin on the Club page."""

from datetime import date, timedelta

import streamlit as st

from golfcore.club.periods import Period, Season, dates_of
from golfcore.display.address import EARLIEST_DAY, LATEST_DAY
from golfcore.server.visit import Visit
from golfcore.store.club.seasons import add_season, change_season, load_seasons, remove_season
from golfcore.ui.asking import ask
from golfcore.ui.text import plain, showing_errors

_ADDED = "season-added"


def show(visit: Visit) -> None:
    seasons = load_seasons(visit.database)
    st.caption(
        "A season names a range of days, and has its own order of merit and champion. "
        "Changing or removing one leaves every game as it is."
    )
    for season in seasons:
        with st.expander(plain(f"{season.name}: {dates_of(season.period)}"), key=f"season-{season.id}"):
            _edit(visit, season)
    with st.expander("Add a season", expanded=not seasons, key="season-new"):
        _add(visit, seasons)


def _add(visit: Visit, seasons: list[Season]) -> None:
    next_days = (season.period.last_day + timedelta(days=1) for season in seasons)
    first_day = min(max(next_days, default=visit.club.today().replace(month=1, day=1)), LATEST_DAY)
    # A new key empties the form once its season is in, while a refusal or another's season leaves it alone.
    key = f"season-after-{st.session_state.get(_ADDED)}"
    with st.form(key, border=False):
        typed = _fields(key, "", Period(first_day, first_day.replace(month=12, day=31)))
        if st.form_submit_button("Add season", type="primary"):
            with showing_errors():
                st.session_state[_ADDED] = add_season(visit.database, visit.actor, *typed)
                st.rerun()


def _edit(visit: Visit, season: Season) -> None:
    key = f"season-{season.id}-{season.name}-{season.period}"
    with st.form(key, border=False):
        typed = _fields(key, season.name, season.period)
        buttons = st.container(horizontal=True)
        with showing_errors():
            if buttons.form_submit_button("Save season", type="primary"):
                change_season(visit.database, visit.actor, season.id, *typed)
                st.rerun()
        removing = buttons.form_submit_button("Remove season")
    if removing:
        ask(
            f"Remove {season.name}?",
            "Its games are kept. Its champion is no longer listed, and links to it stop working.",
            yes="Remove it",
            no="Keep it",
            act=lambda: remove_season(visit.database, visit.actor, season.id),
        )


def _fields(key: str, name: str, period: Period) -> tuple[str, date, date]:
    name = st.text_input("Season's name", name, key=f"{key}-name", placeholder="Winter league")
    with st.container(horizontal=True, wrap=False):
        first_day = st.date_input("First day", period.first_day, EARLIEST_DAY, LATEST_DAY, key=f"{key}-first")
        last_day = st.date_input("Last day", period.last_day, EARLIEST_DAY, LATEST_DAY, key=f"{key}-last")
    return name, first_day, last_day
