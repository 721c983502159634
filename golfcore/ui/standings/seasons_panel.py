"""Adding, changing and removing seasons, for an admin on the Club page."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from itertools import islice

import streamlit as st

from golfcore.club.league import DAYS_APART, MOST_NIGHTS, League, parse_points
from golfcore.club.periods import ALL_TIME, Period, Season, dates_of
from golfcore.club.results import within
from golfcore.display.address import EARLIEST_DAY, LATEST_DAY
from golfcore.errors import InvalidEntry
from golfcore.games.names import split_names
from golfcore.games.registry import table_game
from golfcore.server.visit import Visit
from golfcore.store.club.own_games import load_table_games
from golfcore.store.club.roster import add_players
from golfcore.store.club.seasons import add_season, change_season, load_seasons, remove_season
from golfcore.store.standings.ledger import last_days_played, load_ledger
from golfcore.ui.asking import ask, choose, optional_number
from golfcore.ui.editing import first_shown, saving
from golfcore.ui.text import plain, showing_errors
from golfcore.wording import counted

Reader = Callable[[], tuple[Period, League | None]]  # what was typed, checked once the form is sent

_DAYS = EARLIEST_DAY, LATEST_DAY
_ADDED, _SAID = "season-added", "season-said"
_LEAGUE, _MERIT = "League", "Order of merit"
_USUAL_NIGHTS = 10


def show(visit: Visit) -> None:
    seasons = load_seasons(visit.database)
    with st.container(width=640):
        if said := st.session_state.pop(_SAID, None):
            st.success(plain(said))
        for season in seasons:
            with st.expander(plain(f"{season.name}: {dates_of(season.period)}"), key=f"season-{season.id}"):
                _show_form(visit, *first_shown(f"season-{season.id}", season))
        # A new key empties the form once its season is in. A refusal or another's season leaves it alone.
        key = f"season-after-{st.session_state.get(_ADDED)}"
        with st.expander("Add a season", expanded=not seasons, key=f"{key}-open"):
            next_days = (season.period.last_day + timedelta(days=1) for season in seasons)
            first_day = min(max([visit.club.today(), *next_days]), LATEST_DAY)
            _show_form(visit, Season(0, "", Period(first_day, first_day.replace(month=12, day=31))), key)


def _show_form(visit: Visit, season: Season, key: str) -> None:
    """A new season has no id."""
    decided_by = st.segmented_control(
        "Decided by",
        [_LEAGUE, _MERIT],
        default=_LEAGUE if season.league or not season.id else _MERIT,
        required=True,
        disabled=season.has_ended(visit.club.today()),
        width="stretch",
        label_visibility="collapsed",
        key=f"{key}-by",
    )
    with st.form(key, border=False), showing_errors():
        name = st.text_input("Name", season.name, key=f"{key}-name", placeholder="Winter league")
        read = _ask_league(visit, season, key) if decided_by == _LEAGUE else _ask_days(season, key)
        members = not season.id and st.text_area("New members", key=f"{key}-who", placeholder="Paste a list")
        buttons = st.container(horizontal=True)
        is_sent = buttons.form_submit_button("Save season" if season.id else "Add season", type="primary")
        if season.id and buttons.form_submit_button("Remove season"):
            detail = "Its games are kept. Its champion is no longer listed, and links to it stop working."
            remove = partial(remove_season, visit.database, visit.actor, season.id)
            ask(f"Remove {season.name}?", detail, yes="Remove it", act=remove)
        if is_sent:
            _save(visit, season, Season(season.id, name, *read()), split_names(members or ""))


def _save(visit: Visit, shown: Season, typed: Season, members: list[str]) -> None:
    if shown.id:
        with saving(f"season-{shown.id}", shown) as seen:
            change_season(visit.database, visit.actor, typed, seen)
    else:
        st.session_state[_ADDED] = add_season(visit.database, visit.actor, typed)
    added = add_players(visit.database, visit.actor, members) if members else ""
    st.session_state[_SAID] = f"{typed.name} is saved: {dates_of(typed.period)}. {added}"
    st.rerun()


def _ask_days(season: Season, key: str) -> Reader:
    with st.container(horizontal=True, wrap=False):
        first_day = st.date_input("First day", season.period.first_day, *_DAYS, key=f"{key}-first")
        last_day = st.date_input("Last day", season.period.last_day, *_DAYS, key=f"{key}-last")
    return lambda: (Period(first_day, last_day), None)


def _ask_league(visit: Visit, season: Season, key: str) -> Reader:
    usual, usual_first, nights = _as_league(visit, season)
    kinds = {kind: table_game(kind).title for kind in [*load_table_games(visit.database), usual.kind]}
    with st.container(horizontal=True, wrap=False):
        kind = choose("Game", kinds, usual.kind, key=f"{key}-game")
        first_night = st.date_input("First night", usual_first, *_DAYS, key=f"{key}-night")
    with st.container(horizontal=True, wrap=False):
        every = choose("Every", {each: each for each in DAYS_APART}, usual.every, key=f"{key}-every")
        nights = st.number_input("Nights", 1, MOST_NIGHTS, nights, key=f"{key}-nights")
        best_of = optional_number("Best nights", usual.best_of, "All", f"{key}-best")
    net = st.toggle("Net, with handicaps", usual.net, key=f"{key}-net")
    usual_points = ", ".join(f"{each:g}" for each in usual.points)
    points = st.text_input("Points, from first place down", usual_points, key=f"{key}-points")

    def read() -> tuple[Period, League]:
        if best_of and best_of > nights:
            raise InvalidEntry(f"The best {best_of} of {counted(nights, 'night')} cannot count. Use fewer.")
        # A season keeps its days unless its nights are moved, so that none of its games falls out of it.
        first_day = season.period.first_day if first_night == usual_first else first_night
        league = League(kind, every, best_of, net, parse_points(points), (first_night - first_day).days)
        last_night, one_more = islice(league.days_from(first_night), nights - 1, nights + 1)
        keeps_its_end = season.id and last_night <= season.period.last_day < one_more
        last_day = season.period.last_day if keeps_its_end else min(last_night, LATEST_DAY)
        return Period(first_day, last_day), league

    return read


def _as_league(visit: Visit, season: Season) -> tuple[League, date, int]:
    """What the form starts with. A running season's nights go on from the first that it played."""
    if season.league:
        planned = season.planned_nights() or [season.period.first_day]
        return season.league, planned[0], min(len(planned), MOST_NIGHTS)
    played = last_days_played(visit.database, season.period if season.id else ALL_TIME)
    kind = max(load_table_games(visit.database), key=lambda kind: played.get(kind, date.min))
    if not season.id:
        return League(kind), season.period.first_day, _USUAL_NIGHTS
    days = within(load_ledger(visit.database, kind).results, season.period)["day"]
    first_night = date.fromordinal(days.iloc[0]) if len(days) else season.period.first_day
    return League(kind), first_night, min(1 + (season.period.last_day - first_night).days // 7, MOST_NIGHTS)
