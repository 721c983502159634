"""Six-card Golf, as it plugs in."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from golfcore.errors import InvalidEntry
from golfcore.games.scorekeeping.cells import SheetCells
from golfcore.games.scorekeeping.entries import COUNTBACK, Entry
from golfcore.games.scorekeeping.game import TableGame
from golfcore.games.scorekeeping.stats import Best, Stats, Tile
from golfcore.games.six_card_golf import scoring

_RANK = r"(?:10|[2-9atjqk*])"
_MISSED = 30


class _Cells(SheetCells):
    spellings = r"(?:six|6)[\W_]*cards?(?:[\W_]*golf)?"
    example = "or a hand such as K 5 7 K 3 9"
    # Fewer than four could be someone's initials, and numbers joined only by + are a sum.
    hand = re.compile(
        rf"(?![\d\s]*\+[\d\s+=]*$)({_RANK}(?:[\s,+]+{_RANK}){{3,}})(?:\s*=\s*(-?[0-9]{{1,9}}))?"
    )

    def read_sum(self, terms: list[int]) -> Entry:
        ranks = list(map(str, terms))
        could_be_cards = len(ranks) == 2 * scoring.COLUMNS and set(ranks) <= scoring.VALUES.keys()
        if could_be_cards and (as_cards := scoring.score_hand(" ".join(ranks))) != sum(terms):
            raise InvalidEntry(
                f"This makes {sum(terms)} as a sum and {as_cards} as cards. "
                "Write the score, or the cards with spaces."
            )
        return Entry(total=sum(terms))

    def face_value(self, cards: str) -> int:
        return scoring.score_hand(cards)


class _Stats(Stats):
    records = (Best("best_hole", "Lowest hole", "The fewest strokes in a hole", low=True, any_length=True),)

    def of_player(self, counts: Mapping[str, int], holes: Mapping[int, int]) -> Iterator[Tile]:
        clean, played = sum(count for strokes, count in holes.items() if strokes <= 0), sum(holes.values())
        yield Tile("Zero or better", f"{clean:,}", f"{clean / played:.0%} of holes")


GAME = TableGame(
    kind="six-card-golf",
    title="Six-card Golf",
    rules_text=Path(__file__).with_name("rules.md"),
    house_rules=(scoring.JOKERS, scoring.TO_100, COUNTBACK),
    check_entry=scoring.check_entry,
    score_entries=scoring.score_entries,
    score_range=scoring.score_range,
    missed_hole=Entry(total=_MISSED),
    missed_words=str(_MISSED),
    scorecard_key="* missed hole",
    keypad={"values": list(scoring.VALUES.items())},
    cells=_Cells(),
    stats=_Stats(),
)
