"""The roster: finding, adding, renaming, hiding and merging players.

Each button acts in a callback, on the players that its screen showed. Otherwise a change from another phone
could redraw the form first, and the press would be lost.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st
from markupsafe import Markup

from golfcore.clock import day_label
from golfcore.errors import ClubhouseError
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
Change = Callable[[Visit], str]  # returns the sentence that confirms it

_OUTCOME, _ADDED, _TYPED, _OPEN = "roster-outcome", "roster-added", "roster-typed", "roster-open"
_PASTED = "roster-pasted"
_A_PAGE = 20
_NOBODY = "Nobody has that name. Press Add to put it on the roster."
_CARRIED = {
    "seats": "table game",
    "solitaire_games": "Solitaire game",
    "solitaire_puzzles": "puzzle",
    "entrants": "event check-in",
    "set_handicaps": "hand-set handicap",
    "device_players": "phone",
}


class _Namesake(Exception):
    """A change that waits to be told that a name is meant, though the roster has one like it."""

    def __init__(self, name: str, known: str, anyway: Change) -> None:
        self.name, self.known, self.anyway = name, known, anyway


def show(visit: Visit) -> None:
    everyone = roster.load_players(visit.database)
    players = {number: player for number, player in everyone.items() if player.merged_into is None}
    with st.container(width=640):
        with st.container(horizontal=True, wrap=False, gap="xsmall"):
            label = "Find or add a player"
            typed = st.text_input(
                label, key=_TYPED, placeholder=label, type="search", live=True, label_visibility="collapsed"
            )
            st.button("Add", **_doing("add", _add))
        with st.expander("Paste a list"), st.form("roster-list", border=False):
            st.text_area("Names, a line each or with commas between", key=_PASTED)
            st.form_submit_button("Add them", type="primary", **_doing("add", partial(_add_list, _PASTED)))
        outcomes = st.container()
        found = [each for each in players.values() if lookalike_key(typed) in lookalike_key(each.name)]
        _show_list(visit, found, players)
        with outcomes:
            _show_outcome("add", *map(_row, everyone))  # those of rows that have left the list
        if not found:
            st.caption(_NOBODY if typed else "Players join with their first game, or here.")
        if visit.actor.is_admin:
            _show_merged(everyone)


def _row(player_id: int) -> str:
    return f"player-{player_id}"


def _show_list(visit: Visit, found: list[Player], players: Players) -> None:
    rows, pages = st.container(key="roster", gap=None), -(-len(found) // _A_PAGE)
    page = st.pagination(pages) if pages > 1 else 1
    shown = found[(page - 1) * _A_PAGE : page * _A_PAGE]
    played = roster.load_games_played(visit.database, [player.id for player in shown])
    games = load_table_games(visit.database)
    handicaps = {game.title: load_handicaps(visit.database, kind) for kind, game in games.items()}
    for player in shown:
        theirs = [
            f"{title}: {each[player.id].in_brief()}" for title, each in handicaps.items() if player.id in each
        ]
        with rows.container(key=_row(player.id), gap="xsmall"):
            with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
                show_html(_summary(player, played[player.id], theirs))
                is_open = st.session_state.get(_OPEN) == player.id
                st.button(
                    "Close" if is_open else "Edit",
                    key=f"edit-{player.id}",
                    on_click=st.session_state.update,
                    args=[{_OPEN: None if is_open else player.id}],
                )
            if is_open:
                _show_editing(player)
                _show_renames(visit, player)
                if visit.actor.is_admin and len(players) > 1:
                    _show_merging(visit, player, players)
            _show_outcome(_row(player.id))
    if found:
        st.caption(f"{counted(len(found), 'player')}. Handicaps are strokes over nine holes.")


def _summary(player: Player, played: roster.GameCount, handicaps: list[str]) -> Markup:
    games = [counted(played.table_games, "game")]
    games += [f"{played.solitaire_games:,} of Solitaire"] if played.solitaire_games else []
    name = tag("b", f"{player.name} (hidden)" if player.hidden else player.name)
    return tag("div.entry", name, tag("span", " · ".join(games)), tag("small", " · ".join(handicaps)))


def _doing(place: str, change: Change) -> dict[str, Any]:
    """Arguments for a button that makes a change, whose outcome is then shown at `place`."""

    def press() -> None:
        outcome: str | Exception
        try:
            outcome = change(current_visit())
        except (ClubhouseError, _Namesake) as error:
            outcome = error
        st.session_state[_OUTCOME] = {place: outcome}

    return {"on_click": press}


def _show_outcome(*places: str) -> None:
    for place in places:
        match st.session_state.get(_OUTCOME, {}).pop(place, None):
            case str(done):
                st.success(plain(done))
            case _Namesake(name=name, known=known, anyway=anyway):
                st.warning(plain(f"{known} is already on the roster."))
                st.button(plain(f"{name} is someone else"), **_doing(place, anyway))
            case ClubhouseError() as error:
                st.error(plain(error))


def _ask_if_alike(visit: Visit, name: str, anyway: Change, but: int | None = None) -> None:
    others = (player for player in roster.load_players(visit.database).values() if player.id != but)
    if known := roster.namesake(name, others):
        raise _Namesake(name, known.name, anyway)


def _add(visit: Visit) -> str:
    confirmed: str = st.session_state.pop(_ADDED, "")
    if confirmed and not st.session_state[_TYPED]:  # a second tap, on the field that the first emptied
        return confirmed
    names = split_names(st.session_state[_TYPED])
    if len(names) > 1:
        return _add_list(_TYPED, visit)
    name = clean_name("".join(names))

    def add(visit: Visit) -> str:
        roster.add_player(visit.database, visit.actor, name)
        st.session_state[_TYPED] = ""
        st.session_state[_ADDED] = done = f"{name} is on the roster."
        return done

    _ask_if_alike(visit, name, add)
    return add(visit)


def _add_list(field: str, visit: Visit) -> str:
    """A second tap, on the field that the first emptied, repeats what the first said."""
    if names := split_names(st.session_state[field]):
        st.session_state[_ADDED] = roster.add_players(visit.database, visit.actor, names)
        st.session_state[field] = ""
    return str(st.session_state.get(_ADDED) or "There are no names in the list.")


def _show_editing(player: Player) -> None:
    key = f"roster-{player}"  # so that the fields follow a change from another phone
    with st.form(key, border=False):
        st.text_input("Name", player.name, key=f"{key}-name")
        st.checkbox("Hide: do not offer for new games", player.hidden, key=f"{key}-hidden")
        st.form_submit_button("Save", type="primary", **_doing(_row(player.id), partial(_edit, player, key)))


def _show_renames(visit: Visit, player: Player) -> None:
    for each in roster.load_renames(visit.database, player.id):
        day = day_label(visit.club.day_of(each.at))
        st.caption(plain(f"Renamed from {each.before} to {each.after} on {day}, by {each.device_name}."))


def _edit(shown: Player, key: str, visit: Visit) -> str:
    """Only what was changed is saved, which leaves alone what another phone has changed meanwhile."""
    name, hidden = clean_name(st.session_state[f"{key}-name"]), st.session_state[f"{key}-hidden"]

    def save(visit: Visit) -> str:
        done = []
        if name != shown.name:
            roster.rename_player(visit.database, visit.actor, shown.id, name)
            done.append(f"{shown.name} is now {name}.")
        if hidden != shown.hidden:
            roster.hide_player(visit.database, visit.actor, shown.id, hidden=hidden)
            done.append(f"{name} is {'hidden' if hidden else 'offered for new games again'}.")
        st.session_state[_OPEN] = None
        return " ".join(done) or "Nothing was changed."

    if name != shown.name:
        _ask_if_alike(visit, name, save, but=shown.id)
    return save(visit)


def _show_merging(visit: Visit, duplicate: Player, players: Players) -> None:
    others = {who: player.name for who, player in players.items() if who != duplicate.id}
    who = st.selectbox(
        "Or merge into",
        others,
        None,
        others.__getitem__,
        key=f"kept-{duplicate.id}",
        placeholder="The entry to keep",
    )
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
        st.button("Merge", type="primary", **_doing(_row(duplicate.id), partial(_merge, duplicate, kept)))


def _merge(duplicate: Player, kept: Player, visit: Visit) -> str:
    merges.merge_players(visit.database, visit.actor, duplicate.id, kept.id)
    st.session_state[_OPEN] = None
    return f"{duplicate.name} is merged into {kept.name}."


def _show_merged(everyone: Players) -> None:
    """Folded away, and an undone merge keeps its row, so that no Undo slides under a second tap."""
    just_undone = st.session_state.get(_OUTCOME, {})
    listed = [each for each in everyone.values() if each.merged_into or f"undo-{each.id}" in just_undone]
    if not listed:
        return
    with st.expander("Merged entries", key="roster-merged"):
        for player in listed:
            place = f"undo-{player.id}"
            with st.container(horizontal=True, vertical_alignment="center"):
                if player.merged_into:
                    st.text(f"{player.name} is merged into {everyone[player.merged_into].name}")
                    st.button("Undo the merge", key=place, **_doing(place, partial(_undo_merge, player)))
                _show_outcome(place)


def _undo_merge(player: Player, visit: Visit) -> str:
    merges.undo_merge(visit.database, visit.actor, player.id)
    return f"{player.name} is a player again, with all that was moved."
