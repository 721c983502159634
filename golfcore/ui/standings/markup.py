"""What the tabs are made of: links, pages of a long table, charts and downloads."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from markupsafe import Markup

from golfcore.display.address import Address
from golfcore.display.charts import Chart
from golfcore.display.pieces import Listing, heading
from golfcore.display.scope import Scope
from golfcore.sheets.safe_csv import csv_bytes
from golfcore.tags import Content, tag
from golfcore.ui.charts import show_chart
from golfcore.ui.downloads import download_button
from golfcore.ui.html import show_html

ROWS_A_PAGE = 25


def show(*content: Content) -> None:
    show_html(tag("div.standings", content))


def button(href: str | None, text: str, spoken: str | None = None) -> Markup:
    return tag("a.button", text, href=href, aria_label=spoken)


def switch(label: str, choices: Iterable[tuple[str, Address, bool]], kind: str) -> Markup:
    """A row of links, each (text, address, whether it is the one on show)."""
    links = (tag("a", text, href=to.href(), aria_current=here and "true") for text, to, here in choices)
    return tag(f"nav.{kind}", links, aria_label=label)


def show_empty(title: str, text: str, *buttons: Content) -> None:
    show(tag("div.empty", heading(title, text), tag("div.buttons", buttons)))


def chart(title: str, how: str, figure: Chart, height: int, beside: Content = None, alt: str = "") -> None:
    show(heading(title, how, beside))
    show_chart(figure, key=f"standings-{title}", alt=f"{how} {alt}".strip(), height=height)


def pager(address: Address, count: int, size: int = ROWS_A_PAGE) -> tuple[int, Markup]:
    """Where the page on show starts, and the links to its neighbours."""
    pages = max(1, -(-count // size))
    page = min(address.page or 1, pages)
    start = (page - 1) * size
    before, after = (
        button(address.but(page=number).href(), text) if 1 <= number <= pages else tag("span")
        for text, number in (("Previous", page - 1), ("Next", page + 1))
    )
    where = tag("span", f"{start + 1:,}–{min(start + size, count):,} of {count:,}")
    return start, tag("nav.pager", before, where, after, aria_label="Pages") if pages > 1 else Markup()


def page_of(rows: Sequence[Any], address: Address, picked: object = None) -> tuple[list[Any], Markup]:
    """A page of rows and its pager. The picked row is on every page."""
    start, links = pager(address, len(rows))
    return [row for n, row in enumerate(rows) if start <= n < start + ROWS_A_PAGE or row == picked], links


def paged(scope: Scope, listed: Listing, hint: str = "") -> Markup:
    """The page of a list of players that the address asks for. `hint` ends its small print."""
    picked = scope.address.player or scope.actor.player_id
    shown, links = page_of(listed.keys, scope.address, picked)
    # Everyone in the room shares these, and only each one's own row is drawn for them.
    drawn: dict[int, Markup] = scope.remember((listed.title, scope.address, scope.ledger.club.today()), dict)
    drawn |= {who: listed.row(who) for who in shown if who not in drawn}
    table = listed.table(listed.row(who, picked=True) if who == picked else drawn[who] for who in shown)
    small_print = tag("details.how", tag("summary", "How it is worked out"), listed.small_print, " ", hint)
    title = tag("div.titled", heading(listed.title, listed.how))
    return title + (table if shown else "") + links + (small_print if listed.small_print else "")


def download(
    scope: Scope, what: str, header: Sequence[object], rows: Callable[[], Iterable[Iterable[object]]]
) -> None:
    """The whole of a table, whatever page is on show. It is made only when asked for."""
    name = f"{'demo-' if scope.address.club else ''}{scope.game.kind}-{what.replace(' ', '-')}.csv"
    download_button(f"Download {what}", lambda: csv_bytes([header, *rows()]), name, look="tertiary")
