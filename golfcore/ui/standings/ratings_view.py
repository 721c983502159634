"""The ratings tab."""

from collections.abc import Iterator

import pandas as pd
import streamlit as st

from golfcore.club.ratings import PROVISIONAL_GAMES, Rating, by_night, ratings
from golfcore.club.replay import START
from golfcore.club.results import within
from golfcore.display import charts
from golfcore.display.address import ALL, Address
from golfcore.display.pieces import arrow, heading, listing
from golfcore.display.players import charted
from golfcore.display.scope import Scope
from golfcore.display.standings import likely_range, rank_labels
from golfcore.tags import Content, tag
from golfcore.ui.charts import show_chart
from golfcore.ui.standings import markup
from golfcore.ui.standings.markup import link
from golfcore.wording import counted

_COLUMNS = {"Rank": "place", "Player": "who", "Likely range": "range", "Games": "", "Rating": "main"}


def show(scope: Scope) -> None:
    picked = scope.address.player
    ranking = [
        row
        for row in period_ratings(scope)
        if row.player_id == picked or not scope.ledger.players[row.player_id].hidden
    ]
    if not ranking:
        text = "A game is rated when two or more players are placed in it. Hidden players are not listed."
        markup.show(markup.empty("No ratings to show", text))
        return
    left, right = st.columns([3, 2], gap="medium")
    with left:
        _show_ranking(scope, ranking)
    with right:
        shown = charted([row.player_id for row in ranking], picked)
        how = "Rating after each night" + (", for the highest rated." if len(shown) < len(ranking) else ".")
        markup.show(heading("History", how))
        chart = charts.ratings_chart({who: nightly(scope, who) for who in shown}, scope.ledger.names, picked)
        show_chart(
            chart, key="standings-ratings", alt=f"{how} The table gives the latest figures.", height=380
        )


def period_ratings(scope: Scope) -> list[Rating]:
    with st.spinner("Replaying every game for the ratings"):
        return scope.remember("ratings", lambda: ratings(scope.ledger.rating_history(), scope.span.period))


def nightly(scope: Scope, player_id: int) -> pd.DataFrame:
    return scope.remember(
        ("nightly", player_id),
        lambda: by_night(within(scope.ledger.rating_history(), scope.span.period), player_id),
    )


def rated_games(scope: Scope, player_id: int) -> Address:
    """A rating rests on every game up to the period's end, and not only on the period's own."""
    last_day = scope.span.period.last_day
    until = last_day if last_day < scope.ledger.club.today() else None
    return scope.link(
        "games", player=player_id, season=None if until else ALL, first_day=None, last_day=until
    )


def _show_ranking(scope: Scope, ranking: list[Rating]) -> None:
    picked = scope.address.player
    rows, pager = markup.page_of(ranking, scope.address, lambda row: row.player_id == picked)
    low, high = min(row.rating - row.margin for row in rows), max(row.rating + row.margin for row in rows)
    ranks = rank_labels(ranking)

    def cells(row: Rating) -> Iterator[Content]:
        who = row.player_id
        yield ranks[who]
        yield markup.player_link(scope, who, tag("small", "Provisional") if row.provisional else None)
        yield likely_range(row, low, high)
        spoken = f"{counted(row.games, 'game')} of {scope.name(who)}"
        yield link(rated_games(scope, who), f"{row.games:,}", spoken=spoken)
        yield link(rated_games(scope, who), f"{row.rating:.0f}", arrow(round(row.change or 0), "point"))

    markup.show(
        heading("Ratings", "Playing strength, from who finished ahead of whom in every game so far."),
        listing("Ratings", _COLUMNS, ((list(cells(row)), row.player_id == picked) for row in rows)),
        pager,
        markup.small_print(
            f"Everyone starts at {START:.0f}, and beating a stronger player earns more. A player 100 points "
            "higher finishes ahead about 64% of the time. The range is two standard deviations each way: "
            "where ranges overlap, the order may be luck. A rating is provisional under "
            f"{PROVISIONAL_GAMES} games, and carries on from season to season. "
            "▲ and ▼ are points gained and lost on the last night."
        ),
    )
    markup.download(scope, "ratings", lambda: _csv(scope, ranking))


def _csv(scope: Scope, ranking: list[Rating]) -> Iterator[tuple[object, ...]]:
    yield "Player", "Rating", "Plus or minus", "Rated games", "Provisional"
    for row in ranking:
        provisional = "yes" if row.provisional else "no"
        yield scope.name(row.player_id), round(row.rating), round(row.margin), row.games, provisional
