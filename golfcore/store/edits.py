"""Saving a form without undoing what another phone saved while it was open."""

import json
from dataclasses import fields, is_dataclass, replace
from datetime import date
from typing import Any, TypeVar
from zoneinfo import ZoneInfo

from golfcore.clock import day_label
from golfcore.errors import InvalidEntry
from golfcore.wording import listed

Value = TypeVar("Value")

# What the forms call the fields whose own names would mean nothing.
_LABELS = {
    "kind": "game",
    "definition": "game’s rules",
    "zone": "time zone",
    "merit_games": "best games counted",
    "best_of": "number that count",
    "cut_after": "game before the cut",
    "sittings": "number of games",
    "cut_to": "players who make the cut",
    "every": "time between nights",
    "lead_in": "first night",
}


class Clash(InvalidEntry):
    """Two phones changed one field. To insist, save again with `seen` as what was shown."""

    def __init__(self, changes: list[str], seen: object) -> None:
        super().__init__(
            f"Nothing is saved yet, because another phone has just changed {listed(changes)}. "
            "Save again to put yours in its place."
        )
        self.seen = seen


def with_edits(current: Value, shown: Value, typed: Value) -> Value:
    """`current`, with only the fields that were changed between `shown` and `typed`."""
    clashes: list[str] = []

    def merged(name: str, *versions: Any) -> tuple[Any, Any]:
        """The value to save, and the one that this phone has now been told of."""
        now, before, mine = versions
        if all(map(is_dataclass, versions)):
            names = [field.name for field in fields(now)]
            pairs = {name: merged(name, *(getattr(each, name) for each in versions)) for name in names}
            return (
                replace(now, **{name: saved for name, (saved, _) in pairs.items()}),
                replace(before, **{name: seen for name, (_, seen) in pairs.items()}),
            )
        if _is_same(before, mine):
            return now, before
        if not (_is_same(now, before) or _is_same(now, mine)):
            clashes.append(_in_words(name, now))
        return mine, now

    saved, seen = merged("", current, shown, typed)
    if clashes:
        raise Clash(clashes, seen)
    return saved  # type: ignore[no-any-return]


def _is_same(one: object, other: object) -> bool:
    """As JSON, because a stored tuple comes back as a list."""
    return json.dumps(one, default=repr) == json.dumps(other, default=repr)


def _in_words(name: str, value: object) -> str:
    field = "the " + _LABELS.get(name, name.replace("_", " "))
    if isinstance(value, date):
        return f"{field} to {day_label(value)}"
    is_readable = isinstance(value, str | int | ZoneInfo) and name not in ("kind", "definition", "lead_in")
    return f"{field} to “{value}”" if is_readable else field
