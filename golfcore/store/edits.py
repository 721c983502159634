"""Saving a form without undoing what another phone saved while it was open."""

import json
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

Value = TypeVar("Value")


def with_edits(current: Value, shown: Value, typed: Value) -> Value:
    """`current`, with only the fields that were changed between `shown` and `typed`."""
    versions: tuple[Any, ...] = current, shown, typed
    if all(map(is_dataclass, versions)):
        names = [field.name for field in fields(versions[0])]
        edited = {name: with_edits(*(getattr(each, name) for each in versions)) for name in names}
        return replace(versions[0], **edited)  # type: ignore[no-any-return]
    # As JSON, because a stored tuple comes back as a list.
    return current if json.dumps(shown, default=repr) == json.dumps(typed, default=repr) else typed
