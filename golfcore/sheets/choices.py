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
    columns: Mapping[str, str] = field(default_factory=dict)  # a heading, and the heading to read it as
    names: Mapping[str, str] = field(default_factory=dict)  # a name in the sheet, and the player meant
    skipped_tabs: frozenset[str] = frozenset()
    if_changed: IfChanged | None = None
