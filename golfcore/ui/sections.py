"""Choosing one section of a page, which the address then names."""

from collections.abc import Collection

import streamlit as st


def choose_section(
    label: str, sections: Collection[str], *, parameter: str, usual: str, as_tabs: bool = False
) -> str:
    """Tabs divide a page into its parts. A switch chooses what one part is about."""
    # Streamlit's own binding takes the parameter out of whichever address Back leads to.
    key, linked = f"section-{label}", st.query_params.get(parameter, "")
    st.session_state[key] = chosen = linked if linked in sections else usual
    st.container(key="tabs" if as_tabs else None, width=640).segmented_control(
        label,
        list(sections),
        required=True,
        width="stretch",
        label_visibility="collapsed",
        key=key,
        on_change=lambda: st.query_params.update({parameter: st.session_state[key]}),
    )
    return chosen
