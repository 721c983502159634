"""The caddie's review of a hole that is over."""

from contextlib import suppress
from functools import partial
from typing import Any

import plotly.graph_objects as go
import streamlit as st

from golfcore import wording
from golfcore.caching import remembered
from golfcore.errors import StoreError
from golfcore.games.solitaire import caddie
from golfcore.games.solitaire.game import Hole
from golfcore.scorecard import to_par_label
from golfcore.server.messages import Json, Retry
from golfcore.server.solitaire.view import position_of, rules_facts
from golfcore.server.visit import Visit
from golfcore.server.workers import STUDIES, Busy
from golfcore.store.solitaire import new_games, reviews
from golfcore.store.solitaire.saved_games import Game
from golfcore.tags import tag
from golfcore.ui.charts import show_chart
from golfcore.ui.component import mount, told_once
from golfcore.ui.html import show_html
from golfcore.ui.solitaire import starting
from golfcore.ui.solitaire.puzzles import LESSON_STYLES, open_puzzles
from golfcore.ui.solitaire.score_sheet import show_score_sheet
from golfcore.ui.text import showing_errors

_KEPT_REVIEWS = 256
POINTS_COLOUR, LOSS_COLOUR = "#009e73", "#d55e00"


def show_review(visit: Visit, game: Game) -> None:
    """Of the hole that has just ended, or of any earlier one on request."""
    number = _choose_hole(game)
    if number is None:
        return
    hole = game.hole(number)
    key = f"solitaire-replay-{game.code}-{number}-{hole.text}"
    with st.container(), showing_errors():
        if told := told_once(key, Retry):
            _retry(visit, game, number, told)
    st.header(f"Review of hole {number}" if game.setup.holes > 1 else "Review")
    if (review := _reviewed(hole)) is None:
        return
    with suppress(StoreError):  # it is worked out again when it is next wanted
        reviews.keep_review(visit.database, game, number, review.turns)
    show_html(tag("p", review.summary, style="margin: 0; font: 1.25rem/1.35 var(--serif)"))
    sealed = game.is_sealed(visit.club)
    if sealed:
        st.caption(
            "The lines and puzzles are kept back until an hour after midnight, while others still play."
        )
    else:
        mount("solitaire/review.js", _replay_props(hole, review), key=key, styles=LESSON_STYLES)
        has_puzzles = game.finished and caddie.puzzles_in(review.turns)
        if has_puzzles and st.button("Learn from your mistakes", icon=":material/extension:"):
            open_puzzles(game.player)
    fold = st.expander("Skill and luck", key="solitaire-figures", on_change="rerun")
    if fold.open:  # so that the chart is fetched only for someone who wants it
        with fold:
            _show_figures(review)
    if not sealed:
        deal = game.setup.deal_of(number)
        with st.expander("Layout" + (f" of deal {deal}" if deal else "")):
            st.code(hole.start.to_layout(), language=None, wrap_lines=True)


def _choose_hole(game: Game) -> int | None:
    over = len(game.played)
    just_ended = over == game.hole_number
    if just_ended and over == 1:
        return 1
    return st.selectbox(
        "Hole to review",
        range(1, over + 1),
        index=over - 1 if just_ended else None,
        format_func=lambda number: f"Hole {number}: {game.played[number - 1].points:,} points",
        key=f"solitaire-review-{game.code}-{over}-{just_ended}",
        placeholder="An earlier hole",
        filter_mode=None,
        width=320,
    )


def _retry(visit: Visit, game: Game, number: int, told: Retry) -> None:
    starting.begin(partial(new_games.start_retry, visit.database, visit.actor, game.code, number, told.moves))


def _reviewed(hole: Hole) -> caddie.Review | None:
    bar = st.empty()
    try:
        review = _review(hole, bar)
    except Busy as busy:
        bar.info(str(busy))
        st.button("Ask for the review again")
        return None
    bar.empty()
    return review


@remembered(_KEPT_REVIEWS, key=lambda hole, _bar: hole)
def _review(hole: Hole, bar: Any) -> caddie.Review:
    doing = "The caddie is going over the hole…"
    bar.progress(0.0, doing if caddie.is_ready() else "The caddie is warming up, which happens once…")

    def show_progress(done: float) -> None:
        bar.progress(done, doing)

    return STUDIES.do_showing(partial(caddie.review, hole.start, hole.moves), show_progress)


def _show_figures(review: caddie.Review) -> None:
    """Real scores and averages are kept apart, and the averages add up to the score."""
    real, average = st.columns(2)
    with real:
        lines = {
            "You": review.played,
            "The caddie, pile unseen": review.honest,
            "The best, pile seen": review.best,
        }
        rows = [(who, f"{line.points:,}", to_par_label(line.golf_score)) for who, line in lines.items()]
        show_score_sheet("You beside the caddie", ["With this pile", "Points", "Golf"], rows)
    with average:
        show_score_sheet(
            "How your score came about", ["Over all shuffles", "Points"], ledger(review), totals=1
        )
    st.caption(averages_in_words(review))
    show_chart(_chart(review), key="solitaire-outlook", alt=_chart_in_words(review), height=240)


def ledger(review: caddie.Review) -> list[tuple[str, str]]:
    """Estimates are rounded, and luck takes up the difference so that the column adds up."""
    usual, lost = round(review.expected[0], -1), round(review.points_lost, -1)
    luck = review.played.points - usual + lost
    return [
        ("The caddie’s average", f"{usual:,}"),
        ("Your decisions", wording.number(-lost)),
        ("Luck of the draws", wording.number(luck, "+," if luck else ",")),
        ("Your score", f"{review.played.points:,}"),
    ]


def averages_in_words(review: caddie.Review) -> str:
    """Says why, wherever an average would seem to contradict a real score."""
    said = ["Decisions are judged blind, by their average over all the orders that the pile could have had."]
    if round(review.expected[0], -1) > review.best.points:
        said.append("In this order, even the best line is below that average.")
    if round(review.points_lost, -1) > (gap := review.best.points - review.played.points):
        left = f"only {gap:,} more could be had" if gap else "no line scored more"
        said.append(
            f"Yours usually cost more than they did here, where {left}: the difference counts as luck."
        )
    if round(review.points_lost, -1) and not review.mistakes:
        said.append("What yours cost is the sum of close calls.")
    return " ".join(said)


def _chart(review: caddie.Review) -> go.Figure:
    expected = review.expected
    figure = go.Figure(
        go.Scatter(
            y=expected,
            name="Average finish from here",
            line={"color": POINTS_COLOUR},
            mode="lines",
            hovertemplate="After move %{x}: %{y:,}<extra></extra>",
        )
    )
    moves = [mistake.index + 1 for mistake in review.mistakes]
    figure.add_scatter(
        x=moves,
        y=[expected[move] for move in moves],
        text=[mistake.grade for mistake in review.mistakes],
        name="Costliest decisions",
        mode="markers+text",
        textposition="bottom center",
        cliponaxis=False,
        marker={"color": LOSS_COLOUR, "symbol": "x", "size": 11},
        hovertemplate="Move %{x}: %{customdata:,} on average<extra></extra>",
        customdata=[-mistake.cost for mistake in review.mistakes],
    )
    figure.update_layout(
        showlegend=True, xaxis_title="Move", yaxis={"tickformat": ",", "rangemode": "tozero"}
    )
    return figure


def _chart_in_words(review: caddie.Review) -> str:
    first, last = review.expected[0], review.expected[-1]
    return f"Expected points through the hole, from {first:,} at the deal to {last:,} at the end"


def _replay_props(hole: Hole, review: caddie.Review) -> Json:
    lines = [
        ("Your play", "you", review.played),
        ("Caddie’s play", "the caddie", review.honest),
        ("Best line", "the best line", review.best),
    ]
    return {
        "rules": rules_facts(),
        "start": position_of(hole.start),
        "lines": [
            {"name": name, "who": who, "moves": line.moves, "points": line.points}
            for name, who, line in lines
        ],
        "mistakes": [
            {"index": each.index, "grade": each.grade, "better": each.better, "why": each.why}
            for each in review.mistakes
        ],
    }
