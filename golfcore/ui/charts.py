"""Putting a Plotly chart on a page, in a layout that fits a phone."""

import plotly.graph_objects as go
import streamlit as st

from golfcore.display.charts import Chart
from golfcore.display.players import COLOURS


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
