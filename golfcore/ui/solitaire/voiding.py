"""Where an admin voids a Solitaire score, such as one played under somebody else's name."""

import streamlit as st

from golfcore.store.solitaire import voids
from golfcore.ui.text import showing_errors
from golfcore.ui.visit import Visit
from golfcore.wording import counted


def show_voiding(visit: Visit) -> None:
    if not visit.actor.is_admin or not (names := voids.rankable_players(visit.database)):
        return
    with st.expander("Void a score"), showing_errors():
        player = st.selectbox("Whose score?", names, index=None, format_func=names.__getitem__)
        if player is None:
            return
        games = voids.rankable_games(visit.database, player)
        labels = {
            code: f"{size.title()}, {counted(holes, 'hole')}: {points:,}" + ("" if ranked else " (void)")
            for code, (size, holes, points, ranked) in games.items()
        }
        code = st.selectbox("Which game? The newest is first.", labels, format_func=labels.__getitem__)
        ranked = games[code].ranked
        # Two buttons, or a second tap would reverse the first.
        with st.container(horizontal=True):
            voiding = st.button("Void this score", disabled=not ranked)
            if st.button("Bring this score back", disabled=ranked) or voiding:
                voids.set_void(visit.database, visit.actor, code, void=voiding)
                st.rerun()
