"""The ratings tab."""

from collections.abc import Iterator

import streamlit as st

from golfcore.display.charts import ratings_chart
from golfcore.display.player_lists import ratings_list
from golfcore.display.players import MOST_LINES
from golfcore.display.scope import Scope
from golfcore.ui.standings import markup


def show(scope: Scope) -> None:
    with st.spinner("Working out the ratings"):
        ranking = scope.ratings()
    if not ranking:
        text = "A rating needs a game that two or more played to the end. Hidden players are not listed."
        markup.show_empty("No ratings to show", text)
        return

    def rows() -> Iterator[tuple[object, ...]]:
        for row in ranking:
            provisional = "yes" if row.provisional else "no"
            yield scope.name(row.player_id), round(row.rating), round(row.margin), row.games, provisional

    left, right = st.columns([3, 2], gap="medium")
    with left:
        markup.show(markup.paged(scope, ratings_list(scope)))
        header = "Player", "Rating", "Plus or minus", "Rated games", "Provisional"
        markup.download(scope, "ratings", header, rows)
    with right:
        how = "Rating after each night" + (", for the highest rated." if len(ranking) > MOST_LINES else ".")
        chart = scope.remember(("ratings", scope.address.player), lambda: ratings_chart(scope))
        markup.chart("History", how, chart, 380, alt="The table gives the latest figures.")
