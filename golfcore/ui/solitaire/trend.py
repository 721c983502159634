"""How a player's holes have gone lately, and what their decisions cost: the part that can be improved."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

import streamlit as st

from golfcore.clock import day_label
from golfcore.display.charts import Chart
from golfcore.games.solitaire import caddie
from golfcore.games.solitaire.caddie.hints import rounded
from golfcore.games.solitaire.scoring import SIZES
from golfcore.server.visit import Visit
from golfcore.server.workers import STUDIES, Busy
from golfcore.store.solitaire import reviews
from golfcore.store.solitaire.reviews import PlayedHole
from golfcore.ui.charts import show_chart
from golfcore.ui.solitaire.review import LOSS_COLOUR, POINTS_COLOUR, points_chart, trace

_HOLES = 30
_AVERAGED = 5
_COMPARED = 10
_FEWEST_COMPARED = 3
_STEADY = 0.1  # a smaller share is no change worth telling


def show_trend(visit: Visit, newest_first: list[PlayedHole]) -> None:
    holes = _studied(visit, newest_first[:_HOLES])[::-1]
    if not holes:
        return
    lost = [hole.points_lost or 0 for hole in holes]
    days = [day_label(visit.club.day_of(hole.started_at)) for hole in holes]
    st.write(f"**{trend_in_words(lost)}**")
    charts = (
        ("Points lost to decisions", lost, LOSS_COLOUR),
        ("Points scored", [hole.points for hole in holes], POINTS_COLOUR),
    )
    span = f"Your latest {SIZES[holes[0].size].title} holes"
    for (title, values, colour), column in zip(charts, st.columns(2), strict=True):
        with column:
            alt = f"{title}. {span}, from {values[0]:,} to {values[-1]:,}"
            show_chart(_chart(title, span, values, days, colour), key=title, alt=alt, height=240)


def trend_in_words(lost: Sequence[int]) -> str:
    """`lost` is for each hole, oldest first."""
    span = min(_COMPARED, len(lost) // 2)
    if span < _FEWEST_COMPARED:
        return f"Your decisions cost about {rounded(round(fmean(lost)))} points a hole."
    before, lately = (round(fmean(part)) for part in (lost[-2 * span : -span], lost[-span:]))
    change = "much as before"
    if abs(lately - before) > max(10, _STEADY * before):
        change = f"{'down' if lately < before else 'up'} from {rounded(before)}"
    return f"Over your last {span} holes, decisions cost about {rounded(lately)} points a hole, {change}."


def _studied(visit: Visit, holes: list[PlayedHole]) -> list[PlayedHole]:
    """Each is kept as it is done, so leaving the page loses no work."""
    bar, studied = st.empty(), []
    for done, hole in enumerate(holes):
        if hole.points_lost is None:
            doing = "going over your holes" if caddie.is_ready() else "getting ready"
            bar.progress(done / len(holes), f"The caddie is {doing}…")
            try:
                hole = STUDIES.do(partial(reviews.study, visit.database, hole))
            except Busy as busy:
                bar.info(f"{busy} Your trend will be here when you next look.")
                return []
        studied.append(hole)
    bar.empty()
    return studied


def _chart(title: str, span: str, values: list[int], days: list[str], colour: str) -> Chart:
    averages = [round(fmean(values[max(0, end - _AVERAGED) : end])) for end in range(1, len(values) + 1)]
    bars = trace(title, values, "%{customdata}: %{y:,}", colour)
    bars |= {"type": "bar", "customdata": days, "marker": {"color": colour, "opacity": 0.45}}
    line = trace(f"Average of {_AVERAGED}", averages, "Average: %{y:,}", colour)
    return points_chart(span, bars, line, showticklabels=False, range=[-0.5, max(len(days), _COMPARED) - 0.5])
