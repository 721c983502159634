"""Late joiners, early leavers, a game's length and time, and voiding it."""

import streamlit as st

from golfcore.games.scorekeeping.tally import tally
from golfcore.store.club import roster
from golfcore.store.scorecards import game_changes
from golfcore.store.scorecards.games import StoredGame
from golfcore.ui.text import plain, showing_errors
from golfcore.ui.visit import Visit


def show(visit: Visit, game: StoredGame) -> None:
    tasks = {"Correct a total": _correct_total}
    if not game.record.totals_only:
        tasks = {"Join late": _join, "Leave early": _leave, "Length": _length}
    tasks |= {"Date and time": _time}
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
    free = [p.name for p in players if not (p.hidden or p.merged_into or p.id in game.player_ids)]
    name = st.selectbox(
        "Who joins?",
        free,
        index=None,
        accept_new_options=True,
        placeholder="Choose or type a name",
        key=f"joiner-{len(record.seats)}",
    )
    if name and (known := roster.lookalike(name, players)):
        st.warning(plain(f"{known.name} is already on the roster. If that is who joins, choose that name."))
    next_hole = min(max(tally(record).complete, default=0) + 1, len(record.hole_numbers))
    hole = st.selectbox(f"First {record.game.hole_word}", record.hole_numbers, index=next_hole - 1)
    fill = _fill_choice(game)
    if pressed := st.button("Add to the game", type="primary"):
        game_changes.join_late(visit.database, visit.actor, game.code, name or "", first_hole=hole, fill=fill)
    return pressed


def _leave(visit: Visit, game: StoredGame) -> bool:
    record = game.record
    seat = _choose_seat("Who leaves?", game)
    first = record.seats[seat].first_hole
    last_scored = max((hole for who, hole in record.entries if who == seat), default=first - 1)
    choices = range(last_scored, max(last_scored + 1, len(record.hole_numbers)))
    hole = st.selectbox(
        f"Last {record.game.hole_word} played",
        choices,
        format_func=lambda n: str(n) if n >= first else "None",
    )
    fill = _fill_choice(game)
    if pressed := st.button("Leave the game", type="primary"):
        game_changes.leave_early(visit.database, visit.actor, game.code, seat, last_hole=hole, fill=fill)
    return pressed


def _fill_choice(game: StoredGame) -> bool:
    rules = game.record.game
    return st.checkbox(
        f"Fill the missed {rules.hole_word}s with {rules.missed_words}, so that they get a place"
    )


def _choose_seat(label: str, game: StoredGame) -> int:
    seats = game.record.seats
    return st.selectbox(label, range(len(seats)), format_func=lambda seat: seats[seat].name)


def _length(visit: Visit, game: StoredGame) -> bool:
    count = st.number_input(f"{game.record.game.hole_word.title()}s", value=len(game.record.hole_numbers))
    if pressed := st.button("Change the length", type="primary"):
        game_changes.set_length(visit.database, visit.actor, game.code, count)
    return pressed


def _correct_total(visit: Visit, game: StoredGame) -> bool:
    seat = _choose_seat("Whose total?", game)
    total = st.number_input(
        "Total", value=game.record.seats[seat].whole_total or 0, key=f"whole-total-{seat}"
    )
    if pressed := st.button("Correct the total", type="primary"):
        game_changes.set_whole_total(visit.database, visit.actor, game.code, seat, total)
    return pressed


def _time(visit: Visit, game: StoredGame) -> bool:
    local = game.played_at.astimezone(visit.club.zone).replace(tzinfo=None, second=0, microsecond=0)
    played = st.datetime_input(f"Played at ({plain(visit.club.zone.key)})", value=local, step=60)
    if pressed := st.button("Change the date", type="primary"):
        game_changes.set_played(visit.database, visit.actor, game.code, played)
    return pressed


def _void(visit: Visit, game: StoredGame) -> bool:
    st.caption("A void game keeps its scores and history, and counts for nothing. It can be brought back.")
    if pressed := st.button("Bring this game back" if game.void else "Void this game"):
        game_changes.set_void(visit.database, visit.actor, game.code, void=not game.void)
    return pressed
