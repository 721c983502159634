"""Scoring a hole of Six-card Golf, from its notation: `K 5 7 K 3 9`."""

import re
from collections.abc import Mapping
from functools import lru_cache

from golfcore.errors import InvalidEntry
from golfcore.games.scorekeeping.entries import Entry, HouseRule, HouseRules, Score
from golfcore.wording import number

JOKER = "*"
VALUES = {"A": 1, "2": -2, **{str(pips): pips for pips in range(3, 11)}, "J": 10, "Q": 10, "K": 0, JOKER: -2}
COLUMNS = 3
_COLUMN = {
    top: {under: 0 if top == under else VALUES[top] + VALUES[under] for under in VALUES} for top in VALUES
}
JOKERS = HouseRule("jokers", "Jokers are in, at −2 each")
TO_100 = HouseRule("to_100", "End sooner, after the hole on which someone reaches 100", ends_at=100)


def parse_hand(text: str) -> list[str]:
    if not isinstance(text, str):
        raise InvalidEntry(f"A hand is text such as “K 5 7 K 3 9”, not {text!r}.")
    ranks = []
    for word in filter(None, re.split(r"[\s,+]+", text)):
        ranks.append("10" if word.upper() == "T" else word.upper())
        if ranks[-1] not in VALUES:
            raise InvalidEntry(
                f"There is no card “{word}”: write A, 2 to 10, J, Q or K, with spaces between."
            )
    if len(ranks) != 2 * COLUMNS:
        raise InvalidEntry(f"A hand has 6 cards, not {len(ranks)}.")
    return ranks


def score_hand(hand: str) -> int:
    """The top row and then the bottom row. Two of one rank in a column score 0."""
    return score_stored(" ".join(parse_hand(hand)))


def score_stored(hand: str) -> int:
    """A hand that has been checked, as it is stored."""
    a, b, c, under_a, under_b, under_c = hand.split()
    return _COLUMN[a][under_a] + _COLUMN[b][under_b] + _COLUMN[c][under_c]


def check_entry(entry: Entry, par: int | None, rules: HouseRules) -> Entry:
    if entry.penalty is not None:
        raise InvalidEntry("Six-card Golf has no penalties. Enter the cards or a total.")
    if entry.cards is not None:
        ranks, strokes = parse_hand(entry.cards), score_hand(entry.cards)
        if JOKER in ranks and not rules.get(JOKERS.key):
            raise InvalidEntry("This game is played without Jokers: they need the house rule “jokers”.")
        if entry.total is not None and entry.total != strokes:
            raise InvalidEntry(f"The cards score {number(strokes)}, not {number(entry.total)}.")
        return Entry(cards=" ".join(ranks))
    if entry.total is None:
        raise InvalidEntry("Enter six cards or a total.")
    least, most = score_range(par, rules)
    if not least <= entry.total <= most:
        raise InvalidEntry(
            f"A total of {number(entry.total, 'd')} is impossible: six cards make {number(least)} to {most}."
        )
    return entry


def score_entries(entries: Mapping[int, Entry], par: int | None, rules: HouseRules) -> dict[int, Score]:
    return {seat: _score(entry) for seat, entry in entries.items()}


@lru_cache(maxsize=4096)  # a live game is scored afresh after every entry
def _score(entry: Entry) -> Score:
    return Score(score_hand(entry.cards) if entry.cards else entry.total or 0)


def score_range(par: int | None, rules: HouseRules) -> tuple[int, int]:
    # The best column is a 2 over a King, or over a Joker.
    return COLUMNS * (-4 if rules.get(JOKERS.key) else -2), COLUMNS * 20
