"""The HTML that the tabs are made of."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from markupsafe import Markup

from golfcore.display.address import Address
from golfcore.display.pieces import heading, listing
from golfcore.display.player_lists import PlayerList
from golfcore.display.scope import Scope
from golfcore.sheets.safe_csv import csv_bytes
from golfcore.tags import Content, tag
from golfcore.ui.downloads import download_button
from golfcore.ui.html import show_html

Row = TypeVar("Row")

ROWS_A_PAGE = 25


def show(*content: Content) -> None:
    show_html(tag("div.standings", content))


def link(
    to: Address, *content: Content, kind: str = "", spoken: str | None = None, here: bool = False
) -> Markup:
    return tag(f"a.{kind}", content, href=to.href(), aria_label=spoken, aria_current=here and "true")


def switch(label: str, choices: Iterable[tuple[str, Address, bool]], kind: str) -> Markup:
    """A row of links, each (text, address, whether it is the one on show)."""
    return tag(f"nav.{kind}", (link(to, text, here=here) for text, to, here in choices), aria_label=label)


def empty(title: str, text: str, *buttons: Markup) -> Markup:
    return tag("div.empty", heading(title, text), tag("div.buttons", buttons))


def pager(address: Address, count: int, size: int = ROWS_A_PAGE) -> tuple[int, Markup]:
    """Where the page on show starts, and the links to its neighbours."""
    pages = max(1, -(-count // size))
    page = min(address.page or 1, pages)
    start = (page - 1) * size
    if pages == 1:
        return start, Markup()
    before, after = (
        link(replace(address, page=number), text, kind="button") if 1 <= number <= pages else tag("span")
        for text, number in (("Previous", page - 1), ("Next", page + 1))
    )
    where = tag("span", f"{start + 1:,}–{min(start + size, count):,} of {count:,}")
    return start, tag("nav.pager", before, where, after, aria_label="Pages")


def page_of(
    rows: Sequence[Row], address: Address, is_picked: Callable[[Row], bool] = lambda _: False
) -> tuple[list[Row], Markup]:
    """A page of rows and its pager. The chosen player's row is on every page."""
    start, links = pager(address, len(rows))
    return [row for n, row in enumerate(rows) if start <= n < start + ROWS_A_PAGE or is_picked(row)], links


def paged(scope: Scope, listed: PlayerList, hint: str = "") -> Markup:
    """The page of a list that the address asks for. `hint` ends its small print."""
    picked = scope.address.player or scope.actor.player_id
    shown, links = page_of(listed.players, scope.address, lambda who: who == picked)
    rows = zip(listed.rows(shown), (who == picked for who in shown), strict=True)
    small_print = tag("details.how", tag("summary", "How it is worked out"), listed.small_print, " ", hint)
    table = listing(listed.title, listed.columns, rows)
    title = tag("div.titled", heading(listed.title, listed.how))
    return title + table + links + (small_print if listed.small_print else "")


def download(scope: Scope, what: str, rows: Callable[[], Iterable[Iterable[object]]]) -> None:
    """The whole of a table, whatever page is on show. It is made only when asked for."""
    download_button(
        f"Download {what}",
        lambda: csv_bytes(rows()),
        f"{'demo-' if scope.address.club else ''}{scope.game.kind}-{what.replace(' ', '-')}.csv",
        "text/csv",
        key=f"standings-download-{what}",
        look="tertiary",
    )
