"""Choosing the name that a game is played under."""

import streamlit as st

from golfcore.server.visit import Visit
from golfcore.store.club import roster
from golfcore.store.solitaire import saved_games
from golfcore.ui.text import plain, showing_errors


def choose_name(visit: Visit, label: str, key: str) -> str | None:
    """A typed name, or one from the roster, starting from the one that this device last used.

    It is a text field because a select box forgets what was typed unless Enter is pressed.
    """
    everyone = roster.load_players(visit.database).values()
    names = [player.name for player in everyone if not player.hidden and player.merged_into is None]
    if key not in st.session_state:
        st.session_state[key] = saved_games.last_name(visit.database, visit.actor) or ""

    def fill(name: str) -> None:
        st.session_state[key] = name

    with st.container(horizontal=True, wrap=False, vertical_alignment="bottom", gap="xsmall"):
        name = st.text_input(label, key=key, placeholder="Type a name").strip()
        if names:
            menu = f"{key}-roster"
            st.menu_button(
                "Roster", names, format_func=plain, key=menu, on_click=lambda: fill(st.session_state[menu])
            )
    if name and (known := roster.namesake(name, everyone)):
        st.warning(plain(f"The roster already has {known.name}."))
        with showing_errors(), st.container(horizontal=True):
            st.button(plain(f"I am {known.name}"), on_click=fill, args=(known.name,))
            if st.button(plain(f"{name} is someone else")):
                roster.add_player(visit.database, visit.actor, name)
                st.rerun()
        st.stop()  # the tap that left the field may have been on Deal, which must wait for the answer
    return name or None
