"""The small pieces of HTML that standings are made of. web/standings/ has their styles."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from markupsafe import Markup

from golfcore.display.players import player_colour
from golfcore.tags import Content, tag
from golfcore.wording import counted, ordinal

_MISSED_NIGHT = tag("td.night", "–")  # drawn once, since a big league's table has thousands


def heading(title: str, how: str = "", beside: Content = None) -> Markup:
    words = tag("h2", title) + note(how)
    return tag("div.top", tag("div", words), beside) if beside else words


def note(text: str) -> Markup:
    return tag("p.how", text) if text else Markup()


def anchor(href: str | None, *content: Content, kind: str = "", spoken: str | None = None) -> Markup:
    """A link, or only its content where there is nowhere to go."""
    if href is None:
        return tag(f"span.{kind}", content)
    return tag(f"a.{kind}", content, href=href, aria_label=spoken)


def player_label(player_id: int, name: str, below: str = "", href: str | None = None) -> Markup:
    words = tag("span", tag("bdi", name), tag("small", below) if below else None)
    return anchor(href, swatch(player_id), words, kind="player")


@dataclass(frozen=True)
class Listing:
    """A titled table. Only the rows on show are drawn, since a club may have thousands of players."""

    title: str
    how: str
    columns: dict[str, str]  # each heading's class; that of class "who" heads its row
    keys: Sequence[Any]  # one for each row, such as a player's id
    cells: Callable[[Any], Iterable[Content]]  # from a key
    small_print: str = ""

    def row(self, key: Any, *, picked: bool = False) -> Markup:
        return tag("tr.picked" if picked else "tr", map(_cell, self.cells(key), self.columns.values()))

    def table(self, rows: Iterable[Markup], label: str = "") -> Markup:
        head = tag("tr", (tag(f"th.{kind}", text, scope="col") for text, kind in self.columns.items()))
        whole = tag("table", tag("thead", head), tag("tbody", rows))
        return tag("div.rows", whole, tabindex=0, role="group", aria_label=label or self.title)

    def whole(self, *picked: Any) -> Markup:
        rows = (self.row(key, picked=key in picked) for key in self.keys)
        return heading(self.title, self.how) + self.table(rows)


def _cell(content: Content, kind: str) -> Markup:
    if kind == "night" and content is None:
        return _MISSED_NIGHT
    return tag("th.who", content, scope="row") if kind == "who" else tag(f"td.{kind}", content)


def swatch(player_id: int) -> Markup:
    return tag("i.swatch", style=f"background:{player_colour(player_id)}")


def arrow(change: int, unit: str) -> Markup | None:
    word = "up" if change > 0 else "down"
    mark = "▲" if change > 0 else "▼"
    spoken = f"{word} {counted(abs(change), unit)}"
    return tag(f"span.move.{word}", mark, abs(change), role="img", aria_label=spoken) if change else None


def pips(places: Sequence[int]) -> Markup | None:
    marks = (tag("i.pip.won" if place == 1 else "i.pip", place) for place in places)
    return tag("span.pips", marks, role="img", aria_label=", ".join(map(ordinal, places))) if places else None


def short_day(day: date) -> str:
    return f"{day.day} {day:%b %Y}"
