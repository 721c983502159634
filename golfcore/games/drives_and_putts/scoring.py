"""Checking a hand of Drives and Putts, and scoring a hole."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic

from golfcore.errors import InvalidEntry
from golfcore.games.drives_and_putts.cards import (
    NAMES,
    SHOT_VALUES,
    WILD,
    Card,
    check_deck_limits,
    notation,
    parse_cards,
)
from golfcore.games.scorekeeping.entries import Entry, HouseRule, HouseRules, Score, Who, lowest

KIND, TITLE = "drives-and-putts", "Drives and Putts"
MINIMUM = {3: ("D", "P"), 4: ("D", "FW", "P"), 5: ("D", "FW", "P")}
MAX_PLAYERS = 4
PICKED_UP = "picked-up"  # the penalty of a hand entered as unplayable without its cards
_RAISED = "one more than the worst playable hand"
QUADRUPLE_PICKUP = HouseRule("quadruple_pickup", "A pick-up scores 4 × par, instead of double par")
_plain_score = lru_cache(Score)  # an import scores the same few totals a million times


@dataclass(frozen=True, slots=True)
class Hand:
    cards: tuple[Card, ...]
    strokes: int  # the sum of the shot values, playable or not
    missing: tuple[str, ...]  # the codes that the minimum still lacks once the wilds are placed
    wilds: tuple[str, ...]  # the codes that its wild cards stand for

    @property
    def playable(self) -> bool:
        return not self.missing


@dataclass(frozen=True)
class Hole(Generic[Who]):
    strokes: dict[Who, int]
    winners: set[Who]
    hands: dict[Who, Hand]


def check_par(par: int) -> None:
    if par not in MINIMUM:
        raise InvalidEntry(f"Par is 3, 4 or 5, not {par!r}.")


def assess(par: int, cards: tuple[Card, ...]) -> Hand:
    """How any number of cards stand against the minimum. Each wild fills one gap, earliest shot first."""
    codes = [card.code for card in cards]
    gaps = tuple(code for code in MINIMUM[par] if code not in codes)
    wilds = codes.count(WILD)
    return Hand(cards, sum(card.value for card in cards), missing=gaps[wilds:], wilds=gaps[:wilds])


@lru_cache(maxsize=4096)  # a live game is scored afresh after every entry
def check_hand(par: int, hand: str) -> Hand:
    """Read a hand in notation. One that misses the minimum is no error: it is not `.playable`."""
    check_par(par)
    cards = parse_cards(hand)
    if len(cards) != par:
        raise InvalidEntry(f"A par {par} is played with {par} cards, not {len(cards)}.")
    check_deck_limits(cards)
    return assess(par, cards)


def score_hole(par: int, hands: Mapping[Who, str], *, quadruple_pickup: bool = False) -> Hole[Who]:
    """Score the table's hands together, since a pick-up depends on the worst playable one."""
    check_par(par)
    if len(hands) > MAX_PLAYERS:
        raise InvalidEntry(f"Drives and Putts seats at most {MAX_PLAYERS} players, not {len(hands)}.")
    checked = {who: check_hand(par, hand) for who, hand in hands.items()}
    entries = {seat: Entry(cards=hand) for seat, hand in enumerate(hands.values())}
    by_seat = score_entries(entries, par, {QUADRUPLE_PICKUP.key: quadruple_pickup})
    scores = dict(zip(hands, by_seat.values(), strict=True))
    return Hole({who: score.strokes for who, score in scores.items()}, lowest(scores), checked)


def check_entry(entry: Entry, par: int | None, rules: HouseRules) -> Entry:
    if entry.penalty not in (None, PICKED_UP):
        raise InvalidEntry(f"Drives and Putts has no penalty called “{entry.penalty}”.")
    if entry.cards is not None:
        hand = check_hand(known_par(par), entry.cards)
        if entry.penalty and hand.playable:
            raise InvalidEntry(f"{notation(hand.cards)} is playable, so it does not pick up.")
        if entry.total not in (None, hand.strokes):
            raise InvalidEntry(f"The cards add up to {hand.strokes}, not {entry.total}.")
        return Entry(cards=notation(hand.cards))
    if entry.penalty:
        known_par(par)
        return Entry(penalty=PICKED_UP)
    if entry.total is None:
        raise InvalidEntry("Enter the cards, a total or a pick-up.")
    least, most = score_range(par, rules)
    if not least <= entry.total <= most:
        hole = f"a par {par}" if par else "a hole"
        raise InvalidEntry(f"A total of {entry.total} is impossible: {hole} scores {least} to {most}.")
    return entry


def score_entries(entries: Mapping[int, Entry], par: int | None, rules: HouseRules) -> dict[int, Score]:
    hands = {seat: check_hand(known_par(par), entry.cards) for seat, entry in entries.items() if entry.cards}
    if hands:
        check_deck_limits(card for hand in hands.values() for card in hand.cards)
    playable = {seat: Score(hand.strokes) for seat, hand in hands.items() if hand.playable}
    for seat, entry in entries.items():
        if entry.total is not None:
            playable[seat] = _plain_score(entry.total, note="Unchecked total")

    def pick_up(seat: int) -> Score:
        floor = known_par(par) * (4 if rules.get(QUADRUPLE_PICKUP.key) else 2)
        strokes = max([floor, *(score.strokes + 1 for score in playable.values())])
        lacks = " and no ".join(NAMES[code] for code in hands[seat].missing) if seat in hands else ""
        note = f"Picked up: no {lacks}" if lacks else "Picked up"
        return Score(strokes, can_win=False, note=f"{note} ({_RAISED})" if strokes > floor else note)

    return {seat: playable.get(seat) or pick_up(seat) for seat in entries}


def score_range(par: int | None, rules: HouseRules) -> tuple[int, int]:
    # A total may be a pick-up worked out on paper: one more than the worst hand there can be.
    return 0, (par or max(MINIMUM)) * SHOT_VALUES[-1] + 1


def known_par(par: int | None) -> int:
    if par is None:
        raise InvalidEntry("The hole's par is needed to score a hand or a pick-up.")
    return par
