"""Where an admin voids a Solitaire score, such as one played under somebody else's name."""

import streamlit as st

from golfcore.server.visit import Visit
from golfcore.store.solitaire import voids
from golfcore.ui.text import showing_errors
from golfcore.wording import counted


def show_voiding(visit: Visit) -> None:
    if not visit.actor.is_admin or not (names := voids.rankable_players(visit.database)):
        return
    with st.expander("Void a score", key="solitaire-void"), showing_errors():
        player = st.selectbox("Whose score?", names, None, names.__getitem__, key="solitaire-void-player")
        if player is None:
            return
        games = voids.rankable_games(visit.database, player)
        # A label must not change while it is chosen, or the choice would jump to another game.
        labels = {
            code: f"Game {len(games) - at}. {row.size.title()}, {counted(row.holes, 'hole')}: {row.points:,}"
            for at, (code, row) in enumerate(games.items())
        }
        code = st.selectbox("Which game?", labels, 0, labels.__getitem__, key=f"solitaire-void-{player}")
        ranked = games[code].ranked
        # Two buttons, or a second tap would reverse the first.
        with st.container(horizontal=True):
            voiding = st.button("Void this score", disabled=not ranked)
            if st.button("Bring this score back", disabled=ranked) or voiding:
                voids.set_void(visit.database, visit.actor, code, void=voiding)
                st.rerun()
        st.caption("This score is ranked." if ranked else "This score is void.")
