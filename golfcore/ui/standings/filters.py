"""What the address means for this club, and the controls that change it."""

from collections.abc import Callable, Collection, Mapping
from datetime import date
from typing import Any

import streamlit as st

from golfcore.club.periods import ALL_TIME, Period, Season, Span, dates_of, season_on
from golfcore.display.address import ALL, EARLIEST_DAY, LATEST_DAY, SOLITAIRE, Address
from golfcore.store.club.roster import Player, kept_player
from golfcore.ui.asking import choose

_DATES = "dates"
_EVERYONE = 0
_TYPE_TO_FIND = 15  # a shorter list is quicker to tap than to search, and opens no keyboard


def span_of(address: Address, seasons: list[Season], latest_day: date, problems: list[str]) -> Span:
    """With none named, the season of the game's latest result, or all time where that is in no season."""
    if address.first_day or address.last_day:
        period = Period(address.first_day or date.min, address.last_day or date.max)
        if period.last_day < period.first_day:
            problems.append("The last day is before the first, so no game falls between them.")
        return Span(dates_of(period), period)
    season = next((season for season in seasons if season.id == address.season), None)
    if season is None and address.season != ALL:
        if address.season:
            problems.append("The season in this link has been removed, or is another club's.")
        season = season_on(latest_day, seasons, address.game)
    return Span.of(season)


def with_known_players(address: Address, roster: dict[int, Player], problems: list[str]) -> Address:
    """An old link to a merged entry leads to the player who was kept."""

    def known(who: int | None) -> int | None:
        if who and who not in roster:
            problems.append("A player in this link is not on this club's roster.")
        return kept_player(roster, who) if who and who in roster else None

    return address.but(player=known(address.player), versus=known(address.versus))


def bound(key: str, value: object, then: Callable[[Any], Address]) -> dict[str, Any]:
    """Arguments for a widget that shows `value`, and whose every change goes to a new address."""
    key = f"standings-{key}"
    st.session_state[key] = value
    return {"key": key, "on_change": lambda: st.query_params.from_dict(then(st.session_state[key]).query())}


def pick_game(address: Address, titles: dict[str, str], in_season: Callable[[], Collection[str]]) -> None:
    """A game that was not played in the season on show opens on its own latest."""

    def then(kind: str) -> Address:
        season = address.season if kind in in_season() else None
        return address.to(address.view, game=kind, season=season)

    pick("Game", titles, address.game, then)


def show_filters(
    address: Address, span: Span, seasons: list[Season], roster: Mapping[int, Player], today: date
) -> None:
    here = address.but(page=None, game_id=None)
    _pick_period(here, span, seasons, today)
    # In the table each name leads to its player, and a phone needs the room.
    if address.player or address.view not in (None, "merit") or address.game == SOLITAIRE:
        _pick_player(here, roster)
    if address.first_day or address.last_day:
        with st.container(horizontal=True, wrap=False, gap="xsmall", key="standings-days"):
            first = bound("first_day", here.first_day, lambda day: here.but(first_day=day))
            last = bound("last_day", here.last_day, lambda day: here.but(last_day=day))
            st.date_input("First day", None, EARLIEST_DAY, LATEST_DAY, **first)
            st.date_input("Last day", None, EARLIEST_DAY, LATEST_DAY, **last)


def _pick_period(address: Address, span: Span, seasons: list[Season], today: date) -> None:
    choices: dict[int | str, str] = {season.id: season.name for season in seasons}
    choices |= {ALL: "All time", _DATES: "Choose dates"}

    def then(choice: int | str) -> Address:
        if choice != _DATES:
            return address.but(season=choice, first_day=None, last_day=None)
        start = span.period if span.season else Period(today.replace(month=1, day=1), today)
        return address.but(season=None, first_day=start.first_day, last_day=start.last_day)

    chosen = span.season.id if span.season else ALL if span.period == ALL_TIME else _DATES
    pick("Period", choices, chosen, then)


def _pick_player(address: Address, roster: Mapping[int, Player]) -> None:
    choices = {_EVERYONE: "Everyone"} | {
        who: player.name
        for who, player in roster.items()
        if who == address.player or not (player.hidden or player.merged_into)
    }

    def then(who: int) -> Address:
        view = "player" if who and address.view in (None, "merit") else address.view
        return address.but(player=who, view=view, versus=None)

    pick("Player", choices, address.player or _EVERYONE, then)


def pick(label: str, choices: Mapping[Any, str], chosen: object, then: Callable[[Any], Address]) -> None:
    search = "contains" if len(choices) > _TYPE_TO_FIND else None
    choose(
        label, choices, None, label_visibility="collapsed", filter_mode=search, **bound(label, chosen, then)
    )
