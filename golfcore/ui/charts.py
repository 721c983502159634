"""What every Plotly chart shares: the players' colours, and a layout that fits a phone."""

from html import escape
from typing import Any

import plotly.graph_objects as go
import streamlit as st

from golfcore.display.players import COLOURS, player_colour

__all__ = ["COLOURS", "chart_text", "player_colour", "player_symbol", "show_chart"]

_SYMBOLS = ("circle", "square", "diamond", "triangle-up", "x", "star", "triangle-down")


def player_symbol(player_id: int) -> str:
    """Seven shapes against eight colours: players who share a colour differ in shape."""
    return _SYMBOLS[(player_id - 1) % len(_SYMBOLS)]


Chart = dict[str, Any]  # Plotly's "data" and "layout"


def chart_text(text: str) -> str:
    """Plotly reads tags in its labels, and shows a quote's entity as it is written."""
    return escape(text, quote=False)


def show_chart(figure: go.Figure | Chart, *, key: str, alt: str, height: int = 320) -> None:
    """Names inside `figure` must have been through `chart_text`.

    A plain dict skips Plotly's validation, which takes longer than all the rest of a page.
    """
    layout = {
        "height": height,
        "margin": {"l": 8, "r": 8, "t": 8, "b": 8},
        "legend": {"orientation": "h", "yanchor": "bottom", "y": 1.02, "x": 0},
        "dragmode": False,  # a finger on the chart scrolls the page
    }
    if isinstance(figure, dict):
        # The browser fills the rest of the template with the theme.
        layout |= figure["layout"] | {"template": {"layout": {"colorway": COLOURS}}}
        chart = go.Figure(figure["data"], layout, _validate=False)
    else:
        chart = figure.update_layout(layout)
    st.plotly_chart(chart, key=key, alt=alt, config={"displayModeBar": False})
