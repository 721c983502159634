"""Scoring a round of Hole in 1: four cards, a total, or a penalty."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from golfcore.errors import InvalidEntry
from golfcore.games.scorekeeping.entries import Entry, Fact, HouseRule, HouseRules, Score

KIND, TITLE = "hole-in-1", "Hole in 1"
HAND_SIZE = 4
CARD_VALUES = range(1, 11)
LOWEST_HAND = HAND_SIZE * CARD_VALUES[0]
HIGHEST_HAND = HAND_SIZE * CARD_VALUES[-1]
PENALTY = 40

LOOKED, PEEKED, UNSTATED = "looked", "peeked", "unstated"
PENALTIES = {
    LOOKED: "Penalty: looked at the near cards again",
    PEEKED: "Penalty: peeked at the far cards",
    UNSTATED: "Penalty",  # old sheets say only DQ
}
PENALTY_ADDS = HouseRule("penalty_adds", "A penalty adds 40 to the hand, instead of replacing it")
FORE = Fact("fore_seat", "FORE", "FORE", mark="F", deed="called FORE")
DECK_RAN_OUT = Fact("deck_ran_out", "deck ran out", "Pile ran out")
_plain_score = lru_cache(Score)  # an import scores the same few totals a million times


def score_hand(cards: Iterable[int]) -> int:
    """The sum of four cards, each from 1 to 10."""
    hand = list(cards)
    for card in hand:
        if isinstance(card, bool) or not isinstance(card, int) or card not in CARD_VALUES:
            raise InvalidEntry(f"There is no card {card!r}: cards run from 1 to 10.")
    if len(hand) != HAND_SIZE:
        raise InvalidEntry(f"A hand has {HAND_SIZE} cards, not {len(hand)}.")
    return sum(hand)


def parse_cards(text: str) -> list[int]:
    words = [word for word in re.split(r"[\s,+]+", text) if word]
    for word in words:
        if not re.fullmatch(r"[0-9]{1,9}", word):
            raise InvalidEntry(f"There is no card “{word}”: cards run from 1 to 10.")
    return [int(word) for word in words]


def check_entry(entry: Entry, par: int | None, rules: HouseRules) -> Entry:
    if entry.penalty is not None and entry.penalty not in PENALTIES:
        raise InvalidEntry(f"Hole in 1 has no penalty called “{entry.penalty}”.")
    if entry.cards is not None:
        cards = parse_cards(entry.cards)
        hand = score_hand(cards)
        if entry.total not in (None, hand):
            raise InvalidEntry(f"The cards add up to {hand}, not {entry.total}.")
        return Entry(cards=" ".join(map(str, cards)), penalty=entry.penalty)
    if entry.total is not None:
        if not LOWEST_HAND <= entry.total <= HIGHEST_HAND:
            raise InvalidEntry(
                f"A total of {entry.total} is impossible: four cards make {LOWEST_HAND} to {HIGHEST_HAND}."
            )
    elif entry.penalty is None:
        raise InvalidEntry("Enter four cards, a total or a penalty.")
    elif rules.get(PENALTY_ADDS.key):
        raise InvalidEntry("At this table a penalty is added to the hand, so enter the hand as well.")
    return entry


def score_entries(entries: Mapping[int, Entry], par: int | None, rules: HouseRules) -> dict[int, Score]:
    return {seat: _score_entry(entry, rules) for seat, entry in entries.items()}


def _score_entry(entry: Entry, rules: HouseRules) -> Score:
    hand = sum(map(int, entry.cards.split())) if entry.cards else entry.total or 0
    if entry.penalty is None:
        return _plain_score(hand)
    strokes = PENALTY + hand if rules.get(PENALTY_ADDS.key) else PENALTY
    return Score(strokes, can_win=False, note=PENALTIES[entry.penalty])


def score_range(par: int | None, rules: HouseRules) -> tuple[int, int]:
    return LOWEST_HAND, PENALTY + HIGHEST_HAND if rules.get(PENALTY_ADDS.key) else HIGHEST_HAND
