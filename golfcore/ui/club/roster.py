"""The roster: finding, adding, renaming, hiding and merging players.

Each button acts in a callback, on the players that its screen showed. Otherwise a change from another phone
could redraw the form first, and the press would be lost.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import streamlit as st

from golfcore.clock import day_label
from golfcore.errors import ClubhouseError, InvalidEntry
from golfcore.games.names import clean_name, lookalike_key, split_names
from golfcore.server.visit import Visit
from golfcore.store.club import merges, roster
from golfcore.store.club.own_games import load_table_games
from golfcore.store.club.roster import Player
from golfcore.store.standings.handicaps import load_handicaps
from golfcore.tags import tag
from golfcore.ui.html import show_html
from golfcore.ui.text import plain, showing_errors
from golfcore.ui.visit import current_visit
from golfcore.wording import counted, listed

Players = dict[int, Player]
Change = Callable[[Visit], "str | _Question"]  # returns the sentence that confirms it

_OUTCOME, _ADDED, _TYPED, _OPEN = "roster-outcome", "roster-added", "roster-typed", "roster-open"
_PASTED = "roster-pasted"
_A_PAGE = 20
_NOBODY = "Nobody has that name. Press Add to put it on the roster."
_CARRIED = {
    "seats": "table game",
    "solitaire_games": "Solitaire game",
    "solitaire_puzzles": "puzzle",
    "entrants": "event check-in",
    "set_handicaps": "manual handicap",
    "device_players": "phone",
}


class _Question(NamedTuple):
    """A change that waits to be told that a name is meant, though the roster has one like it."""

    name: str
    known: str
    anyway: Change


def show(visit: Visit) -> None:
    everyone = roster.load_players(visit.database)
    players = {number: player for number, player in everyone.items() if player.merged_into is None}
    with st.container(width=640):
        with st.container(horizontal=True, wrap=False, gap="xsmall"):
            label = "Find or add a player"
            typed = st.text_input(
                label, key=_TYPED, placeholder=label, type="search", live=True, label_visibility="collapsed"
            )
            st.button("Add", on_click=_doing("add", _add, _TYPED))
        with st.expander("Paste a list"), st.form("roster-list", border=False):
            st.text_area("One name a line, or with commas between", key=_PASTED)
            st.form_submit_button("Add them", type="primary", on_click=_doing("add", _add, _PASTED))
        outcomes = st.container()
        found = [each for each in players.values() if lookalike_key(typed) in lookalike_key(each.name)]
        _show_list(visit, found, players)
        with outcomes:
            _show_outcome("add", *map(_row, everyone))  # those of rows that have left the list
        if not found:
            st.caption(_NOBODY if typed else "No players yet. Add them here, or just start a game.")
        if visit.actor.is_admin:
            _show_merged(everyone)


def _row(player_id: int) -> str:
    return f"player-{player_id}"


def _show_list(visit: Visit, found: list[Player], players: Players) -> None:
    rows, pages = st.container(key="roster", gap=None), -(-len(found) // _A_PAGE)
    page = st.pagination(pages) if pages > 1 else 1
    shown = found[(page - 1) * _A_PAGE : page * _A_PAGE]
    at_tables, alone = roster.load_games_played(visit.database, [player.id for player in shown])
    games = load_table_games(visit.database)
    handicaps = {game.title: load_handicaps(visit.database, kind) for kind, game in games.items()}
    for player in shown:
        name = tag("b", f"{player.name} (hidden)" if player.hidden else player.name)
        played = counted(at_tables[player.id], "game")
        if alone[player.id]:
            played += f" · {alone[player.id]:,} of Solitaire"
        theirs = [f"{game}: {of[player.id].in_brief()}" for game, of in handicaps.items() if player.id in of]
        is_open = st.session_state.get(_OPEN) == player.id
        with rows.container(key=_row(player.id), gap="xsmall"):
            with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
                handicap = tag("small", "Handicap in " if theirs else "", " · ".join(theirs))
                show_html(tag("div.standings", name, " ", tag("span.how", played), handicap))
                toggle = partial(st.session_state.update, {_OPEN: None if is_open else player.id})
                st.button("Close" if is_open else "Edit", key=f"edit-{player.id}", on_click=toggle)
            if is_open:
                _show_editing(visit, player)
                if visit.actor.is_admin and len(players) > 1:
                    _show_merging(visit, player, players)
            _show_outcome(_row(player.id))
    if found:
        st.caption(f"{counted(len(found), 'player')}. Handicaps are strokes over nine holes.")


def _doing(place: str, change: Callable[..., str | _Question], *about: object) -> Callable[[], None]:
    """The callback of a button that makes a change, whose outcome is then shown at `place`."""

    def press() -> None:
        try:
            st.session_state[_OUTCOME] = {place: change(current_visit(), *about)}
        except ClubhouseError as error:
            st.session_state[_OUTCOME] = {place: error}

    return press


def _show_outcome(*places: str) -> None:
    for place in places:
        match st.session_state.get(_OUTCOME, {}).pop(place, None):
            case str(done):
                st.success(plain(done))
            case _Question(name, known, anyway):
                st.warning(plain(f"{known} is already on the roster."))
                st.button(plain(f"{name} is someone else"), on_click=_doing(place, anyway))
            case ClubhouseError() as error:
                st.error(plain(error))


def _unless_alike(visit: Visit, name: str, change: Change, but: int | None = None) -> str | _Question:
    others = (player for player in roster.load_players(visit.database).values() if player.id != but)
    known = roster.namesake(name, others)
    return _Question(name, known.name, change) if known else change(visit)


def _add(visit: Visit, field: str) -> str | _Question:
    names = split_names(st.session_state[field])
    if not names:  # perhaps a second tap, on the field that the first emptied
        if _ADDED not in st.session_state:
            raise InvalidEntry("Type a name first.")
        return str(st.session_state.pop(_ADDED))
    is_list = len(names) > 1 or field == _PASTED

    def add(visit: Visit) -> str:
        if is_list:
            done = roster.add_players(visit.database, visit.actor, names)
        else:
            roster.add_player(visit.database, visit.actor, names[0])
            done = f"{names[0]} is on the roster."
        st.session_state.update({field: "", _ADDED: done})
        return done

    return add(visit) if is_list else _unless_alike(visit, names[0], add)


def _show_editing(visit: Visit, player: Player) -> None:
    key = f"roster-{player}"  # so that the fields follow a change from another phone
    with st.form(key, border=False):
        st.text_input("Name", player.name, key=f"{key}-name")
        st.checkbox("Hide when choosing players for a game", player.hidden, key=f"{key}-hidden")
        st.form_submit_button("Save", type="primary", on_click=_doing(_row(player.id), _edit, player, key))
    for each in roster.load_renames(visit.database, player.id):
        day = day_label(visit.club.day_of(each.at))
        st.caption(plain(f"Renamed from {each.before} to {each.after} on {day}, by {each.device_name}."))


def _edit(visit: Visit, shown: Player, key: str) -> str | _Question:
    """Only what was changed is saved, which leaves alone what another phone has changed meanwhile."""
    name, hidden = clean_name(st.session_state[f"{key}-name"]), st.session_state[f"{key}-hidden"]

    def save(visit: Visit) -> str:
        done = []
        if name != shown.name:
            roster.rename_player(visit.database, visit.actor, shown.id, name)
            done.append(f"{shown.name} is now {name}.")
        if hidden != shown.hidden:
            roster.hide_player(visit.database, visit.actor, shown.id, hidden=hidden)
            done.append(f"{name} is {'hidden' if hidden else 'no longer hidden'}.")
        st.session_state[_OPEN] = None
        return " ".join(done) or "Nothing was changed."

    return save(visit) if name == shown.name else _unless_alike(visit, name, save, but=shown.id)


def _show_merging(visit: Visit, duplicate: Player, players: Players) -> None:
    others = {who: player.name for who, player in players.items() if who != duplicate.id}
    key = f"kept-{duplicate.id}"
    who = st.selectbox("Or merge into", others, None, others.__getitem__, key, placeholder="The name to keep")
    if who not in others:
        return
    kept = players[who]
    with showing_errors():
        merge = merges.preview_merge(visit.database, duplicate.id, kept.id)
        parts = [counted(merge.count(table), noun) for table, noun in _CARRIED.items() if merge.count(table)]
        preview = f"{listed(parts) or 'Nothing'} will move from {duplicate.name} to {kept.name}."
        if merge.count("set_handicaps"):
            preview += " If both have a handicap set by hand, the later one stands."
        if merge.unhides:
            preview += f" {kept.name} will no longer be hidden."
        st.info(plain(f"{preview} It can be undone."))
        st.button("Merge", type="primary", on_click=_doing(_row(duplicate.id), _merge, duplicate, kept))


def _merge(visit: Visit, duplicate: Player, kept: Player) -> str:
    merges.merge_players(visit.database, visit.actor, duplicate.id, kept.id)
    st.session_state[_OPEN] = None
    return f"{duplicate.name} is merged into {kept.name}."


def _show_merged(everyone: Players) -> None:
    """Folded away, and an undone merge keeps its row, so that no Undo slides under a second tap."""
    just_undone = st.session_state.get(_OUTCOME, {})
    listed = [each for each in everyone.values() if each.merged_into or f"undo-{each.id}" in just_undone]
    if not listed:
        return
    with st.expander("Merged players", key="roster-merged"):
        for player in listed:
            place = f"undo-{player.id}"
            with st.container(horizontal=True, vertical_alignment="center"):
                if player.merged_into:
                    st.text(f"{player.name} is merged into {everyone[player.merged_into].name}")
                    st.button("Undo the merge", key=place, on_click=_doing(place, _undo_merge, player))
                _show_outcome(place)


def _undo_merge(visit: Visit, player: Player) -> str:
    merges.undo_merge(visit.database, visit.actor, player.id)
    return f"{player.name} is a player again, with their own games back."
