"""The roster: adding, renaming, hiding and merging players.

Each button acts in a callback, on the players that its screen showed. Otherwise a change from another phone
could redraw the form first, and the press would be lost.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from golfcore.errors import ClubhouseError
from golfcore.games.names import clean_name
from golfcore.store.club import roster
from golfcore.store.club.roster import Player
from golfcore.ui.text import plain, showing_errors
from golfcore.ui.visit import Visit, current_visit
from golfcore.wording import counted

Players = dict[int, Player]
Change = Callable[[Visit], str]  # returns the sentence that confirms it

_OUTCOME, _ADDED = "roster-outcome", "roster-added"
_NEW_NAME, _PLAYER, _DUPLICATE, _KEPT = "roster-new", "roster-player", "roster-duplicate", "roster-kept"


class _Namesake(Exception):
    """A change that waits to be told that a name is meant, though the roster has one like it."""

    def __init__(self, name: str, known: str, anyway: Change) -> None:
        self.name, self.known, self.anyway = name, known, anyway


def show(visit: Visit) -> None:
    everyone = roster.load_players(visit.database)
    players = {number: player for number, player in everyone.items() if player.merged_into is None}
    with st.grid(2, min_column_width=320, gap=("small", "large")):
        with st.container():
            st.subheader(counted(len(players), "player"))
            names = [
                f"{player.name} (hidden)" if player.hidden else player.name for player in players.values()
            ]
            st.text(" · ".join(names) or "Players join the roster with their first game, or here.")
            if visit.actor.is_member:
                with st.form("roster-add", border=False):
                    st.text_input("New player", key=_NEW_NAME)
                    st.form_submit_button("Add", **_doing("add", _add))
            _show_outcome("add")
        with st.container():
            if visit.actor.is_member and players:
                _show_editing(players)
            _show_outcome("edit")
            if visit.actor.is_admin and len(everyone) > 1:
                _show_merging(visit, players)
                _show_outcome("merge")
                _show_merged(everyone)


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


def _show_outcome(place: str) -> None:
    match st.session_state.get(_OUTCOME, {}).pop(place, None):
        case str(done):
            st.success(plain(done))
        case _Namesake(name=name, known=known, anyway=anyway):
            st.warning(plain(f"{known} is already on the roster."))
            st.button(plain(f"{name} is someone else"), **_doing(place, anyway))
        case ClubhouseError() as error:
            st.error(plain(error))


def _choose(label: str, players: Players, key: str) -> Player | None:
    who = st.selectbox(
        label, players, None, lambda who: players[who].name, key=key, placeholder="Choose a player"
    )
    return None if who is None else players.get(who)


def _ask_if_alike(visit: Visit, name: str, anyway: Change, but: int | None = None) -> None:
    others = (player for player in roster.load_players(visit.database).values() if player.id != but)
    if known := roster.namesake(name, others):
        raise _Namesake(name, known.name, anyway)


def _add(visit: Visit) -> str:
    confirmed: str = st.session_state.pop(_ADDED, "")
    if confirmed and not st.session_state[_NEW_NAME]:  # a second tap, on the field that the first emptied
        return confirmed
    name = clean_name(st.session_state[_NEW_NAME])

    def add(visit: Visit) -> str:
        roster.add_player(visit.database, visit.actor, name)
        st.session_state[_NEW_NAME] = ""
        st.session_state[_ADDED] = done = f"{name} is on the roster."
        return done

    _ask_if_alike(visit, name, add)
    return add(visit)


def _show_editing(players: Players) -> None:
    st.subheader("Rename or hide")
    if player := _choose("Player", players, _PLAYER):
        key = f"roster-{player}"  # so that the fields follow a change from another phone
        with st.form(key, border=False):
            st.text_input("Name", player.name, key=f"{key}-name")
            st.checkbox("Inactive: do not offer for new games", player.hidden, key=f"{key}-hidden")
            st.form_submit_button("Save", **_doing("edit", partial(_edit, player, key)))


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
        st.session_state[_PLAYER] = None
        return " ".join(done) or "Nothing was changed."

    if name != shown.name:
        _ask_if_alike(visit, name, save, but=shown.id)
    return save(visit)


def _show_merging(visit: Visit, players: Players) -> None:
    st.subheader("Merge two entries")
    duplicate = _choose("The duplicate", players, _DUPLICATE)
    kept = _choose("The entry to keep", players, _KEPT)
    if duplicate is None or kept is None:
        return
    with showing_errors():
        preview = roster.preview_merge(visit.database, duplicate.id, kept.id)
        games = counted(preview.table_games, "table game")
        games += f" and {counted(preview.solitaire_games, 'Solitaire game')}"
        st.info(plain(f"{games} will move from {duplicate.name} to {kept.name}. It can be undone."))
        st.button("Merge", type="primary", **_doing("merge", partial(_merge, duplicate, kept)))


def _merge(duplicate: Player, kept: Player, visit: Visit) -> str:
    roster.merge_players(visit.database, visit.actor, duplicate.id, kept.id)
    st.session_state[_DUPLICATE] = st.session_state[_KEPT] = None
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
    roster.undo_merge(visit.database, visit.actor, player.id)
    return f"{player.name} is a player again, with the games that were moved."
