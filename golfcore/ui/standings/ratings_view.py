"""The ratings tab."""

from collections.abc import Iterator

import streamlit as st

from golfcore.club.ratings import Rating
from golfcore.display import charts
from golfcore.display.pieces import heading
from golfcore.display.player_lists import ratings_list
from golfcore.display.players import MOST_LINES
from golfcore.display.scope import Scope
from golfcore.ui.charts import show_chart
from golfcore.ui.standings import markup


def show(scope: Scope) -> None:
    ranking = period_ratings(scope)
    if not ranking:
        text = "A game is rated when two or more players are placed in it. Hidden players are not listed."
        markup.show(markup.empty("No ratings to show", text))
        return
    left, right = st.columns([3, 2], gap="medium")
    with left:
        markup.show(markup.paged(scope, ratings_list(scope)))
        markup.download(scope, "ratings", lambda: _csv(scope, ranking))
    with right:
        how = "Rating after each night" + (", for the highest rated." if len(ranking) > MOST_LINES else ".")
        markup.show(heading("History", how))
        chart = charts.ratings_chart(scope)
        show_chart(
            chart, key="standings-ratings", alt=f"{how} The table gives the latest figures.", height=380
        )


def period_ratings(scope: Scope) -> list[Rating]:
    with st.spinner("Replaying every game for the ratings"):
        return scope.ratings()


def _csv(scope: Scope, ranking: list[Rating]) -> Iterator[tuple[object, ...]]:
    yield "Player", "Rating", "Plus or minus", "Rated games", "Provisional"
    for row in ranking:
        provisional = "yes" if row.provisional else "no"
        yield scope.name(row.player_id), round(row.rating), round(row.margin), row.games, provisional
