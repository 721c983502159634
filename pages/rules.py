import streamlit as st

from golfcore.ui.rules import read_rules

opening, sections = read_rules()
linked = st.query_params.get("game", "")
st.session_state["rules-section"] = linked if linked in sections else next(iter(sections))
with st.container(width=760, key="rules"):
    st.title("Rules")
    st.markdown(opening)
    # Not bound to the address: Streamlit would take `game` out of the next page's too, as Back leads to it.
    chosen = st.pills(
        "Game",
        sections,
        required=True,
        wrap=True,
        label_visibility="collapsed",
        key="rules-section",
        on_change=lambda: st.query_params.update(game=st.session_state["rules-section"]),
    )
    st.markdown(sections[chosen or next(iter(sections))])
