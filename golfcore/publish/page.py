"""The page as a whole: which games and periods it has, and its head."""

from base64 import b64encode

from markupsafe import Markup

from golfcore import clock
from golfcore.club.periods import ALL_TIME, Span
from golfcore.club.standings import leaders
from golfcore.display.address import Address
from golfcore.display.pieces import heading
from golfcore.display.scope import played_scopes
from golfcore.paths import WEB, stylesheets
from golfcore.publish.game_section import game_section
from golfcore.publish.latest import latest_sections
from golfcore.store.club.settings import load_club
from golfcore.store.db.database import Database
from golfcore.tags import Content, styles, tag
from golfcore.wording import few_names

STYLES = ("theme", "standings/frame", "standings/views", "scorecard", "events/podium", "published")
_NOTHING_ELSE = "default-src 'none'; style-src 'self' 'unsafe-inline'; img-src data:"


def member_address(address: Address) -> str | None:
    return f"member-{address.player}.html" if address.view == "player" and address.player else None


def club_page(database: Database, span: Span | None = None, *, in_a_site: bool = False) -> bytes:
    """With no span, each game is shown as Standings opens it: in the season of its latest result."""
    club = load_club(database)
    period = span.period if span else ALL_TIME
    scopes = played_scopes(database, span, member_address if in_a_site else lambda _: None)
    made = clock.now().astimezone(club.zone)
    day = clock.day_label(made.date())
    when = tag("time", f"{day}, {made:%H:%M %Z}", datetime=made.isoformat("T", "minutes"))
    links = [tag("a", each.game.title, href=f"#{each.game.kind}") for each in scopes]
    if in_a_site:
        links.append(tag("a", "Keep score", href="../"))
    masthead = tag(
        "header.top",
        tag("div", tag("h1", club.name), tag("p.how", f"{span.title} · " if span else "", "Made ", when)),
        tag("nav.switch", links, aria_label="Games") if len(links) > 1 or in_a_site else None,
    )
    sections = [*latest_sections(database, scopes, period), *map(game_section, scopes)]
    nothing = heading("No results yet", f"No game has been finished{' in this period' if span else ''}.")
    title = f"{club.name}: {span.title if span else 'standings'}"
    tops = " ".join(
        f"Top at {each.game.title}: {few_names([row.player for row in leaders(each.table())])}."
        for each in scopes
    )
    look = styles(stylesheets(*STYLES))
    return whole_page(title, tops, look, masthead, tag("main", sections or tag("div.empty", nothing)))


def whole_page(title: str, summary: str, look: Markup, *content: Content) -> bytes:
    """The summary is what a chat shows under a link to the page."""
    page = tag("html", _head(title, summary, look), tag("body.standings.published", content), lang="en")
    return f"<!doctype html>\n{page}\n".encode()


def _head(title: str, summary: str, look: Markup) -> Markup:
    flag = b64encode((WEB / "flag.svg").read_bytes()).decode()
    return tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=_NOTHING_ELSE),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", name="format-detection", content="telephone=no"),
        tag("meta", property="og:title", content=title),
        tag("meta", name="description", property="og:description", content=summary),
        tag("meta", name="robots", content="noindex"),
        tag("title", title),
        tag("link", rel="icon", href=f"data:image/svg+xml;base64,{flag}"),
        look,
    )
