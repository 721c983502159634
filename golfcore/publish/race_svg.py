"""The race chart as inline SVG, since the page has no scripts to draw it.

Each line is named at its end, so it reads without colour or a legend.
"""

from datetime import date, timedelta
from html import unescape
from itertools import count
from math import ceil

from markupsafe import Markup

from golfcore.display.charts import Chart
from golfcore.display.pieces import short_day
from golfcore.tags import tag

# In units that are about a pixel on a phone.
_WIDTH, _HEIGHT = 380, 360
_LEFT, _TOP, _BOTTOM = 34, 12, 334
_NAME_HEIGHT = 16
_LETTER_WIDTH = 9
_LONGEST_NAME = 16
_MOST_GRID_LINES = 6


def race_svg(chart: Chart, spoken: str) -> Markup:
    """The chart's lines must share their days, and come highest first."""
    lines = chart["data"]
    names = [unescape(line["name"]) for line in lines]
    right = _WIDTH - 22 - _LETTER_WIDTH * min(max(map(len, names)), _LONGEST_NAME)
    finals = [line["y"][-1] or 0 for line in lines]
    highest = max(1, *finals)
    round_numbers = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in round_numbers if step * _MOST_GRID_LINES >= highest)
    grid = range(0, ceil(highest) + step, step)
    nights = [date.fromisoformat(day) for day in lines[0]["x"]]
    # A race of one night starts from nothing, the day before.
    lead_in = [nights[0] - timedelta(days=1)] if len(nights) == 1 else []
    nights = lead_in + nights

    def x(day: date) -> float:
        return round(_LEFT + (right - _LEFT) * (day - nights[0]).days / (nights[-1] - nights[0]).days, 1)

    def y(value: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * value / grid[-1], 1)

    marks = [tag("text", "Start" if lead_in else short_day(nights[0]), x=_LEFT, y=_HEIGHT - 6)]
    marks.append(tag("text.axis", short_day(nights[-1]), x=right, y=_HEIGHT - 6))
    for value in grid:
        marks.append(tag("path.grid", d=f"M{_LEFT} {y(value)}H{right}"))
        marks.append(tag("text.axis", value, x=_LEFT - 6, y=y(value) + 4))
    named_at = _spread_out([y(value) for value in finals])
    # The leader is drawn last, and so on top.
    for line, name, final, at in reversed(list(zip(lines, names, finals, named_at, strict=True))):
        values = zip(nights, [0.0] * len(lead_in) + line["y"], strict=True)
        points = " ".join(f"{x(day)},{y(value)}" for day, value in values if value is not None)
        drawn = (
            tag("polyline", points=points, stroke_dasharray=line["line"].get("dash")),
            tag("path.tie", d=f"M{right} {y(final)}L{right + 14} {at}"),
            tag("circle", cx=right, cy=y(final), r=3.5),
            tag("text.name", name, x=right + 17, y=at + 4),
        )
        marks.append(tag("g", drawn, color=line["line"]["color"]))
    return tag("svg.race", marks, viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=spoken)


def _spread_out(heights: list[float]) -> list[float]:
    """From the top down, as near to each as leaves room for a name."""
    spread: list[float] = []
    for height in heights:
        spread.append(max(height, spread[-1] + _NAME_HEIGHT) if spread else height)
    return [round(min(at, _BOTTOM - _NAME_HEIGHT * (len(spread) - n)), 1) for n, at in enumerate(spread, 1)]
