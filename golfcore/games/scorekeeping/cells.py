"""How a game's hands are written in a spreadsheet."""

import re
from abc import ABC, abstractmethod

from golfcore.games.scorekeeping.entries import Entry, HouseRules


class SheetCells(ABC):
    """Any game's cell may hold a whole number; this is for the rest. Text arrives in lower case."""

    spellings: str  # a pattern for the game's name
    example: str  # what else a cell may hold, for an error message
    hand: re.Pattern[str] | None = None  # a hand in notation, and then any total stated beside it

    @abstractmethod
    def read_sum(self, terms: list[int]) -> Entry:
        """What numbers such as `3+1+10+2` mean."""

    def read_penalty(self, text: str) -> str:
        """The penalty meant by a cell with a word such as DQ in it."""
        return "DQ"

    def behind_penalty(self, entry: Entry, rules: HouseRules) -> Entry:
        """The entry without any strokes that a sheet added for its penalty."""
        return entry

    def face_value(self, cards: str) -> int:
        """What the cards add up to, which a sheet may show beside a hand that scored something else."""
        return sum(map(int, re.findall(r"\d+", cards)))

    def write(self, entry: Entry) -> str:
        """What an entry holds beyond its strokes, in words that are read back the same."""
        return entry.cards or ""
