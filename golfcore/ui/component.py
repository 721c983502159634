"""Mounting one of our own components: an ES module and its stylesheets, from `static/`."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

_STATIC = Path(__file__).parent / "static"


@cache
def static_text(name: str) -> str:
    return (_STATIC / name).read_text(encoding="utf-8")


def mount(module: str, props: dict[str, Any], *, key: str, styles: Sequence[str] = ()) -> Any:
    """Draw the component, and return the last value that it passed to `tell` (None at first).

    It keeps its state while `key` and its place on the page stay the same, so put anything that comes
    and goes above it inside a container that is always there.
    """
    render = st.components.v2.component("clubhouse", js=static_text("mount.js"))
    data = {"module": module, "styles": ["component.css", *styles], "props": props}
    return render(data=data, key=key, on_told_change=lambda: None).get("told")


def told_once(key: str) -> Any:
    """A request from the component at `key`, read before it is mounted. Each `nonce` counts once."""
    told = st.session_state.get(key, {}).get("told")
    if not told or told["nonce"] == st.session_state.get(f"{key}-heard"):
        return None
    st.session_state[f"{key}-heard"] = told["nonce"]
    return told
