"""Drives and Putts, as it plugs in."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from golfcore.errors import InvalidEntry
from golfcore.games.drives_and_putts import scoring
from golfcore.games.drives_and_putts.cards import DECK_COUNTS, NAMES, SHOT_VALUES
from golfcore.games.drives_and_putts.practice import PRACTICE
from golfcore.games.scorekeeping.cells import SheetCells
from golfcore.games.scorekeeping.entries import COUNTBACK, Entry
from golfcore.games.scorekeeping.game import TableGame, Tuning
from golfcore.games.scorekeeping.stats import Best, Filter, Rate, Stats, Tile

_CARD = r"(?:[a-z]{1,3}-?[0-9]{1,9}|ps)"


class _Cells(SheetCells):
    spellings = r"drives?[\W_]*(?:and|n|amp)?[\W_]*putt?s?|d\s*(?:&|\+|and|n|/)\s*p"
    example = "a hand such as D1 FW2 P1 PS0, or DQ"
    hand = re.compile(rf"({_CARD}(?:[\s,+]+{_CARD})+)(?:\s*=\s*([0-9]{{1,9}}))?")

    def read_sum(self, terms: list[int]) -> Entry:
        if max(terms) > SHOT_VALUES[-1]:
            raise InvalidEntry(f"Shot values run from 0 to {SHOT_VALUES[-1]}, and not to {max(terms)}.")
        return Entry(total=sum(terms))

    def read_penalty(self, text: str) -> str:
        # Another game's penalty is passed on, to be refused by name.
        return next((word for word in ("looked", "peeked") if word in text), scoring.PICKED_UP)

    def write(self, entry: Entry) -> str:
        return entry.cards or ("picked up" if entry.penalty else "")


class _Stats(Stats):
    counts = {"hands": ("checked",), "playable_hands": ("checked", "playable")}
    filters = (Filter("pick-ups", "With a pick-up", "hands", more_than="playable_hands"),)
    records = (
        Best("under_par", "Most birdies or better", "Holes under par"),
        Best("to_par", "Best to par", "Total strokes less par", low=True),
    )
    rates = (Rate("playable", "Playable hands", "playable", among="checked"),)

    def of_player(self, counts: Mapping[str, int], holes: Mapping[int, int]) -> Iterator[Tile]:
        if hands := counts["hands"]:
            how = f"{counts['playable_hands']:,} of the {hands:,} checked made the minimum"
            yield Tile("Playable hands", f"{counts['playable_hands'] / hands:.0%}", how, "pick-ups")


GAME = TableGame(
    kind=scoring.KIND,
    title=scoring.TITLE,
    script=scoring.KIND,
    rules_text=Path(__file__).with_name("rules.md"),
    max_players=scoring.MAX_PLAYERS,
    max_holes=18,
    has_par=True,
    house_rules=(scoring.QUADRUPLE_PICKUP, COUNTBACK),
    check_entry=scoring.check_entry,
    score_entries=scoring.score_entries,
    score_range=scoring.score_range,
    hands_compete=True,
    missed_hole=Entry(penalty=scoring.PICKED_UP),
    missed_words="a pick-up",
    scorecard_key="○ under par · □ over par · shaded: won the hole · "
    "* picked up, so worse than any playable hand",
    keypad={"names": NAMES, "counts": DECK_COUNTS, "minimum": scoring.MINIMUM},
    cells=_Cells(),
    stats=_Stats(),
    tuning=Tuning(sigma=130),
    practice=PRACTICE,
)
GAMES = [GAME]
