"""Headings that the user has mapped to others."""

from collections.abc import Mapping

from golfcore.sheets.findings import column_letters


class Meanings:
    """The user's word on what some headings mean."""

    def __init__(self, columns: Mapping[str, str]) -> None:
        self._meant = {self._key(heading): meaning for heading, meaning in columns.items()}

    @staticmethod
    def _key(heading: str) -> str:
        return " ".join(heading.casefold().split())

    def of(self, text: str) -> str:
        return self._meant.get(self._key(text), text) if self._meant else text

    def of_column(self, text: str, column: int) -> str:
        return self.of(text) if text else self._meant.get(self._key(unheaded(column)), "")


def unheaded(column: int) -> str:
    return f"column {column_letters(column)}"
