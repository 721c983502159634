"""A form that edits something which another phone may save first."""

from typing import TypeVar

import streamlit as st

Value = TypeVar("Value")


def first_shown(name: str, current: Value) -> tuple[Value, str]:
    """What the form began with, and the start of its fields' keys. Call `start_again` after a save.

    Streamlit empties a field whose starting value changes, so that value stays while the form is on the page.
    """
    shown, key = st.session_state.get(f"shown-{name}", (current, None))
    if key is None or not any(str(each).startswith(f"{key}-") for each in st.session_state):
        shown, key = st.session_state[f"shown-{name}"] = current, f"{name}-{hash(repr(current))}"
    note = st.empty()
    if shown != current:
        note.caption("Another phone has changed this. Saving keeps its changes, and adds yours.")
    return shown, key


def start_again(name: str) -> None:
    st.session_state.pop(f"shown-{name}", None)
