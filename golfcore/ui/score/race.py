"""The chart of a game's race."""

from html import escape
from itertools import accumulate

import plotly.graph_objects as go
import streamlit as st

from golfcore.games.tally import tally
from golfcore.store.games import StoredGame
from golfcore.ui.charts import player_colour, player_symbol, show_chart


def show(game: StoredGame) -> None:
    card = tally(game.record)
    running = {
        seat: list(accumulate((line.scores[hole].strokes for hole in card.complete), initial=0))
        for seat, line in enumerate(card.lines)
        if card.complete and line.place
    }
    if not running:
        return
    best = [min(totals) for totals in zip(*running.values(), strict=True)]
    word = game.record.game.hole_word
    lines = [
        go.Scatter(
            x=[0, *card.complete],
            y=[total - lead for total, lead in zip(totals, best, strict=True)],
            customdata=totals,
            name=escape(game.record.seats[seat].name, quote=False),
            mode="lines+markers",
            marker={
                "color": player_colour(game.player_ids[seat]),
                "symbol": player_symbol(game.player_ids[seat]),
                "size": 9,
            },
            hovertemplate="%{customdata} (%{y} behind)",
        )
        for seat, totals in running.items()
    ]
    layout = {
        "xaxis": {
            "title": word.title(),
            "tick0": 0,
            "dtick": 1 + len(card.complete) // 12,
            "fixedrange": True,
        },
        "yaxis": {"title": "Behind the leader", "autorange": "reversed", "fixedrange": True},
        "hovermode": "x unified",
    }
    st.subheader("The race")
    show_chart(
        go.Figure(lines, layout),
        key="race",
        alt=f"How far each player is behind the leader after each {word}",
    )
