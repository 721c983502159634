"""Asking before something that cannot be undone, for one of a list, and for a number that may be left out."""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st

from golfcore.errors import ClubhouseError
from golfcore.tags import styles
from golfcore.ui.html import show_html
from golfcore.ui.text import plain

_ANSWERED, _REFUSAL = "asking-answered", "asking-refusal"
# The dialog may open under the finger, and the second half of a double tap must not answer it.
_SETTLING = """
@keyframes settling { from, to { pointer-events: none; } }
[role="dialog"] button { animation: settling 600ms; }
"""


def ask(question: str, detail: str, *, yes: str, act: Callable[[], object], no: str = "Keep it") -> None:
    """Open a dialog. If the answer is yes, `act` runs, and then the page is drawn again."""

    def answer(agreed: bool) -> None:
        try:
            if agreed:
                act()
            st.session_state[_ANSWERED] = True
        except ClubhouseError as error:
            st.session_state[_REFUSAL] = str(error)

    @st.dialog(plain(question), dismissible=False)
    def show() -> None:
        if st.session_state.pop(_ANSWERED, False):
            st.rerun()
        show_html(styles(_SETTLING))
        st.write(plain(detail))
        if refusal := st.session_state.pop(_REFUSAL, None):
            st.error(plain(refusal))
        with st.container(horizontal=True):
            st.button(plain(no), on_click=answer, args=(False,), key="asking-no")
            st.button(plain(yes), on_click=answer, args=(True,), key="asking-yes", type="primary")

    st.session_state.pop(_ANSWERED, None)
    show()


def choose(label: str, words: Mapping[Any, str], usual: object, **options: Any) -> Any:
    """One of the keys of `words`. It starts at the usual one, or at the first if that has gone."""
    index = list(words).index(usual) if usual in words else 0
    return st.selectbox(label, list(words), index, words.__getitem__, **options)


def optional_number(label: str, value: int | None, if_empty: str, key: str) -> int | None:
    """Streamlit lets a number be emptied only if it is given no `value`, so that goes in by its key."""
    st.session_state.setdefault(key, value)
    return st.number_input(label, value=None, step=1, placeholder=if_empty, key=key)
