"""The URL of Standings, which holds all of the page's state."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Any
from urllib.parse import urlencode

from golfcore.club.explore import SPLITS, measures_of
from golfcore.club.periods import Span
from golfcore.games.registry import TABLE_GAMES
from golfcore.games.solitaire.game import LENGTHS

SOLITAIRE = "solitaire"
VIEWS = {
    "merit": "Table",
    "ratings": "Ratings",
    "rivals": "Rivals",
    "records": "Records",
    "games": "Games",
    "player": "Profile",
    "explore": "Explore",
}
TABS = {
    "Table": ["merit"],
    "Players": ["player", "ratings", "rivals"],
    "Games": ["games"],
    "Stats": ["records", "explore"],
}
ONLY = {
    "wins": "Wins",
    "merit": "Counting for merit",
    "handicap": "Behind the handicap",
    **{each.key: each.label for game in TABLE_GAMES.values() for each in game.stats.filters},
    "void": "Void games",
}
ALL = "all"
EARLIEST_DAY, LATEST_DAY = date(1900, 1, 1), date(2200, 12, 31)
MOST_SEARCH = 100
_BOARDS = [f"{holes}{dealing}" for dealing in ("", "-clearable") for holes in LENGTHS]
_NAMED = {"first_day": "from", "last_day": "to", "text": "q", "game_id": "id"}
_FILTERS = ("club", "game", "season", "first_day", "last_day", "player")


@dataclass(frozen=True)
class Address:
    # The filters, which every link keeps.
    club: str | None = None
    game: str | None = None
    season: int | str | None = None  # an id, or ALL
    first_day: date | None = None
    last_day: date | None = None
    player: int | None = None
    # The tab, and what belongs to it alone.
    view: str | None = None
    versus: int | None = None
    only: str | None = None
    text: str | None = None
    game_id: int | None = None
    chart: str | None = None
    page: int | None = None
    # Explore's question.
    measure: str | None = None
    by: str | None = None
    par: int | None = None
    hole: int | None = None
    course: str | None = None
    seat: int | None = None
    # Solitaire's tables: each size's length, such as 9 or 3-clearable, and the daily's day.
    mini: str | None = None
    biggy: str | None = None
    day: date | None = None

    def filters(self) -> "Address":
        return Address(**{name: getattr(self, name) for name in _FILTERS})

    def query(self) -> dict[str, str]:
        return {_NAMED.get(name, name): str(value) for name, value in vars(self).items() if value}

    def href(self) -> str:
        return f"?{urlencode(self.query())}"


def naming(span: Span, address: Address) -> Address:
    """The address with its season spelled out, so that it means the same once a new season has begun."""
    if address.first_day or address.last_day:
        return address
    return replace(address, season=span.season.id if span.season else ALL)


def parse_address(query: Mapping[str, str], kinds: Collection[str]) -> tuple[Address, list[str]]:
    """The address, and a sentence for each part that had to be left out."""
    values: dict[str, Any] = {}
    problems = []
    for name, read in (_READERS | {"game": _one_of(kinds)}).items():
        key = _NAMED.get(name, name)
        if text := query.get(key):
            try:
                values[name] = read(text)
            except ValueError as error:
                problems.append(f"The link's “{key}={text[:40]}” was ignored: it should be {error}.")
    return Address(**values), problems


def _one_of(choices: Collection[str]) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text not in choices:
            raise ValueError(" or ".join(choices))
        return text

    return read


def _number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 9 and int(text)):
        raise ValueError("a whole number from 1 to 999,999,999")
    return int(text)


def _day(text: str) -> date:
    try:
        return min(max(date.fromisoformat(text), EARLIEST_DAY), LATEST_DAY)
    except ValueError:
        raise ValueError("a date such as 2026-03-31") from None


_READERS: dict[str, Callable[[str], Any]] = {
    "club": _one_of(["demo"]),
    "season": lambda text: ALL if text == ALL else _number(text),
    "first_day": _day,
    "last_day": _day,
    "player": _number,
    "view": _one_of(VIEWS),
    "versus": _number,
    "only": _one_of(ONLY),
    "text": lambda text: text[:MOST_SEARCH],
    "game_id": _number,
    "chart": _one_of(["place"]),
    "page": _number,
    "measure": _one_of({key: None for game in TABLE_GAMES.values() for key in measures_of(game)}),
    "by": _one_of(SPLITS),
    "par": _number,
    "hole": _number,
    "course": lambda text: text[:MOST_SEARCH],
    "seat": _number,
    "mini": _one_of(_BOARDS),
    "biggy": _one_of(_BOARDS),
    "day": _day,
}
