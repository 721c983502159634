"""The HTML that the tabs are made of. Parameters named `text`, `title` and `how` are escaped here."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import date
from html import escape
from typing import TypeVar

import streamlit as st

from golfcore.sheets.safe_csv import csv_bytes
from golfcore.ui.charts import player_colour
from golfcore.ui.standings.address import Address
from golfcore.ui.standings.scope import Scope
from golfcore.wording import counted, ordinal

Row = TypeVar("Row")

ROWS_A_PAGE = 25


def show(*html: str) -> None:
    st.html(f'<div class="standings">{"".join(html)}</div>')


def tag(name: str, html: str, classes: str = "") -> str:
    return f'<{name} class="{classes}">{html}</{name}>' if classes else f"<{name}>{html}</{name}>"


def link(to: Address, html: str, classes: str = "", *, spoken: str = "", current: bool = False) -> str:
    label = f' aria-label="{escape(spoken)}"' if spoken else ""
    here = ' aria-current="true"' if current else ""
    return f'<a href="{escape(to.href())}" class="{classes}"{label}{here}>{html}</a>'


def switch(label: str, choices: Iterable[tuple[str, Address, bool]], classes: str) -> str:
    """A row of links, each (text, address, whether it is the one on show)."""
    links = "".join(link(to, escape(text), current=current) for text, to, current in choices)
    return f'<nav class="{classes}" aria-label="{label}">{links}</nav>'


def heading(title: str, how: str = "") -> str:
    return tag("h2", escape(title)) + note(how)


def note(text: str) -> str:
    return tag("p", escape(text), "how") if text else ""


def empty(title: str, text: str, *buttons: str) -> str:
    return tag("div", heading(title, text) + tag("div", "".join(buttons), "buttons"), "empty")


def tile(title: str, figure: str, how: str, to: Address) -> str:
    parts = zip((title, figure, how), ("label", "figure", "how"), strict=True)
    return link(to, "".join(tag("span", escape(text), classes) for text, classes in parts), "tile")


def table(title: str, columns: dict[str, str], rows: Iterable[tuple[Sequence[str], bool]]) -> str:
    """`columns` maps headings to classes; that of class "who" heads its row. A row is (cells, picked out)."""
    head = "".join(f'<th scope="col" class="{kind}">{escape(text)}</th>' for text, kind in columns.items())
    body = "".join(
        tag("tr", "".join(map(_cell, cells, columns.values())), "picked" * picked) for cells, picked in rows
    )
    return (
        f'<div class="rows" tabindex="0" role="group" aria-label="{escape(title)}">'
        f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def _cell(html: str, kind: str) -> str:
    return f'<th scope="row" class="who">{html}</th>' if kind == "who" else tag("td", html, kind)


def swatch(player_id: int) -> str:
    return f'<i class="swatch" style="background:{player_colour(player_id)}"></i>'


def player_link(scope: Scope, player_id: int, below: str = "") -> str:
    name = tag("span", tag("bdi", escape(scope.name(player_id))) + below)
    return link(scope.link("player", player=player_id), swatch(player_id) + name, "player")


def arrow(change: int, unit: str) -> str:
    if not change:
        return ""
    word, mark = ("up", "▲") if change > 0 else ("down", "▼")
    spoken = f"{word} {counted(abs(change), unit)}"
    return f'<span class="move {word}" role="img" aria-label="{spoken}">{mark}{abs(change)}</span>'


def pips(places: Sequence[int]) -> str:
    marks = "".join(tag("i", str(place), "pip won" if place == 1 else "pip") for place in places)
    spoken = ", ".join(map(ordinal, places))
    return f'<span class="pips" role="img" aria-label="{spoken}">{marks}</span>' if places else ""


def short_day(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def pager(address: Address, count: int, size: int = ROWS_A_PAGE) -> tuple[int, str]:
    """Where the page on show starts, and the links to its neighbours."""
    pages = max(1, -(-count // size))
    page = min(address.page or 1, pages)
    start = (page - 1) * size
    if pages == 1:
        return start, ""
    before, after = (
        link(replace(address, page=number), text, "button") if 1 <= number <= pages else "<span></span>"
        for text, number in (("Previous", page - 1), ("Next", page + 1))
    )
    where = tag("span", f"{start + 1:,}–{min(start + size, count):,} of {count:,}")
    return start, f'<nav class="pager" aria-label="Pages">{before}{where}{after}</nav>'


def page_of(
    rows: Sequence[Row], address: Address, is_picked: Callable[[Row], bool] = lambda _: False
) -> tuple[list[Row], str]:
    """A page of rows and its pager. The chosen player's row is on every page."""
    start, links = pager(address, len(rows))
    return [row for n, row in enumerate(rows) if start <= n < start + ROWS_A_PAGE or is_picked(row)], links


def download(scope: Scope, what: str, rows: Callable[[], Iterable[Iterable[object]]]) -> None:
    """The whole of a table, whatever page is on show. It is made only when asked for."""
    st.download_button(
        f"Download {what}",
        lambda: csv_bytes(rows()),
        f"{'demo-' * bool(scope.address.club)}{scope.game.kind}-{what.replace(' ', '-')}.csv",
        "text/csv",
        key=f"standings-download-{what}",
        on_click="ignore",
        icon=":material/download:",
        type="tertiary",
    )
