"""The HTML that the tabs are made of."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import date
from typing import TypeVar

import streamlit as st
from markupsafe import Markup

from golfcore.sheets.safe_csv import csv_bytes
from golfcore.ui.charts import player_colour
from golfcore.ui.html import Content, show_html, tag
from golfcore.ui.standings.address import Address
from golfcore.ui.standings.scope import Scope
from golfcore.wording import counted, ordinal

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


def heading(title: str, how: str = "") -> Markup:
    return tag("h2", title) + note(how)


def note(text: str) -> Markup:
    return tag("p.how", text) if text else Markup()


def small_print(text: str) -> Markup:
    return tag("details.how", tag("summary", "How it is worked out"), text)


def empty(title: str, text: str, *buttons: Markup) -> Markup:
    return tag("div.empty", heading(title, text), tag("div.buttons", buttons))


def tile(title: str, figure: str, how: str, to: Address) -> Markup:
    return link(to, tag("span.label", title), tag("span.figure", figure), tag("span.how", how), kind="tile")


def listing(title: str, columns: dict[str, str], rows: Iterable[tuple[Iterable[Content], bool]]) -> Markup:
    """`columns` maps headings to classes; that of class "who" heads its row. A row is (cells, picked out)."""
    head = tag("tr", (tag(f"th.{kind}", text, scope="col") for text, kind in columns.items()))
    body = (
        tag("tr.picked" if picked else "tr", map(_cell, cells, columns.values())) for cells, picked in rows
    )
    whole = tag("table", tag("thead", head), tag("tbody", body))
    return tag("div.rows", whole, tabindex=0, role="group", aria_label=title)


def _cell(content: Content, kind: str) -> Markup:
    return tag("th.who", content, scope="row") if kind == "who" else tag(f"td.{kind}", content)


def swatch(player_id: int) -> Markup:
    return tag("i.swatch", style=f"background:{player_colour(player_id)}")


def player_link(scope: Scope, player_id: int, below: Content = None) -> Markup:
    name = tag("span", tag("bdi", scope.name(player_id)), below)
    return link(scope.link("player", player=player_id), swatch(player_id), name, kind="player")


def arrow(change: int, unit: str) -> Markup | None:
    word, mark = ("up", "▲") if change > 0 else ("down", "▼")
    spoken = f"{word} {counted(abs(change), unit)}"
    return tag(f"span.move.{word}", mark, abs(change), role="img", aria_label=spoken) if change else None


def pips(places: Sequence[int]) -> Markup | None:
    marks = (tag("i.pip.won" if place == 1 else "i.pip", place) for place in places)
    return tag("span.pips", marks, role="img", aria_label=", ".join(map(ordinal, places))) if places else None


def short_day(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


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


def download(scope: Scope, what: str, rows: Callable[[], Iterable[Iterable[object]]]) -> None:
    """The whole of a table, whatever page is on show. It is made only when asked for."""
    st.download_button(
        f"Download {what}",
        lambda: csv_bytes(rows()),
        f"{'demo-' if scope.address.club else ''}{scope.game.kind}-{what.replace(' ', '-')}.csv",
        "text/csv",
        key=f"standings-download-{what}",
        on_click="ignore",
        icon=":material/download:",
        type="tertiary",
    )
