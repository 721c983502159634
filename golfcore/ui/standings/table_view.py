"""The first tab: who is winning, the table, the race and what changed on the last night."""

from collections.abc import Iterator
from dataclasses import replace

import streamlit as st
from markupsafe import Markup

from golfcore.clock import day_label
from golfcore.club.results import last_night
from golfcore.display import charts
from golfcore.display.pictures import table_picture
from golfcore.display.pieces import heading
from golfcore.display.player_lists import table_list
from golfcore.display.scope import Scope
from golfcore.display.standings import about_race, last_night_games, leader_banner, news_list, table_title
from golfcore.tags import tag
from golfcore.ui.charts import show_chart
from golfcore.ui.sharing import share_button
from golfcore.ui.standings import markup
from golfcore.ui.standings.markup import link


def show(scope: Scope) -> None:
    asked = scope.address, scope.ledger.club.today()
    left, right = st.columns([3, 2], gap="medium")
    with left:
        # A room full of people looks at this one page, and drawing it would keep their scores waiting.
        markup.show(scope.remember(("table", asked, scope.actor.player_id), lambda: _table(scope)))
        with st.container(horizontal=True, vertical_alignment="center"):
            share_button(table_picture(scope), width=120)
            rows = _league_csv if scope.league else _merit_csv
            markup.download(scope, table_title(scope).lower(), lambda: rows(scope))
    with right:
        _show_race(scope)
        markup.show(scope.remember(("news", asked), lambda: _news(scope)))


def _table(scope: Scope) -> Markup:
    return leader_banner(scope) + markup.paged(scope, table_list(scope), "Tap a figure for its games.")


def _news(scope: Scope) -> Markup:
    night = last_night(scope.results)
    its_games = scope.link("games", player=None, text=night.isoformat())
    top = tag("h2", "Last club night") + link(its_games, f"{day_label(night)} · {last_night_games(scope)}")
    return tag("section.news", tag("div.top", top), news_list(scope))


def _merit_csv(scope: Scope) -> Iterator[tuple[object, ...]]:
    yield "Place", "Player", "Games", "Wins", f"Average a {scope.game.hole_word}", "Total", "Merit"
    for row in scope.ranking():
        average = row.average and round(row.average, 2)
        yield row.place, row.player, row.games, row.wins, average, row.total, round(row.points, 2)


def _league_csv(scope: Scope) -> Iterator[tuple[object, ...]]:
    nights = scope.nights()
    yield "Place", "Player", "Nights", "Points", *(night.day for night in nights)
    for row in scope.league_table():
        who = row.player_id
        earned = (round(night.points[who], 2) if who in night.places else None for night in nights)
        yield *row.published().values(), *earned


def _show_race(scope: Scope) -> None:
    address = scope.address
    run = scope.race()
    if len(run.nights) == 1:
        how = "Points after the first night. From the second, each player has a line."
        markup.show(heading("The race", how))
        show_chart(charts.race_chart(scope), key="standings-race", alt=how, height=80 + 40 * len(run.points))
        return
    by_place = address.chart == "place"
    how = about_race(scope, "Place" if by_place else "Points")
    choices = [
        ("Points", replace(address, chart=None), not by_place),
        ("Place", replace(address, chart="place"), by_place),
    ]
    title = tag("div", heading("The race", how))
    markup.show(tag("div.top", title, markup.switch("Chart", choices, "switch.stay")))
    chart = charts.race_chart(scope, by_place=by_place)
    show_chart(chart, key="standings-race", alt=f"{how} The table gives the latest figures.", height=380)
