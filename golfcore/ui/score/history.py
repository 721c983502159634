"""A game's history, with a way back from each change."""

from datetime import datetime
from typing import Any

import streamlit as st

from golfcore import clock
from golfcore.games.scorekeeping.entries import HoleFacts
from golfcore.games.scorekeeping.record import Record
from golfcore.server.visit import Visit
from golfcore.store.club.settings import Club
from golfcore.store.scorecards.change_log import GONE, Change, read_changes
from golfcore.store.scorecards.game_changes import put_back
from golfcore.store.scorecards.games import StoredGame
from golfcore.ui.text import showing_errors
from golfcore.wording import number

_PAGE = 15


def show(visit: Visit, game: StoredGame, *, may_change: bool) -> None:
    with visit.database.read() as connection:
        changes = read_changes(connection, game.id)
    # A button press acts on the versions that were on the screen, not on those read just now.
    shown = st.session_state.get(f"history-{game.code}", game.versions)
    st.session_state[f"history-{game.code}"] = game.versions
    if not changes:
        st.caption("Nothing has changed since this game was brought in.")
    rows, pages = st.container(gap="xsmall"), -(-len(changes) // _PAGE)
    page = st.pagination(pages) if pages > 1 else 1
    for change in changes[(page - 1) * _PAGE : page * _PAGE]:
        with rows.container(horizontal=True, wrap=False, vertical_alignment="center"):
            at = change.at.astimezone(visit.club.zone)
            day = "" if at.date() == visit.club.today() else f"{clock.day_label(at.date())}, "
            st.text(
                f"{describe(change, game, visit.club)}\n{day}{at:%H:%M:%S} · {change.device_name}",
                width="stretch",
            )
            reversible = may_change and (change.before or change.after)
            pressed = reversible and st.button("Put back", key=f"put-back-{change.uid}")
        if pressed:
            with rows, showing_errors():
                seen = shown.get((change.seat, change.hole), "")
                put_back(visit.database, visit.actor, game.code, change.uid, seen)
                st.rerun()


def describe(change: Change, game: StoredGame, club: Club) -> str:
    record, before, after = game.record, change.before or {}, change.after or {}
    if change.hole is None:
        return _setup_change(before, after, game, club)
    where = f"{record.game.hole_word.title()} {change.hole}"
    if change.seat is None:
        return f"{where}: {_facts(before, record)} → {_facts(after, record)}"
    return f"{where}, {_name(record, change.seat)}: {_entry(before)} → {_entry(after)}"


def _entry(entry: dict[str, Any]) -> str:
    total = None if entry.get("total") is None else number(entry["total"])
    parts = [entry.get("cards"), total, entry.get("penalty") and f"penalty ({entry['penalty']})"]
    return ", ".join(str(part) for part in parts if part is not None) or "blank"


def _facts(facts: dict[str, Any], record: Record) -> str:
    known = HoleFacts.of(facts)
    parts = [f"par {known.par}"] if known.par else []
    for fact in record.game.facts:
        if fact.key in known.noted:
            parts.append(
                f"{fact.words} by {_name(record, facts[fact.key])}" if fact.names_seat else fact.words
            )
    return ", ".join(parts) or "blank"


def _setup_change(before: dict[str, Any], after: dict[str, Any], game: StoredGame, club: Club) -> str:
    word = game.record.game.hole_word
    if "finished" in after:
        return "Finished" if after["finished"] else "Reopened"
    if "void" in after:
        return "Voided" if after["void"] else "Brought back"
    if "friendly" in after:
        return "Made a friendly" if after["friendly"] else "Made to count"
    if "holes" in after:
        return f"Length: {before['holes']} → {after['holes']} {word}s"
    if "played_at" in after:
        old, new = (
            datetime.fromisoformat(side["played_at"]).astimezone(club.zone) for side in (before, after)
        )
        return f"Played at: {old:%Y-%m-%d %H:%M} → {new:%Y-%m-%d %H:%M}"
    if "seats" in after:
        return _seat_change(before["seats"], after["seats"], game)
    return "Time confirmed" if after else "Game started"


def _seat_change(before: list[dict[str, Any]], after: list[dict[str, Any]], game: StoredGame) -> str:
    word = game.record.game.hole_word
    if len(after) < len(before):
        return "A late joiner was taken out"
    place, seat = next((n, seat) for n, seat in enumerate(after) if n >= len(before) or seat != before[n])
    if seat["player_id"] in game.player_ids:
        name = _name(game.record, game.player_ids.index(seat["player_id"]))
    else:  # taken out, or merged with another player
        name = _name(
            game.record, place if len(after) == len(game.player_ids) and len(after) == len(before) else GONE
        )
    filled = f", with missed {word}s filled" if seat["fill_missed"] else ""
    if len(after) > len(before):
        return f"{name} joined at {word} {seat['first_hole']}{filled}"
    if seat["whole_total"] is not None:
        return f"{name}, total: {before[place]['whole_total']} → {seat['whole_total']}"
    if seat["last_hole"] is None:
        return f"{name} is back at the table"
    return f"{name} left after {word} {seat['last_hole']}{filled}"


def _name(record: Record, seat: int) -> str:
    return record.seats[seat].name if 0 <= seat < len(record.seats) else "A late joiner"
