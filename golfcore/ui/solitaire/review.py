"""The caddie's review of a hole that is over."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from golfcore import wording
from golfcore.caching import remembered
from golfcore.display.charts import Chart
from golfcore.errors import StoreError
from golfcore.games.solitaire import Move, caddie
from golfcore.games.solitaire.game import Hole
from golfcore.scorecard import to_par_label
from golfcore.server.messages import Json, parse
from golfcore.server.solitaire.view import position_of, rules_facts
from golfcore.server.visit import Visit
from golfcore.server.workers import STUDIES, Busy
from golfcore.store.solitaire import new_games, reviews
from golfcore.store.solitaire.saved_games import Game
from golfcore.tags import tag
from golfcore.ui.charts import show_chart
from golfcore.ui.component import mount
from golfcore.ui.html import show_html, show_part
from golfcore.ui.solitaire import starting
from golfcore.ui.solitaire.puzzles import LESSON_STYLES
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
    st.header(f"Review of hole {number}" if game.setup.holes > 1 else "Review")
    bar = st.empty()
    try:
        review = _review(hole, bar)
    except Busy as busy:
        bar.info(str(busy))
        st.button("Ask for the review again")
        return
    bar.empty()
    with suppress(StoreError):  # it is worked out again when it is next wanted
        reviews.keep_review(visit.database, game, number, review.turns)
    show_html(tag("p", review.summary, style="margin: 0; font: 1.25rem/1.35 var(--serif)"))
    sealed = game.is_sealed(visit.club)
    if sealed:
        st.caption("The better moves and the puzzles are kept back while others can still play this deal.")
    else:
        if told := mount("solitaire/review.js", _replay_props(hole, review), key=key, styles=LESSON_STYLES):
            with showing_errors():
                retry = partial(new_games.start_retry, visit.database, visit.actor, game.code, number)
                starting.begin(partial(retry, parse(told.get("moves"), list[Move])))
        if game.finished and caddie.puzzles_in(review.turns):
            puzzles = urlencode({"puzzles": 1, "name": game.player or ""})
            show_part(tag("a.going", "Learn from your mistakes", href=f"solitaire?{puzzles}"))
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


@remembered(_KEPT_REVIEWS, key=lambda hole, _bar: hole)
def _review(hole: Hole, bar: Any) -> caddie.Review:
    def show_progress(done: float) -> None:
        doing = "going over the hole" if caddie.is_ready() else "getting ready"
        bar.progress(done, f"The caddie is {doing}…")

    return STUDIES.do_showing(partial(caddie.review, hole.start, hole.moves), show_progress)


def _show_figures(review: caddie.Review) -> None:
    """Real scores and averages are kept apart, and the averages add up to the score."""
    lines = {"You": review.played, "The caddie": review.honest, "The best possible": review.best}
    rows = [(who, f"{line.points:,}", to_par_label(line.golf_score)) for who, line in lines.items()]
    real, average = st.columns(2)
    with real:
        show_score_sheet("You beside the caddie", ["On this deal", "Points", "To par"], rows)
    with average:
        show_score_sheet("How your score came about", ["On average", "Points"], ledger(review), totalled=True)
    st.caption(averages_in_words(review))
    first, *_, last = review.expected
    alt = f"Expected points through the hole, from {first:,} at the deal to {last:,} at the end"
    show_chart(_chart(review), key="solitaire-outlook", alt=alt, height=240)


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
    said = ["The caddie cannot see the draw pile, and judges a move by its average over every shuffle."]
    if round(review.expected[0], -1) > review.best.points:
        said.append("With this shuffle, even the best play is below that average.")
    if round(review.points_lost, -1) > (gap := review.best.points - review.played.points):
        left = f"only {gap:,} more could be had" if gap else "nothing scored more"
        said.append(f"Your moves usually cost more than here, where {left}. The difference counts as luck.")
    if round(review.points_lost, -1) and not review.mistakes:
        said.append("The points that you lost were all close calls.")
    return " ".join(said)


def _chart(review: caddie.Review) -> Chart:
    line = trace("Average finish from here", review.expected, "After move %{x}: %{y:,}", POINTS_COLOUR)
    moves = [mistake.index + 1 for mistake in review.mistakes]
    after = [review.expected[move] for move in moves]
    crosses = trace("Biggest mistakes", after, "Move %{x}: %{customdata:,} on average", LOSS_COLOUR) | {
        "x": moves,
        "text": [mistake.grade for mistake in review.mistakes],
        "customdata": [-mistake.cost for mistake in review.mistakes],
        "mode": "markers+text",
        "textposition": "bottom center",
        "cliponaxis": False,
        "marker": {"color": LOSS_COLOUR, "symbol": "x", "size": 11},
    }
    return points_chart("Move", line, crosses)


def trace(name: str, points: Sequence[int], hover: str, colour: str) -> Json:
    told = f"{hover}<extra></extra>"
    return {"name": name, "y": points, "hovertemplate": told, "mode": "lines", "line": {"color": colour}}


def points_chart(across: str, *traces: Json, **axis: object) -> Chart:
    points = {"tickformat": ",", "rangemode": "tozero"}
    layout = {"showlegend": True, "xaxis": {"title": {"text": across}, **axis}, "yaxis": points}
    return {"data": list(traces), "layout": layout}


def _replay_props(hole: Hole, review: caddie.Review) -> Json:
    lines = {"Your play": review.played, "Caddie’s play": review.honest, "Best play": review.best}
    return {
        "rules": rules_facts(),
        "start": position_of(hole.start),
        "lines": [{"name": name, "moves": line.moves, "points": line.points} for name, line in lines.items()],
        "mistakes": [asdict(mistake) | {"grade": mistake.grade} for mistake in review.mistakes],
    }
