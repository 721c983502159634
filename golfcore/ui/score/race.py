"""The chart of a game's race."""

from itertools import accumulate

import streamlit as st

from golfcore.games.scorekeeping.tally import tally
from golfcore.store.scorecards.games import StoredGame
from golfcore.ui.charts import chart_text, player_colour, player_symbol, show_chart


def show(game: StoredGame) -> None:
    card = tally(game.record)
    running = {
        seat: list(accumulate((player.scores[hole].strokes for hole in card.complete), initial=0))
        for seat, player in enumerate(card.players)
        if card.complete and player.place
    }
    if not running:
        return
    best = [min(totals) for totals in zip(*running.values(), strict=True)]
    behind = {
        seat: [total - lead for total, lead in zip(totals, best, strict=True)]
        for seat, totals in running.items()
    }
    word = game.record.game.hole_word
    lines = [
        {
            "type": "scatter",
            "mode": "lines+markers",
            "name": chart_text(game.record.seats[seat].name),
            "x": [0, *card.complete],
            "y": behind[seat],
            "customdata": running[seat],
            "marker": {"color": player_colour(who), "symbol": player_symbol(who), "size": 9},
            "hovertemplate": "%{customdata} (%{y} behind)",
        }
        for seat, who in enumerate(game.player_ids)
        if seat in running
    ]
    widest = max(map(max, behind.values()))
    whole_strokes = {"dtick": 1} if widest < 8 else {}  # left alone, a close race gets ticks at halves
    layout = {
        "xaxis": {"title": {"text": word.title()}, "dtick": 1 + len(card.complete) // 12, "fixedrange": True},
        "yaxis": {
            "title": {"text": "Behind the leader"},
            "autorange": "reversed",
            "fixedrange": True,
            **whole_strokes,
        },
        "hovermode": "x unified",
    }
    st.subheader("The race")
    alt = f"How far each player is behind the leader after each {word}"
    show_chart({"data": lines, "layout": layout}, key="race", alt=alt)
