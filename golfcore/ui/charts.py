"""Putting a Plotly chart on a page, in a layout that fits a phone."""

import plotly.graph_objects as go
import streamlit as st

from golfcore.display.charts import Chart
from golfcore.display.players import COLOURS


class _Finished(go.Figure):  # type: ignore[misc]
    """Streamlit takes a figure's `to_dict` on trust. Building a real one takes a third of a page's time."""

    def __init__(self, chart: Chart) -> None:
        self._chart = chart

    def to_dict(self) -> Chart:
        return self._chart


def show_chart(chart: Chart, *, key: str, alt: str, height: int = 320) -> None:
    """Names inside `chart` must have been through `chart_text`."""
    layout = {
        "height": height,
        "margin": {"l": 8, "r": 8, "t": 8, "b": 8},
        "legend": {"orientation": "h", "yanchor": "bottom", "y": 1.02, "x": 0},
        "dragmode": False,  # a finger on the chart scrolls the page
        "template": {"layout": {"colorway": COLOURS}},  # the browser fills in the rest from the theme
    }
    finished = _Finished(chart | {"layout": layout | chart["layout"]})
    st.plotly_chart(finished, key=key, alt=alt, config={"displayModeBar": False})
