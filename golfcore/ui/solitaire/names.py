"""Choosing the name that a game is played under."""

import streamlit as st

from golfcore.store.club import roster
from golfcore.store.solitaire import saved_games
from golfcore.ui.text import plain
from golfcore.ui.visit import Visit


def choose_name(visit: Visit, label: str, key: str) -> str | None:
    """A player from the roster or a new name, starting from the one that this device last used."""
    everyone = roster.load_players(visit.database).values()
    names = [player.name for player in everyone if not player.hidden and player.merged_into is None]
    if key not in st.session_state:
        st.session_state[key] = saved_games.last_name(visit.database, visit.actor)
    name = st.selectbox(
        label, names, index=None, key=key, accept_new_options=True, placeholder="Choose or type a name"
    )
    if name and name not in names and (alike := roster.lookalike(name, everyone)):
        st.warning(plain(f"The roster already has {alike.name}. Choose that name if it is you."))
    return name
