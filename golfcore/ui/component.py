"""Mounting one of our own components: an ES module and its stylesheets, from `web/`."""

from collections.abc import Sequence
from typing import Any

import streamlit as st

from golfcore.server.assets import address_of, static_text
from golfcore.server.lanes import give_way


def mount(module: str, props: dict[str, Any], *, key: str, styles: Sequence[str] = ()) -> Any:
    """Draw the component, and return anything new that it has passed to `tell`.

    It keeps its state while `key` and its place on the page stay the same, so put anything that comes
    and goes above it inside a container that is always there.
    """
    give_way()
    render = st.components.v2.component("clubhouse", js=static_text("streamlit/host.js"))
    data = {"static": address_of(""), "module": module, "styles": list(styles), "props": props}
    # In a list, since Streamlit would import pandas to see whether a dict holds any frames.
    told = render(data=[data], key=key, on_told_change=lambda: None).get("told")
    # A state, and not a trigger, which Streamlit would lose if another run interrupted this one.
    if not told or told["nonce"] == st.session_state.get(f"{key}-heard"):
        return None
    st.session_state[f"{key}-heard"] = told["nonce"]
    return told
