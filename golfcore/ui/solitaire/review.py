"""The caddie's review of a hole that is over."""

from functools import partial

import plotly.graph_objects as go
import streamlit as st

from golfcore.games.solitaire import caddie
from golfcore.games.solitaire.game import Hole
from golfcore.scorecard import to_par_label
from golfcore.store.solitaire import new_games
from golfcore.store.solitaire.saved_games import SEALED, Game
from golfcore.ui.charts import show_chart
from golfcore.ui.component import mount, told_once
from golfcore.ui.server.messages import Json, Retry
from golfcore.ui.solitaire import starting
from golfcore.ui.solitaire.score_sheet import show_score_sheet
from golfcore.ui.solitaire.view import STYLES, position_of, rules_facts
from golfcore.ui.text import plain, showing_errors
from golfcore.ui.visit import Visit

_KEPT_REVIEWS = 18
_LINE_COLOUR, _MISTAKE_COLOUR = "#009e73", "#d55e00"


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
    review = _reviewed(hole)
    figures, replay = st.columns([2, 3])
    with figures:
        _show_figures(review)
        show_chart(_chart(review), key="solitaire-outlook", alt=_chart_in_words(review), height=260)
        st.caption("Each decision is judged on what could be known then: the board and the unseen cards.")
    if game.is_sealed(visit.club):
        replay.info(f"{SEALED} They are here an hour after midnight.")
        return
    with replay:
        mount("solitaire/replay.js", _replay_props(hole, review), key=key, styles=STYLES)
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


def _reviewed(hole: Hole) -> caddie.Review:
    """Kept for the session by hand, because `st.cache_data` would replay the progress bar."""
    kept: dict[Hole, caddie.Review] = st.session_state.setdefault("solitaire-reviews", {})
    bar = st.empty()
    if hole not in kept:
        doing = "The caddie is going over the hole…"
        bar.progress(0.0, doing if caddie.is_ready() else "The caddie is warming up, which happens once…")

        def show_progress(done: float) -> None:
            bar.progress(done, doing)

        kept[hole] = caddie.review(hole.start, hole.moves, show_progress)
        bar.empty()
        if len(kept) > _KEPT_REVIEWS:
            del kept[next(iter(kept))]
    return kept[hole]


def _show_figures(review: caddie.Review) -> None:
    lines = {"You": review.played, "Caddie, pile unseen": review.honest, "Best, pile seen": review.best}
    rows = [(who, f"{line.points:,}", to_par_label(line.golf_score)) for who, line in lines.items()]
    show_score_sheet("You beside the caddie", ["On this deal", "Points", "Golf"], rows)
    st.write(plain(review.summary))


def _chart(review: caddie.Review) -> go.Figure:
    expected = review.expected
    figure = go.Figure(
        go.Scatter(
            y=expected,
            name="Expected points",
            line={"color": _LINE_COLOUR},
            mode="lines",
            hovertemplate="After move %{x}: %{y:,}<extra></extra>",
        )
    )
    moves = [mistake.index + 1 for mistake in review.mistakes]
    figure.add_scatter(
        x=moves,
        y=[expected[move] for move in moves],
        text=[f"−{mistake.cost:,}" for mistake in review.mistakes],
        name="Costliest decisions",
        mode="markers+text",
        textposition="bottom center",
        cliponaxis=False,
        marker={"color": _MISTAKE_COLOUR, "symbol": "x", "size": 11},
        hovertemplate="Move %{x}: %{text}<extra></extra>",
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
        "mistakes": [{"index": m.index, "better": m.better, "why": m.why} for m in review.mistakes],
        "expected": review.expected,
    }
