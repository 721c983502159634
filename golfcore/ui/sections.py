"""Choosing one section of a page, which the address then names."""

from collections.abc import Collection

import streamlit as st


def choose_section(label: str, sections: Collection[str], *, parameter: str, usual: str) -> str:
    # Streamlit's own binding takes the parameter out of whichever address Back leads to.
    key, linked = f"section-{parameter}", st.query_params.get(parameter, "")
    st.session_state[key] = chosen = linked if linked in sections else usual
    st.pills(
        label,
        list(sections),
        required=True,
        wrap=True,
        label_visibility="collapsed",
        key=key,
        on_change=lambda: st.query_params.update({parameter: st.session_state[key]}),
    )
    return chosen
