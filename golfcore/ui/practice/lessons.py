"""Each game in a minute, for someone who has never played it. The Rules page has the rest."""

import streamlit as st

from golfcore.games.practice.setup import practice_rules
from golfcore.games.scorekeeping.game import TableGame
from golfcore.paths import page_file


def show_lesson(game: TableGame) -> None:
    with st.expander(f"How to play {game.title}"):
        st.markdown(practice_rules(game.kind).lesson)
        st.page_link(page_file("rules"), label="The full rules", query_params={"game": game.title})
