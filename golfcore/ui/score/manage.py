"""Late joiners, early leavers, a game's length and time, and voiding it."""

from collections.abc import Callable, Sequence
from datetime import date, datetime

import streamlit as st

from golfcore.games.scorekeeping.tally import tally
from golfcore.server.visit import Visit
from golfcore.store.club import roster
from golfcore.store.scorecards import game_changes
from golfcore.store.scorecards.games import StoredGame
from golfcore.ui.text import plain, showing_errors
from golfcore.wording import counted


def show(visit: Visit, game: StoredGame) -> None:
    record, tasks = game.record, dict[str, Callable[[Visit, StoredGame], bool]]()
    if record.totals_only:
        tasks = {"Correct a total": _correct_total}
    elif record.finished:
        st.caption("Reopen the game to change its players or its length.")
    else:
        away = {"Come back": _come_back} if any(seat.last_hole is not None for seat in record.seats) else {}
        tasks = {"Join late": _join, "Leave early": _leave, **away, "Length": _length}
    tasks |= {"Date and time": _time}
    if visit.actor.is_admin:
        tasks |= {"Friendly": _friendly}
    if visit.actor.is_admin or not game.was_scored:
        tasks |= {"Void": _void}
    task = st.pills(
        "Change", tasks, default=next(iter(tasks)), required=True, label_visibility="collapsed", wrap=True
    )
    with showing_errors():
        if tasks[task](visit, game):
            st.rerun()


def _join(visit: Visit, game: StoredGame) -> bool:
    record, players = game.record, roster.load_players(visit.database).values()
    free = {p.id: p.name for p in players if not (p.hidden or p.merged_into or p.id in game.player_ids)}
    next_hole = min(max(tally(record).complete, default=0) + 1, len(record.hole_numbers))
    key = f"join-{len(record.seats)}"
    with st.container(horizontal=True):
        known = st.selectbox(
            "Who joins?", list(free.values()), index=None, placeholder="From the roster", key=key
        )
        name = st.text_input("Or a new name", key=f"{key}-new").strip() or known or ""
    if name and (alike := roster.lookalike(name, players)):
        st.warning(plain(f"{alike.name} is already on the roster. If that is who joins, choose that name."))
    with st.container(horizontal=True):
        hole = st.selectbox(
            f"First {record.game.hole_word}", record.hole_numbers, index=next_hole - 1, key=f"{key}-hole"
        )
        after = game.player_ids[_choose_seat("Sits after", game, range(len(record.seats))[::-1])]
    fill = _fill_choice(game, key)
    if pressed := st.button("Add to the game", type="primary"):
        game_changes.join_late(
            visit.database, visit.actor, game.code, name, first_hole=hole, fill=fill, after=after
        )
    return pressed


def _leave(visit: Visit, game: StoredGame) -> bool:
    record = game.record
    seat = _choose_seat("Who leaves?", game, range(len(record.seats)))
    first = record.seats[seat].first_hole
    last_scored = max((hole for who, hole in record.entries if who == seat), default=first - 1)
    choices = range(last_scored, max(last_scored + 1, len(record.hole_numbers)))
    hole = st.selectbox(
        f"Last {record.game.hole_word} played",
        choices,
        format_func=lambda n: str(n) if n >= first else "None",
    )
    fill = _fill_choice(game, f"leave-{game.player_ids[seat]}", settled=record.seats[seat].keeps_filling)
    if pressed := st.button("Leave the game", type="primary"):
        game_changes.leave_early(visit.database, visit.actor, game.code, seat, last_hole=hole, fill=fill)
    return pressed


def _come_back(visit: Visit, game: StoredGame) -> bool:
    rules, away = (
        game.record.game,
        [n for n, seat in enumerate(game.record.seats) if seat.last_hole is not None],
    )
    seat = _choose_seat("Who is back?", game, away)
    if missed := game_changes.holes_away(game.record, seat):
        st.caption(
            f"{counted(len(missed), f'missed {rules.hole_word}')} will be entered as {rules.missed_words}."
        )
    if pressed := st.button("Bring them back", type="primary"):
        game_changes.come_back(visit.database, visit.actor, game.code, seat)
    return pressed


def _fill_choice(game: StoredGame, key: str, *, settled: bool = False) -> bool:
    rules = game.record.game
    label = f"Fill the missed {rules.hole_word}s with {rules.missed_words}, so that they get a place"
    return st.checkbox(label, settled, disabled=settled, key=f"fill-{game.code}-{key}")


def _choose_seat(label: str, game: StoredGame, seats: Sequence[int]) -> int:
    """The choice is of a player, who is still the one chosen if another phone has changed the seats."""
    names = {game.player_ids[seat]: game.record.seats[seat].name for seat in seats}
    return game.player_ids.index(
        st.selectbox(label, list(names), format_func=names.__getitem__, key=f"{label} {game.code}")
    )


def _length(visit: Visit, game: StoredGame) -> bool:
    count = st.number_input(
        f"{game.record.game.hole_word.title()}s",
        value=len(game.record.hole_numbers),
        key=f"length-{game.code}",
    )
    if pressed := st.button("Change the length", type="primary"):
        game_changes.set_length(visit.database, visit.actor, game.code, count)
    return pressed


def _correct_total(visit: Visit, game: StoredGame) -> bool:
    seat = _choose_seat("Whose total?", game, range(len(game.record.seats)))
    total = st.number_input(
        "Total", value=game.record.seats[seat].whole_total or 0, key=f"whole-total-{seat}"
    )
    if pressed := st.button("Correct the total", type="primary"):
        game_changes.set_whole_total(visit.database, visit.actor, game.code, seat, total)
    return pressed


def _time(visit: Visit, game: StoredGame) -> bool:
    local = game.played_at.astimezone(visit.club.zone).time().replace(second=0, microsecond=0)
    with st.container(horizontal=True):
        day = st.date_input("Played on", game.day, min_value=date(1900, 1, 1))
        at = st.time_input(
            f"At, if known ({plain(visit.club.zone.key)})", local if game.time_known else None, step=60
        )
    if pressed := st.button("Change the date", type="primary"):
        game_changes.set_played(
            visit.database, visit.actor, game.code, datetime.combine(day, at) if at else day
        )
    return pressed


def _friendly(visit: Visit, game: StoredGame) -> bool:
    st.caption("A friendly is kept and can be looked up, and counts toward nothing.")
    if pressed := st.button("Make it count" if game.record.friendly else "Make it a friendly"):
        game_changes.set_friendly(visit.database, visit.actor, game.code, friendly=not game.record.friendly)
    return pressed


def _void(visit: Visit, game: StoredGame) -> bool:
    st.caption("A void game keeps its scores and history, and counts for nothing. It can be brought back.")
    if pressed := st.button("Bring this game back" if game.void else "Void this game"):
        game_changes.set_void(visit.database, visit.actor, game.code, void=not game.void)
    return pressed
