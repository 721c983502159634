"""The rest of Home: each game's leaders and the last night's news, or a new club's first steps."""

from contextlib import AbstractContextManager
from dataclasses import replace
from datetime import date
from math import isnan

from markupsafe import Markup

from golfcore.clock import day_label
from golfcore.club.results import last_night
from golfcore.display.address import Address
from golfcore.display.scope import Scope, on_last_night, played_scopes
from golfcore.display.standings import table_title, top_places
from golfcore.server.lanes import give_way
from golfcore.server.visit import Visit
from golfcore.tags import tag
from golfcore.ui.html import show_html
from golfcore.wording import counted, ordinal

_LEADERS = 5
_STORIES = 5


def show(visit: Visit, top: AbstractContextManager[object]) -> None:
    """The player's own place goes in `top`. It is drawn last, since the standings take longest."""
    scopes = [replace(scope, give_way=give_way) for scope in played_scopes(visit.database)]
    if not scopes:
        show_html(tag("div.home", tag("h2", "First steps"), _first_steps(visit)))
        return
    if mine := _mine(scopes, visit.actor.player_id):
        with top:
            show_html(tag("div.home.mine", mine))
    show_html(tag("div.home", tag("h2", "Leaders"), tag("div.boards", map(_leaders, scopes))))
    show_html(tag("div.home", _news(on_last_night(scopes))))


def _href(address: Address) -> str:
    return f"standings{address.href()}"


def _mine(scopes: list[Scope], me: int | None) -> Markup | None:
    """The player's latest result, and their place in that game's table."""
    theirs = [(scope, scope.results[scope.results["player_id"] == me]) for scope in scopes if me]
    played = [(scope, results.iloc[-1]) for scope, results in theirs if len(results)]
    if not played:
        return None
    scope, last = max(played, key=lambda pair: (pair[1]["day"], pair[1]["game_id"]))

    def tile(label: str, figure: str, about: str, to: Address) -> Markup:
        return tag("a.board", tag("span.label", label), tag("b", figure), tag("small", about), href=_href(to))

    table = scope.table()
    place = next(
        (f"{ordinal(row.place)} of {len(table)}" for row in table if row.player_id == me), "None yet"
    )
    seated = (scope.results["game_id"] == last["game_id"]).sum()
    result = "Unplaced" if isnan(last["place"]) else f"{ordinal(int(last['place']))} of {seated}"
    when = f"{counted(int(last['total']), 'stroke')} · {day_label(date.fromordinal(int(last['day'])))}"
    its_table = f"{scope.game.title} · {scope.span.title}"
    return tile("Your place", place, its_table, scope.link("player", player=me)) + tile(
        "Your last game", result, when, scope.game_link(int(last["game_id"]))
    )


def _leaders(scope: Scope) -> Markup:
    rows = []
    for place, name, points in top_places(scope, _LEADERS):
        selector = "span.row.first" if place in ("1", "T1") else "span.row"
        rows.append(tag(selector, tag("i", place), tag("bdi", name), tag("span", points)))
    title = tag(
        "span.title", tag("b", scope.game.title), tag("small", f"{scope.span.title} · {table_title(scope)}")
    )
    return tag("a.board", title, rows, href=_href(scope.address))


def _news(scopes: list[Scope]) -> Markup:
    """The biggest story of each game played that night comes first."""
    night = last_night(scopes[0].results)
    stories = [(rank, scope, news) for scope in scopes for rank, news in enumerate(scope.news())]
    items = []
    for _, scope, news in sorted(stories, key=lambda story: story[0])[:_STORIES]:
        label = tag("span.label", news.topic, tag("small", scope.game.title) if len(scopes) > 1 else None)
        items.append(tag("a.story", label, tag("span", news.text), href=_href(scope.story_link(news))))
    return tag("h2", "Last club night", tag("small", day_label(night))) + tag("div", items)


def _first_steps(visit: Visit) -> Markup:
    steps = [
        ("practice", "Learn a game", "A few minutes against bots."),
        ("score", "Score your first game", "Every hand is checked, and the standings begin."),
    ]
    if visit.actor.is_admin:
        steps.append(("club?section=Seasons", "Start a league", "Points for each night, and one champion."))
        steps.append(("club?section=Import", "Bring in old scores", "From the club’s own spreadsheets."))
    else:
        steps.append((_href(Address(club="demo")), "Look round a demo club", "Made-up players, two seasons."))
    tiles = (
        tag("a.step", tag("i", number), tag("b", title), tag("span", line), href=href)
        for number, (href, title, line) in enumerate(steps, start=1)
    )
    return tag("div.boards", tiles)
