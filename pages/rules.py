import streamlit as st

from golfcore.display.rules import read_rules, section_of
from golfcore.games.registry import TABLE_GAMES
from golfcore.store.club.own_games import load_table_games
from golfcore.ui.rules import own_rules, with_badges
from golfcore.ui.sections import choose_section
from golfcore.ui.visit import current_visit

opening, sections = read_rules()
visit = current_visit()
games = (load_table_games(visit.database) if visit.actor.is_member else TABLE_GAMES).values()
# A scorecard links here by its game's title, and several games share a section.
linked = next((game for game in games if game.title == st.query_params.get("game")), next(iter(games)))
with st.container(width=760, key="rules"):
    st.title("Rules")
    section = choose_section("Game", sections, parameter="game", usual=section_of(linked))
    if linked.definition:
        st.markdown(own_rules(linked))
    st.markdown(with_badges(sections[section]))
    for game in games:
        if game.definition and game is not linked and section_of(game) == section:
            st.markdown(own_rules(game))
    st.expander("What ★ means").markdown(with_badges(opening))
