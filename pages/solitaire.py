import streamlit as st

from golfcore.games.solitaire import caddie
from golfcore.server.solitaire.first_hints import PAGE_SECONDS
from golfcore.store.solitaire.playing import close_lapsed_dailies
from golfcore.ui.solitaire.game_page import show_game
from golfcore.ui.solitaire.lobby import show_lobby
from golfcore.ui.solitaire.puzzles import show_puzzles
from golfcore.ui.solitaire.starting import linked_game
from golfcore.ui.text import showing_errors
from golfcore.ui.visit import current_visit

visit = current_visit()
game = None
with st.container(key="solitaire-link"), showing_errors():
    close_lapsed_dailies(visit.database, visit.actor)
    game = linked_game(visit)
if game:
    show_game(visit, game)
elif "puzzles" in st.query_params:
    show_puzzles(visit)
else:
    show_lobby(visit)
caddie.warm_up(PAGE_SECONDS)
