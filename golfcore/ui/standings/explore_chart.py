"""Explore's chart: a mark for each group, which looks as thin as its count."""

from collections.abc import Sequence
from typing import NamedTuple

from golfcore.club.explore import Measure
from golfcore.display.charts import Chart, chart, chart_text, labels
from golfcore.display.players import COLOURS, player_colour

_SMALLEST, _LARGEST = 8, 18


class Group(NamedTuple):
    label: str
    size: int
    mean: float
    margin: float  # two standard errors, from the spread of all groups, since a thin one cannot tell its own
    is_thin: bool
    player_id: int | None


def explore_chart(groups: Sequence[Group], measure: Measure) -> Chart:
    # Numbered rows, since Plotly would read a name such as 007 as a number.
    rows, most = list(range(len(groups))), max(group.size for group in groups)
    short = labels(rows, dict(enumerate(group.label for group in groups)))
    above = below = [group.margin for group in groups]
    if measure.style.endswith("%"):
        above = [min(group.margin, 1 - group.mean) for group in groups]
        below = [min(group.margin, group.mean) for group in groups]
    marks = {
        "mode": "markers",
        "x": [group.mean for group in groups],
        "y": rows,
        "text": [f"{chart_text(group.label)} ({group.size:,})" for group in groups],
        "hovertemplate": f"%{{text}}: %{{x:{measure.style}}}<extra></extra>",
        "error_x": {"array": above, "arrayminus": below, "color": "#8a8a8a", "thickness": 1.5, "width": 0},
        "marker": {
            "color": [player_colour(group.player_id) if group.player_id else COLOURS[2] for group in groups],
            "symbol": ["circle-open" if group.is_thin else "circle" for group in groups],
            "size": [_SMALLEST + (_LARGEST - _SMALLEST) * (group.size / most) ** 0.5 for group in groups],
            "opacity": 1,
            "line": {"width": [2 if group.is_thin else 0 for group in groups]},
        },
    }
    across = {
        "title": measure.label + (" (low is good)" if measure.low_is_good else ""),
        "tickformat": "~%" if measure.style.endswith("%") else None,
        "showgrid": True,
        "nticks": 6,
    }
    down = {
        "tickvals": rows,
        "ticktext": [f"{short[row]} ({group.size:,})" for row, group in enumerate(groups)],
        "range": [len(groups) - 0.5, -0.5],
        "showgrid": False,
        "zeroline": False,
    }
    return chart([marks], across, down)
