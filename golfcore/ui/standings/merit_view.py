"""The first tab: who is winning, the table, the race and what changed on the last night."""

from collections.abc import Iterator

import streamlit as st
from markupsafe import Markup

from golfcore.clock import day_label
from golfcore.display.charts import race_chart
from golfcore.display.pictures import table_picture
from golfcore.display.pieces import heading
from golfcore.display.player_lists import table_list
from golfcore.display.players import MOST_LINES
from golfcore.display.scope import Scope
from golfcore.display.standings import about_race, last_night_games, leader_banner, stories
from golfcore.publish.page import club_page
from golfcore.tags import tag
from golfcore.ui.downloads import download_button
from golfcore.ui.sharing import share_button
from golfcore.ui.standings import markup


def show(scope: Scope) -> None:
    today = scope.ledger.club.today()
    left, right = st.columns([3, 2], gap="medium")
    with left:
        # A room full of people looks at this one page, and drawing it would keep their scores waiting.
        asked = "table", scope.address, today, scope.actor.player_id
        markup.show(scope.remember(asked, lambda: _table(scope)))
        with st.container(horizontal=True, vertical_alignment="center"):
            share_button(scope.remember(("picture", today), lambda: table_picture(scope)), width=120)
            _offer_table(scope)
    with right:
        _show_race(scope)
        markup.show(scope.remember(("news", scope.address), lambda: _news(scope)))
    name = f"{'demo-' if scope.address.club else ''}club-{today}.html"
    download_button("Publish as one web page", lambda: club_page(scope.database, scope.span), name)


def _table(scope: Scope) -> Markup:
    return leader_banner(scope) + markup.paged(scope, table_list(scope), "Tap a number to see its games.")


def _news(scope: Scope) -> Markup:
    its_games = scope.link("games", player=None, text=scope.last_night.isoformat())
    link = tag("a.plain", f"{day_label(scope.last_night)} · {last_night_games(scope)}", href=its_games)
    return tag("section", heading("Last club night", "", link), stories(scope))


def _offer_table(scope: Scope) -> None:
    nights = scope.nights()

    def rows() -> Iterator[tuple[object, ...]]:
        for row in scope.table():
            who = row.player_id
            earned = (round(night.points[who], 2) if who in night.places else None for night in nights)
            yield *(value for column, value in row.published().items() if column != "holes"), *earned

    if scope.league:
        days = (night.day for night in nights)
        markup.download(scope, "league table", ["Place", "Player", "Nights", "Points", *days], rows)
    else:
        header = "Place", "Player", "Games", "Wins", f"Average a {scope.game.hole_word}", "Total", "Merit"
        markup.download(scope, "order of merit", header, rows)


def _show_race(scope: Scope) -> None:
    address = scope.address
    by_place = address.chart == "place"
    chart = scope.remember(("chart", address.player, by_place), lambda: race_chart(scope, by_place=by_place))
    if not scope.table_before():
        how = "Points after the first night. From the second, each player has a line."
        markup.chart("The race", how, chart, 80 + 40 * min(len(scope.table()), MOST_LINES))
        return
    charts = {"Points": None, "Place": "place"}
    choices = ((text, address.but(chart=each), each == address.chart) for text, each in charts.items())
    switch = markup.switch("Chart", choices, "switch.stay")
    how = about_race(scope, "Place" if by_place else "Points")
    markup.chart("The race", how, chart, 380, switch, alt="The table gives the latest figures.")
