"""The first tab: who is winning, what changed, the order of merit and the race."""

from collections.abc import Iterator
from dataclasses import replace

import streamlit as st
from markupsafe import Markup

from golfcore.clock import day_label
from golfcore.club.results import last_night
from golfcore.club.standings import leaders
from golfcore.display import charts
from golfcore.display.pieces import heading, short_day
from golfcore.display.player_lists import merit_list
from golfcore.display.scope import Scope
from golfcore.display.standings import about_race, last_night_games, leader_banner, news_list, top_places
from golfcore.tags import tag
from golfcore.ui.charts import show_chart
from golfcore.ui.sharing import PICTURE_ROWS, Picture, share_button
from golfcore.ui.standings import markup
from golfcore.ui.standings.markup import link
from golfcore.wording import few_names


def show(scope: Scope) -> None:
    asked = scope.address, scope.span, scope.ledger.club.today()
    # A room full of people looks at this one page, and drawing it would keep their scores waiting.
    markup.show(scope.remember(("front", asked), lambda: _front(scope)))
    left, right = st.columns([3, 2], gap="medium")
    with left:
        hint = "Tap a figure for its games."
        markup.show(scope.remember(("table", asked), lambda: markup.paged(scope, merit_list(scope), hint)))
        with st.container(horizontal=True, vertical_alignment="center"):
            share_button(_picture(scope), width=120)
            markup.download(scope, "order of merit", lambda: _csv(scope))
    with right:
        _show_race(scope)


def _front(scope: Scope) -> Markup:
    night = last_night(scope.results)
    its_games = scope.link("games", player=None, text=night.isoformat())
    top = tag("h2", "Last club night") + link(its_games, f"{day_label(night)} · {last_night_games(scope)}")
    news = tag("section.news", tag("div.top", top), news_list(scope))
    return tag("div.front", leader_banner(scope), news)


def _picture(scope: Scope) -> Picture:
    top = leaders(scope.ranking())
    rows = top_places(scope, PICTURE_ROWS)
    verb = ("win" if scope.has_ended() else "lead") + ("s" if len(top) == 1 else "")
    return Picture(
        club=scope.ledger.club.name,
        headline=f"{few_names([row.player for row in top])} {verb} the order of merit",
        about=f"{scope.game.title} · {scope.span.title} · to {short_day(last_night(scope.results))}",
        rows=rows,
        more=len(scope.ranking()) - len(rows),
    )


def _csv(scope: Scope) -> Iterator[tuple[object, ...]]:
    yield "Place", "Player", "Games", "Wins", f"Average a {scope.game.hole_word}", "Total", "Merit"
    for row in scope.ranking():
        average = row.average and round(row.average, 2)
        yield row.place, row.player, row.games, row.wins, average, row.total, round(row.merit, 2)


def _show_race(scope: Scope) -> None:
    address = scope.address
    run = scope.race()
    if len(run.nights) == 1:
        how = "Merit after the first night. From the second, each player has a line."
        markup.show(heading("The race", how))
        show_chart(charts.merit_bars(scope), key="standings-race", alt=how, height=80 + 40 * len(run.merit))
        return
    by_place = address.chart == "place"
    how = about_race(scope, "Place in the order of merit" if by_place else "Merit")
    choices = [
        ("Merit", replace(address, chart=None), not by_place),
        ("Place", replace(address, chart="place"), by_place),
    ]
    title = tag("div", heading("The race", how))
    markup.show(tag("div.top", title, markup.switch("Chart", choices, "switch.stay")))
    chart = charts.race_chart(scope, by_place=by_place)
    show_chart(chart, key="standings-race", alt=f"{how} The table gives the latest figures.", height=380)
