import streamlit as st

from golfcore.games.practice.setup import practice_rules
from golfcore.paths import page_file
from golfcore.server import resume
from golfcore.ui import play
from golfcore.ui.practice.deck_form import show_deck
from golfcore.ui.practice.game_page import show_game
from golfcore.ui.practice.setup_form import show_lesson, show_setup
from golfcore.ui.text import plain, showing_errors
from golfcore.ui.visit import current_visit

visit = current_visit()

if code := st.query_params.get("game"):
    with showing_errors():
        show_game(visit, code)
        st.stop()
game = play.PRACTISED.get(st.query_params.get("kind", ""), next(iter(play.PRACTISED.values())))
play.show_games(game.title)
with st.container(width=640):
    st.caption(f"{practice_rules(game.kind).pitch} Practice never counts in the standings.")
    for code, label in resume.practice(visit).items():
        st.page_link(page_file("practice"), label=f"Resume {plain(label)}", query_params={"game": code})
    show_setup(visit, game)
    show_lesson(game)
    show_deck(visit, game)
