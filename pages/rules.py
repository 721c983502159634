import streamlit as st

from golfcore.ui.rules import read_rules

opening, sections = read_rules()
with st.container(width=760, key="rules"):
    st.title("Rules")
    st.markdown(opening)
    chosen = st.pills(
        "Game",
        sections,
        default=next(iter(sections)),
        required=True,
        wrap=True,
        label_visibility="collapsed",
        key="game",
        bind="query-params",
    )
    st.markdown(sections[chosen])
