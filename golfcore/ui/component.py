"""Mounting one of our own components: an ES module and its stylesheets, from `web/`."""

from collections.abc import Sequence
from typing import Any, TypeVar

import streamlit as st

from golfcore.server.assets import address_of, static_text
from golfcore.server.lanes import give_way
from golfcore.server.messages import Told, parse

Request = TypeVar("Request", bound=Told)


def mount(module: str, props: dict[str, Any], *, key: str, styles: Sequence[str] = ()) -> None:
    """Draw the component. What it passes to `tell` is read with `told_once`.

    It keeps its state while `key` and its place on the page stay the same, so put anything that comes
    and goes above it inside a container that is always there.
    """
    give_way()
    render = st.components.v2.component("clubhouse", js=static_text("streamlit/host.js"))
    data = {"static": address_of(""), "module": module, "styles": list(styles), "props": props}
    # In a list, since Streamlit would import pandas to see whether a dict holds any frames.
    told = render(data=[data], key=key, on_told_change=lambda: None).get("told")
    # In a session's first run, such as after a restart, a request shows only once its component is mounted.
    if st.session_state.pop(f"{key}-listening", False) and _is_unheard(told, key):
        st.rerun()


def told_once(key: str, shape: type[Request]) -> Request | None:
    """A request from the component at `key`, read before it is mounted. Each `nonce` counts once."""
    st.session_state[f"{key}-listening"] = True
    told = st.session_state.get(key, {}).get("told")
    if not _is_unheard(told, key):
        return None
    st.session_state[f"{key}-heard"] = told["nonce"]
    request: Request = parse(told, shape)
    return request


def _is_unheard(told: Any, key: str) -> bool:
    return bool(told) and told["nonce"] != st.session_state.get(f"{key}-heard")
