import streamlit as st

from golfcore.ui.rules import read_rules
from golfcore.ui.sections import choose_section

opening, sections = read_rules()
with st.container(width=760, key="rules"):
    st.title("Rules")
    st.markdown(sections[choose_section("Game", sections, parameter="game", usual=next(iter(sections)))])
    st.expander("What ★ means").markdown(opening)
