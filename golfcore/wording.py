"""Numbers and lists as a sentence says them."""

from collections.abc import Sequence

_NAMED = 3


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def number(value: float, style: str = ",") -> str:
    """With a true minus sign."""
    return f"{value:{style}}".replace("-", "−")


def listed(words: Sequence[str], joiner: str = "and") -> str:
    """A, B and C."""
    return f" {joiner} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def few_names(names: Sequence[str]) -> str:
    """Ann; Ann and Bo; Ann, Bo and Cy; Ann, Bo and 2 others."""
    if len(names) > _NAMED:
        names = [*names[: _NAMED - 1], f"{len(names) - _NAMED + 1:,} others"]
    return listed(names)


def numbered_repeats(labels: Sequence[str]) -> list[str]:
    """A, B and A (2)."""
    repeats = (labels[:at].count(label) for at, label in enumerate(labels))
    return [f"{label} ({n + 1})" if n else label for label, n in zip(labels, repeats, strict=True)]


def ordinal(place: int) -> str:
    ending = "th" if 10 < place % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"
