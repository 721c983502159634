"""The rest of Home: each game's leaders and the last night's news."""

from contextlib import AbstractContextManager
from dataclasses import replace
from datetime import date
from itertools import chain, zip_longest
from math import isnan

from markupsafe import Markup

from golfcore.clock import day_label
from golfcore.display.address import Address
from golfcore.display.pieces import heading
from golfcore.display.scope import Scope, on_last_night, played_scopes
from golfcore.display.standings import plaque, stories, top_places
from golfcore.server.lanes import give_way
from golfcore.server.visit import Visit
from golfcore.tags import tag
from golfcore.ui.html import show_part
from golfcore.wording import counted, ordinal

_LEADERS = 5
_STORIES = 5


def show(visit: Visit, top: AbstractContextManager[object]) -> None:
    """The player's own place goes in `top`. It is drawn last, since the standings take longest."""
    scopes = [replace(scope, give_way=give_way) for scope in played_scopes(visit.database, href=_href)]
    if mine := _mine(scopes, visit.actor.player_id):
        with top:
            show_part(mine)
    if scopes:
        show_part(tag("h2", "Leaders"), tag("div.cards", map(_leaders, scopes)))
        show_part(_news(on_last_night(scopes)))


def _href(address: Address) -> str:
    return f"standings{address.href()}"


def _mine(scopes: list[Scope], me: int | None) -> Markup | None:
    """The player's latest result, and their place in that game's table."""
    theirs = [(scope, scope.results[scope.results["player_id"] == me]) for scope in scopes if me]
    played = [(scope, results.iloc[-1]) for scope, results in theirs if len(results)]
    if not played:
        return None
    scope, last = max(played, key=lambda pair: (pair[1]["day"], pair[1]["game_id"]))
    table = scope.table()
    place = next(f"{ordinal(row.place)} of {len(table)}" for row in table if row.player_id == me)
    seated = (scope.results["game_id"] == last["game_id"]).sum()
    result = "No place" if isnan(last["place"]) else f"{ordinal(int(last['place']))} of {seated}"
    when = f"{counted(int(last['total']), 'stroke')} · {day_label(date.fromordinal(int(last['day'])))}"
    its_table = f"{scope.game.title} · {scope.span.title}"
    its_game = scope.link("games", game_id=int(last["game_id"]))
    standing = tag("a.tile", plaque("Your place", place, its_table), href=scope.link("player", player=me))
    return tag("div.pair", standing, tag("a.tile", plaque("Your last game", result, when), href=its_game))


def _leaders(scope: Scope) -> Markup:
    rows = []
    for place, name, points in top_places(scope, _LEADERS):
        pip = tag("i.pip.won" if place in ("1", "T1") else "i.pip", place)
        rows.append(tag("span.row", pip, tag("bdi", name), points))
    about = f"{scope.span.title} · {'League table' if scope.league else 'Order of merit'}"
    title = tag("span.felt", tag("b", scope.game.title), tag("small", about))
    return tag("a.board", title, rows, href=_href(scope.address))


def _news(scopes: list[Scope]) -> Markup:
    """The biggest story of each game played that night comes first."""
    by_game = (stories(scope, scope.game.title if len(scopes) > 1 else "") for scope in scopes)
    mixed = [story for story in chain(*zip_longest(*by_game)) if story]
    top = heading("Last club night", "", tag("small", day_label(scopes[0].last_night)))
    return top + tag("div", mixed[:_STORIES])
