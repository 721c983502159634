"""The Play tab's switch, between Solitaire and the table games that have a practice table."""

import streamlit as st

from golfcore.games.registry import TABLE_GAMES
from golfcore.paths import page_file

SOLITAIRE = "Solitaire Golf"
PRACTISED = {kind: game for kind, game in TABLE_GAMES.items() if game.practice}


def show_games(here: str) -> None:
    """`here` is the title of the game on show."""
    links: dict[str, tuple[str, dict[str, str]]] = {SOLITAIRE: ("solitaire", {})}
    links |= {game.title: ("practice", {"kind": kind}) for kind, game in PRACTISED.items()}
    with st.container(key="play", horizontal=True, wrap=False, gap="xsmall", vertical_alignment="center"):
        st.title(here)
        with st.container(key="switch", horizontal=True, wrap=False, gap=None):
            for title, (page, query) in links.items():
                place = st.container(key="chosen" if title == here else None)
                place.page_link(page_file(page), label=title, query_params=query, width="stretch")
        st.page_link(page_file("rules"), label="Rules", query_params={"game": here})
