"""The roster: adding, renaming, hiding and merging players."""

import streamlit as st

from golfcore.games.names import name_key
from golfcore.store.club import roster
from golfcore.store.club.roster import Player
from golfcore.ui.text import plain, showing_errors
from golfcore.ui.visit import Visit
from golfcore.wording import counted

Players = dict[int, Player]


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
                _add(visit, everyone)
        with st.container():
            if visit.actor.is_member and players:
                _edit(visit, players, everyone)
            if visit.actor.is_admin and len(everyone) > 1:
                _merge(visit, players)
                _undo_merges(visit, everyone)


def _choose(label: str, players: Players) -> int | None:
    return st.selectbox(
        label, players, index=None, format_func=lambda who: players[who].name, placeholder="Choose a player"
    )


def _is_settled(name: str, others: list[Player], key: str) -> bool:
    """Ask once about a name that differs from another only by accents. The store refuses closer ones."""
    known = roster.lookalike(name, others)
    if known is None or name_key(known.name) == name_key(name) or st.session_state.get(key) == name:
        return True
    st.session_state[key] = name
    st.warning(plain(f"{known.name} is already on the roster. If {name} is someone else, press again."))
    return False


def _add(visit: Visit, everyone: Players) -> None:
    with st.form(f"add-player-{len(everyone)}", border=False), showing_errors():
        name = st.text_input("New player")
        if st.form_submit_button("Add") and _is_settled(name, list(everyone.values()), "warned-add"):
            roster.add_player(visit.database, visit.actor, name)
            st.rerun()


def _edit(visit: Visit, players: Players, everyone: Players) -> None:
    st.subheader("Rename or hide")
    if (chosen := _choose("Player", players)) is None:
        return
    player, others = players[chosen], [other for other in everyone.values() if other.id != chosen]
    with st.form(f"edit-player-{chosen}", border=False), showing_errors():
        name = st.text_input("Name", value=player.name)
        hidden = st.checkbox("Inactive: do not offer for new games", value=player.hidden)
        if st.form_submit_button("Save") and (
            name == player.name or _is_settled(name, others, "warned-rename")
        ):
            roster.rename_player(visit.database, visit.actor, chosen, name)
            roster.hide_player(visit.database, visit.actor, chosen, hidden=hidden)
            st.rerun()


def _merge(visit: Visit, players: Players) -> None:
    st.subheader("Merge two entries")
    duplicate, kept = _choose("The duplicate", players), _choose("The entry to keep", players)
    if duplicate is None or kept is None:
        return
    with showing_errors():
        preview = roster.preview_merge(visit.database, duplicate, kept)
        games = counted(preview.table_games, "table game")
        games += f" and {counted(preview.solitaire_games, 'Solitaire game')}"
        st.info(
            plain(
                f"{games} will move from {players[duplicate].name} to {players[kept].name}. It can be undone."
            )
        )
        if st.button("Merge", type="primary"):
            roster.merge_players(visit.database, visit.actor, duplicate, kept)
            st.rerun()


def _undo_merges(visit: Visit, everyone: Players) -> None:
    for player in everyone.values():
        if player.merged_into is not None:
            with showing_errors(), st.container(horizontal=True, vertical_alignment="center"):
                st.text(f"{player.name} is merged into {everyone[player.merged_into].name}")
                if st.button("Undo the merge", key=f"unmerge-{player.id}"):
                    roster.undo_merge(visit.database, visit.actor, player.id)
                    st.rerun()
