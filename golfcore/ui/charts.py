"""What every Plotly chart shares: the players' colours, and a layout that fits a phone."""

import plotly.graph_objects as go
import streamlit as st

# Told apart under each common colour blindness, and visible on both the light and the dark page.
_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#8a8a8a", "#9a77e0")
_SYMBOLS = ("circle", "square", "diamond", "triangle-up", "x", "star", "triangle-down")


def player_colour(player_id: int) -> str:
    return _COLOURS[(player_id - 1) % len(_COLOURS)]


def player_symbol(player_id: int) -> str:
    """Seven shapes against eight colours: players who share a colour differ in shape."""
    return _SYMBOLS[(player_id - 1) % len(_SYMBOLS)]


def show_chart(figure: go.Figure, *, key: str, alt: str, height: int = 320) -> None:
    """Names inside `figure` must have been through `html.escape(name, quote=False)`."""
    figure.update_layout(
        height=height,
        margin={"l": 8, "r": 8, "t": 8, "b": 8},
        legend={"orientation": "h", "yanchor": "bottom", "y": 1.02, "x": 0},
        dragmode=False,  # a finger on the chart scrolls the page
    )
    st.plotly_chart(figure, key=key, alt=alt, config={"displayModeBar": False})
