"""What the user can say about a sheet that the sheet does not say itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from golfcore.store.imports.batches import IfChanged


@dataclass(frozen=True)
class Choices:
    kind: str | None = None  # for games that are not named
    day: date | None = None  # for games that have no date
    day_first: bool | None = None
    encoding: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)  # a heading, label or place, and its meaning
    names: Mapping[str, str] = field(default_factory=dict)  # a name in the sheet, and the player meant
    skipped_tabs: frozenset[str] = frozenset()
    if_changed: IfChanged | None = None
    zeros: str | None = None  # "scores" or "blanks", for those that may mean "did not play"
    rows: str | None = None  # "holes" or "games", for rows that nothing numbers
    running: str | None = None  # "yes" or "no": whether the numbers are totals so far
    language: str | None = None  # of months' names
    own_games: Mapping[str, str] = field(default_factory=dict)  # the club's definitions, by kind
    usually_day_first: bool | None = None  # what the club said last time; the sheet's own dates overrule it
