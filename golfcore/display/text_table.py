"""Columns lined up for a terminal."""

import unicodedata
from collections.abc import Sequence


def text_table(rows: Sequence[Sequence[str]], words_in: int) -> str:
    """Figures go to the right, and the one column of words to the left."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    to_left = [at == words_in for at in range(len(widths))]
    return "\n".join("  ".join(map(_padded, row, widths, to_left)).rstrip() for row in rows)


def _padded(text: str, width: int, to_left: bool) -> str:
    padding = " " * (width - _width(text))
    return text + padding if to_left else padding + text


def _width(text: str) -> int:
    """In a terminal's columns, where an accent takes none and a Chinese character two."""
    letters = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)
