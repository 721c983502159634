"""From a link or a button to a game on the table. The URL then names that game."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

import streamlit as st

from golfcore.clock import day_label
from golfcore.errors import InvalidEntry
from golfcore.games.solitaire import caddie
from golfcore.games.solitaire.game import GUIDED_HOLE, Setup
from golfcore.server.solitaire.words import game_title
from golfcore.server.visit import Visit
from golfcore.server.workers import QUESTIONS
from golfcore.store.solitaire import new_games, saved_games
from golfcore.store.solitaire.saved_games import DailyInPlay, Game
from golfcore.ui.asking import ask

_DEALT = "solitaire-dealt"  # the link that is being followed, and the code of its game


def open_game(code: str | None) -> None:
    """Go to that game, or to the lobby."""
    st.query_params.from_dict({"game": code} if code else {})
    st.rerun()


def play(visit: Visit, setup: Setup) -> None:
    begin(partial(new_games.start_game, visit.database, visit.actor, setup))


def begin(start: Callable[..., str]) -> None:
    """Go to the game that `start` stores, asking first if that would give up a daily."""
    try:
        open_game(start())
    except DailyInPlay as refusal:
        _ask_to_give_up(refusal.daily, start)


def _ask_to_give_up(daily: Game, start: Callable[..., str]) -> None:
    who = f"{daily.player} is" if daily.player else "You are"
    ask(
        "Give up the daily?",
        f"{who} part-way through the {game_title(daily.setup)}. Starting another game gives it up.",
        yes="Give it up and play",
        act=lambda: st.query_params.from_dict({"game": start(leave_daily=True)}),
    )


def deal_afresh(visit: Visit, size: str, holes: int, *, clearable: bool) -> None:
    setup = Setup.random(size, holes)
    if clearable:
        with st.spinner("Finding deals that can be cleared…"):
            deals = QUESTIONS.do(lambda: tuple(caddie.next_clearable_deal(size, n) for n in setup.deals))
        setup = replace(setup, deals=deals, dealing="clearable")
    play(visit, setup)


def linked_game(visit: Visit) -> Game | None:
    """The game that the URL names, dealt now if the URL names only its deals.

    The table then puts the game's own address in the link's place. Setting it here would add to the
    browser's history, and Back would deal again.
    """
    link = st.query_params.to_dict()
    followed, dealt = st.session_state.pop(_DEALT, (None, None))
    if code := dealt if followed == link else link.get("game"):
        game = saved_games.load_game(visit.database, code)
    elif setup := _linked_setup(visit):
        game = saved_games.game_to_reopen(visit.database, visit.actor, setup) or _deal(visit, setup)
    else:
        return None
    st.session_state[_DEALT] = link, game.code
    return game


def _linked_setup(visit: Visit) -> Setup | None:
    query = st.query_params
    if "daily" in query:
        return _linked_daily(visit, query["daily"], query.get("day"))
    if "guide" in query:
        return GUIDED_HOLE
    if "deal" not in query:
        return None
    beat = query.get("beat")
    if beat is not None and not re.fullmatch(r"[0-9]{1,7}", beat):
        raise InvalidEntry(f"The link’s score to beat must be a number of points, not “{beat[:20]}”.")
    setup = Setup.numbered(query.get("size", "biggy"), query["deal"])
    return replace(setup, to_beat=None if beat is None else int(beat))


def _linked_daily(visit: Visit, size: str, written: str | None) -> Setup:
    """Today's, unless a day is named. An earlier day's is dealt as practice, once it is closed."""
    today = visit.club.today()
    try:
        day = today if written is None else date.fromisoformat(written)
    except ValueError:
        raise InvalidEntry(f"The link’s day must be like 2026-03-31, not “{str(written)[:20]}”.") from None
    daily = Setup.daily(size, day)
    attempt = saved_games.game_to_reopen(visit.database, visit.actor, daily)
    if day == today or (attempt and (attempt.current.moves or not attempt.finished)):
        return daily
    if day > today:
        raise InvalidEntry(f"The daily deal of {day_label(day)} has not been dealt yet.")
    if day >= saved_games.first_open_day(visit.club):
        raise InvalidEntry(f"The daily deal of {day_label(day)} opens for practice an hour after midnight.")
    return daily.again()


def _deal(visit: Visit, setup: Setup) -> Game:
    """While a daily is in play, the link opens that, with the question over it."""
    start = partial(new_games.start_game, visit.database, visit.actor, setup)
    try:
        return saved_games.load_game(visit.database, start())
    except DailyInPlay as refusal:
        _ask_to_give_up(refusal.daily, start)
        return refusal.daily
