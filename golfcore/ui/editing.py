"""A form that edits something which another phone may save first."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

import streamlit as st

from golfcore.store.edits import Clash

Value = TypeVar("Value")


def first_shown(name: str, current: Value) -> tuple[Value, str]:
    """What the form began with, and the start of its fields' keys. Save it inside `saving`.

    Streamlit empties a field whose starting value changes, so that value stays while the form is on the page.
    """
    shown, key = st.session_state.get(f"shown-{name}", (current, None))
    if key is None or not any(str(each).startswith(f"{key}-") for each in st.session_state):
        shown, key = st.session_state[f"shown-{name}"] = current, f"{name}-{hash(repr(current))}"
        st.session_state.pop(f"seen-{name}", None)
    note = st.empty()
    if shown != current:
        note.caption("Another phone has changed this. Saving keeps its changes, and adds yours.")
    return shown, key


@contextmanager
def saving(name: str, shown: Value) -> Iterator[Value]:
    """Gives what this phone has seen of it, which includes any clash that it has been told of."""
    try:
        yield st.session_state.get(f"seen-{name}", shown)
    except Clash as clash:
        st.session_state[f"seen-{name}"] = clash.seen
        raise
    start_again(name)


def start_again(name: str) -> None:
    st.session_state.pop(f"shown-{name}", None)
