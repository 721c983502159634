"""The rest of Home: each game's leaders and the last night's news, or a new club's first steps."""

from markupsafe import Markup

from golfcore.clock import day_label
from golfcore.club.merit import merit_label
from golfcore.club.results import last_night
from golfcore.display.address import Address
from golfcore.display.scope import Scope
from golfcore.games.registry import TABLE_GAMES
from golfcore.scorecard import place_label
from golfcore.server.visit import Visit
from golfcore.store.standings.ledger import last_days_played, load_ledger
from golfcore.tags import tag
from golfcore.ui.html import show_html
from golfcore.ui.standings.filters import naming, span_of

_LEADERS, _STORIES = 5, 5


def show(visit: Visit) -> None:
    played = last_days_played(visit.database)
    if not played:
        show_html(tag("div.home", tag("h2", "First steps"), _first_steps(visit)))
        return
    scopes = []
    for kind in sorted(played, key=played.__getitem__, reverse=True):
        ledger, address = load_ledger(visit.database, kind), Address(game=kind)
        span = span_of(address, ledger.seasons, played[kind], [])
        scope = Scope(
            visit.database, ledger, ledger.players, TABLE_GAMES[kind], naming(span, address), span, False
        )
        scopes += [] if scope.results.empty else [scope]  # its only game may have been voided this instant
    if scopes:
        show_html(tag("div.home", tag("h2", "Leaders"), tag("div.boards", map(_leaders, scopes))))
        show_html(tag("div.home", _news(scopes)))


def _href(address: Address) -> str:
    return f"standings{address.href()}"


def _leaders(scope: Scope) -> Markup:
    ranking = scope.ranking()
    places = [row.place for row in ranking]
    rows = (
        tag(
            "span.row.first" if row.place == 1 else "span.row",
            tag("i", place_label(row.place, places)),
            tag("bdi", row.player),
            tag("span", merit_label(row.merit)),
        )
        for row in ranking[:_LEADERS]
    )
    title = tag("span.title", tag("b", scope.game.title), tag("small", f"{scope.span.title} · merit"))
    return tag("a.board", title, rows, href=_href(scope.address))


def _news(scopes: list[Scope]) -> Markup:
    """The biggest story of each game played that night comes first."""
    night = max(last_night(scope.results) for scope in scopes)
    scopes = [scope for scope in scopes if last_night(scope.results) == night]
    stories = [(rank, scope, news) for scope in scopes for rank, news in enumerate(scope.news())]
    items = []
    for _, scope, news in sorted(stories, key=lambda story: story[0])[:_STORIES]:
        label = tag("span.label", news.topic, tag("small", scope.game.title) if len(scopes) > 1 else None)
        items.append(tag("a.story", label, tag("span", news.text), href=_href(scope.story_link(news))))
    return tag("h2", "Last club night", tag("small", day_label(night))) + tag("div", items)


def _first_steps(visit: Visit) -> Markup:
    third = (
        ("club?section=Import", "Bring in old scores", "From the club’s own spreadsheets.")
        if visit.actor.is_admin
        else (_href(Address(club="demo")), "Look round a demo club", "Made-up players, two seasons.")
    )
    steps = [
        ("practice", "Learn a game", "A few minutes against bots."),
        ("score", "Score your first game", "Every hand is checked, and the standings begin."),
        third,
    ]
    return tag(
        "div.boards",
        (
            tag("a.step", tag("i", number), tag("b", title), tag("span", line), href=href)
            for number, (href, title, line) in enumerate(steps, start=1)
        ),
    )
