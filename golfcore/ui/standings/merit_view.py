"""The first tab: who is winning, what changed, the order of merit and the race."""

from collections.abc import Iterator
from dataclasses import replace

import streamlit as st
from markupsafe import Markup

from golfcore.clock import day_label
from golfcore.club.merit import merit_label
from golfcore.club.news import movement
from golfcore.club.profile import FORM_GAMES, form
from golfcore.club.race import race
from golfcore.club.results import last_night, split_last_night
from golfcore.club.standings import Standing, leaders
from golfcore.display import charts
from golfcore.display.pieces import arrow, heading, listing, pips, short_day
from golfcore.display.players import charted
from golfcore.display.scope import Scope
from golfcore.display.standings import leader_banner
from golfcore.scorecard import place_label
from golfcore.tags import Content, tag
from golfcore.ui.charts import show_chart
from golfcore.ui.sharing import PICTURE_ROWS, Picture, share_button
from golfcore.ui.standings import markup
from golfcore.ui.standings.markup import link
from golfcore.wording import counted, few_names, number

_COLUMNS = {
    "Place": "place",
    "Player": "who",
    "Form": "wide",
    "Games": "",
    "Wins": "",
    "Avg": "",
    "Total": "wide",
    "Merit": "main",
}


def show(scope: Scope) -> None:
    ranking, asked = scope.ranking(), (scope.address, scope.span, scope.ledger.club.today())
    # A room full of people looks at this one page, and drawing it would keep their scores waiting.
    markup.show(
        scope.remember(("front", asked), lambda: tag("div.front", _leader(scope, ranking), _news(scope)))
    )
    left, right = st.columns([3, 2], gap="medium")
    with left:
        markup.show(scope.remember(("table", asked), lambda: _table(scope, ranking)))
        with st.container(horizontal=True, vertical_alignment="center"):
            share_button(_picture(scope, ranking), width=120)
            markup.download(scope, "order of merit", lambda: _csv(ranking, scope.game.hole_word))
    with right:
        _show_race(scope, ranking)


def _leader(scope: Scope, ranking: list[Standing]) -> Markup:
    top, to = leaders(ranking), scope.link("games", player=None)
    if len(top) == 1:
        to = scope.link("games", player=top[0].player_id, only="merit")
    games, nights = scope.remember("played", lambda: scope.results[["game_id", "day"]].nunique().tolist())
    return leader_banner(ranking, scope.span, scope.ledger.club, games, nights, to.href())


def _news(scope: Scope) -> Markup:
    items = (
        tag("li", link(scope.story_link(news), tag("span.label", news.topic), tag("span", news.text)))
        for news in scope.news()
    )
    night = last_night(scope.results)
    games = counted(split_last_night(scope.results)[1]["game_id"].nunique(), "game")
    top = tag("h2", "Last club night") + link(
        scope.link("games", player=None, text=night.isoformat()), f"{day_label(night)} · {games}"
    )
    return tag("section.news", tag("div.top", top), tag("ul", items))


def _table(scope: Scope, ranking: list[Standing]) -> tuple[Markup, ...]:
    picked, word, best = scope.address.player, scope.game.hole_word, scope.ledger.club.merit_games
    rows, pager = markup.page_of(ranking, scope.address, lambda row: row.player_id == picked)
    before, latest = scope.ranking_before(), form(scope.results, [row.player_id for row in rows])
    moves, places = movement(before, ranking), [row.place for row in ranking]

    def cells(row: Standing) -> Iterator[Content]:
        who, merit = row.player_id, merit_label(row.merit)
        games = scope.link("games", player=who)
        is_new = before and who not in moves
        move = tag("span.move", "new") if is_new else arrow(moves.get(who, 0), "place")
        yield place_label(row.place, places), move
        yield markup.player_link(scope, who)
        yield pips([place for _, place in latest[who]])
        yield link(games, f"{row.games:,}", spoken=f"{counted(row.games, 'game')} of {row.player}")
        wins = f"{counted(row.wins, 'win')} of {row.player}"
        yield link(replace(games, only="wins"), f"{row.wins:,}", spoken=wins)
        average = "–" if row.average is None else number(row.average, ".2f")
        yield link(games, average, spoken=f"{average} average of {row.player}")
        yield link(games, number(row.total), spoken=f"{number(row.total)} strokes of {row.player}")
        yield link(replace(games, only="merit"), merit, spoken=f"{merit} merit of {row.player}")

    return (
        heading("Order of merit", f"Each player's best {counted(best, 'game')}, at up to 10 merit a game."),
        listing("Order of merit", _COLUMNS, ((list(cells(row)), row.player_id == picked) for row in rows)),
        pager,
        markup.small_print(
            "A game's merit is 10 × (players beaten + half of those tied) ÷ (placed players − 1). "
            f"Avg is strokes a {word}, and Total all strokes: low is good. A shared first place is a win. "
            f"Form is the last {FORM_GAMES} places, the latest on the right. "
            "▲ and ▼ are places gained and lost on the last night. Tap a figure for its games."
        ),
    )


def _picture(scope: Scope, ranking: list[Standing]) -> Picture:
    top, places = leaders(ranking), [row.place for row in ranking]
    shown = ranking[:PICTURE_ROWS]
    has_ended = scope.span.season and scope.span.season.has_ended(scope.ledger.club.today())
    verb = ("win" if has_ended else "lead") + ("s" if len(top) == 1 else "")
    return Picture(
        club=scope.ledger.club.name,
        headline=f"{few_names([row.player for row in top])} {verb} the order of merit",
        about=f"{scope.game.title} · {scope.span.title} · to {short_day(last_night(scope.results))}",
        rows=[(place_label(row.place, places), row.player, merit_label(row.merit)) for row in shown],
        more=len(ranking) - len(shown),
    )


def _csv(ranking: list[Standing], word: str) -> Iterator[tuple[object, ...]]:
    yield "Place", "Player", "Games", "Wins", f"Average a {word}", "Total", "Merit"
    for row in ranking:
        average = row.average and round(row.average, 2)
        yield row.place, row.player, row.games, row.wins, average, row.total, round(row.merit, 2)


def _show_race(scope: Scope, ranking: list[Standing]) -> None:
    address, best = scope.address, scope.ledger.club.merit_games
    shown = charted([row.player_id for row in ranking], address.player)
    run = scope.remember(("race", *shown), lambda: race(scope.results, shown, best))
    if len(run.nights) == 1:
        how = "Merit after the first night. From the second, each player has a line."
        markup.show(heading("The race", how))
        bars = charts.merit_bars([row for row in ranking if row.player_id in shown])
        show_chart(bars, key="standings-race", alt=how, height=80 + 40 * len(shown))
        return
    by_place = address.chart == "place"
    what = "Place in the order of merit" if by_place else "Merit"
    how = f"{what} after each night" + (", for the leaders." if len(shown) < len(ranking) else ".")
    choices = [
        ("Merit", replace(address, chart=None), not by_place),
        ("Place", replace(address, chart="place"), by_place),
    ]
    title = tag("div", heading("The race", how))
    markup.show(tag("div.top", title, markup.switch("Chart", choices, "switch.stay")))
    chart = charts.race_chart(run, scope.ledger.names, address.player, by_place=by_place)
    show_chart(chart, key="standings-race", alt=f"{how} The table gives the latest figures.", height=380)
