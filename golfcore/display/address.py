"""The URL of Standings, which holds all of the page's state."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any, get_args
from urllib.parse import urlencode

from golfcore.club.explore import SPLITS, measures_of
from golfcore.club.periods import Season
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
    "merit": "Their best games",
    "handicap": "Used for the handicap",
    **{each.key: each.label for game in TABLE_GAMES.values() for each in game.stats.filters},
    "void": "Void games",
}
ALL = "all"
EARLIEST_DAY, LATEST_DAY = date(1900, 1, 1), date(2200, 12, 31)
MOST_SEARCH = 100
_MEASURES = {key: None for game in TABLE_GAMES.values() for key in measures_of(game)}
_NAMED = {"first_day": "from", "last_day": "to", "text": "q", "game_id": "id"}
_FILTERS = ("club", "game", "season", "first_day", "last_day", "player")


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


# Each part's type names the function that reads it from a link.
_Number = Annotated[int | None, _number]
_Day = Annotated[date | None, _day]
_Words = Annotated[str | None, lambda text: text[:MOST_SEARCH]]
_Board = Annotated[str | None, _one_of([f"{n}{dealing}" for dealing in ("", "-clearable") for n in LENGTHS])]


@dataclass(frozen=True)
class Address:
    # The filters, which every link keeps.
    club: Annotated[str | None, _one_of(["demo"])] = None
    game: str | None = None  # the club says which there are
    season: Annotated[int | str | None, lambda text: ALL if text == ALL else _number(text)] = None
    first_day: _Day = None
    last_day: _Day = None
    player: _Number = None
    # The tab, and what belongs to it alone.
    view: Annotated[str | None, _one_of(VIEWS)] = None
    versus: _Number = None
    only: Annotated[str | None, _one_of(ONLY)] = None
    text: _Words = None
    game_id: _Number = None
    chart: Annotated[str | None, _one_of(["place"])] = None
    page: _Number = None
    # Explore's question.
    measure: Annotated[str | None, _one_of(_MEASURES)] = None
    by: Annotated[str | None, _one_of(SPLITS)] = None
    par: _Number = None
    hole: _Number = None
    course: _Words = None
    seat: _Number = None
    # Solitaire's tables: each size's length, such as 9 or 3-clearable, and the daily's day.
    mini: _Board = None
    biggy: _Board = None
    day: _Day = None

    def but(self, **changes: Any) -> "Address":
        return Address(**vars(self) | changes)

    def to(self, view: str | None, **changes: Any) -> "Address":
        """Another tab, with the same filters but for `changes`."""
        return Address(**{name: getattr(self, name) for name in _FILTERS} | changes, view=view)

    def query(self) -> dict[str, str]:
        return {_NAMED.get(name, name): str(value) for name, value in vars(self).items() if value}

    def href(self) -> str:
        return f"?{urlencode(self.query())}"


def during(season: Season | None) -> dict[str, Any]:
    """The parts of an address that choose a season, or else all time."""
    return {"season": season.id if season else ALL, "first_day": None, "last_day": None}


def parse_address(query: Mapping[str, str], kinds: Collection[str]) -> tuple[Address, list[str]]:
    """The address, and a sentence for each part that had to be left out."""
    values: dict[str, Any] = {}
    problems = []
    for name, annotation in Address.__annotations__.items():
        key = _NAMED.get(name, name)
        if text := query.get(key):
            read = _one_of(kinds) if name == "game" else get_args(annotation)[1]
            try:
                values[name] = read(text)
            except ValueError as error:
                problems.append(f"The link's “{key}={text[:40]}” was ignored: it should be {error}.")
    return Address(**values), problems
