"""Scoring a hole of Golf with ordinary cards, from its notation: `K 5 7 K 3 9`."""

import re
from collections.abc import Mapping
from functools import lru_cache

from golfcore.errors import InvalidEntry
from golfcore.games.card_golf.definition import JOKER, LEAST_TOTAL, MOST_TOTAL, PRESETS, Definition
from golfcore.games.scorekeeping.entries import (
    Entry,
    Fact,
    HoleFacts,
    HouseRule,
    HouseRules,
    Score,
    amount_of,
)
from golfcore.wording import listed, number

JOKERS = HouseRule("jokers", "Jokers are in, at −2 each")
PAIRS = HouseRule("pairs", "A column of one rank scores 0")
TARGET = HouseRule("to_100", "End sooner, after the hole on which someone reaches 100", amount=100)
KNOCK_PENALTY = HouseRule("knock_10", "Whoever knocks without the lowest score adds 10", amount=10)
KNOCK = Fact("knock_seat", "knock", "Knocked", mark="K", deed="knocked")


def score_hand(kind: str, hand: str) -> int:
    """A hand of one of the presets, row by row from the top, with no house rule but that Jokers count."""
    if not isinstance(kind, str) or kind not in PRESETS:
        raise InvalidEntry(f"There is no game “{kind}”. Choose {listed(list(PRESETS), 'or')}.")
    return strokes_of(PRESETS[kind], parse_hand(PRESETS[kind], hand), {})


def parse_hand(game: Definition, text: str) -> list[str]:
    if not isinstance(text, str):
        raise InvalidEntry(f"A hand is text such as “K 5 7 K 3 9”, not {text!r}.")
    ranks = []
    for word in filter(None, re.split(r"[\s,+]+", text)):
        ranks.append("10" if word.upper() == "T" else word.upper())
        if ranks[-1] not in game.values and ranks[-1] != JOKER:
            raise InvalidEntry(
                f"There is no card “{word}”: write A, 2 to 10, J, Q or K, with spaces between."
            )
    if len(ranks) != game.size:
        raise InvalidEntry(f"A hand has {game.size} cards, not {len(ranks)}.")
    if JOKER in ranks and JOKER not in game.values:
        raise InvalidEntry("This game is played without Jokers.")
    return ranks


def strokes_of(game: Definition, ranks: list[str], rules: HouseRules) -> int:
    columns = [ranks[column :: game.columns] for column in range(game.columns)]
    if _cancels(game, rules):
        columns = [column for column in columns if len(set(column)) > 1]
    return sum(game.values[rank] for column in columns for rank in column)


def _cancels(game: Definition, rules: HouseRules) -> bool:
    return game.cancels or rules.get(PAIRS.key, False)


def _leaves_jokers_out(game: Definition, rules: HouseRules) -> bool:
    return JOKERS.key in game.optional and not rules.get(JOKERS.key)


def check_entry(game: Definition, entry: Entry, par: int | None, rules: HouseRules) -> Entry:
    asked = f"{game.size_in_words} cards or a total" if game.size else "a total"
    if entry.penalty is not None:
        raise InvalidEntry(f"This game has no penalties. Enter {asked}.")
    if entry.cards is not None and game.size:
        ranks = parse_hand(game, entry.cards)
        if JOKER in ranks and _leaves_jokers_out(game, rules):
            raise InvalidEntry("This game is played without Jokers: they need the house rule “jokers”.")
        if entry.total is not None and entry.total != (strokes := strokes_of(game, ranks, rules)):
            raise InvalidEntry(f"The cards score {number(strokes)}, not {number(entry.total)}.")
        return Entry(cards=" ".join(ranks))
    if entry.cards is not None or entry.total is None:
        raise InvalidEntry(f"Enter {asked}.")
    least, most = _hand_range(game, _cancels(game, rules), _leaves_jokers_out(game, rules))
    if not least <= entry.total <= most:
        what = f"{game.size_in_words} cards make" if game.size else "a hole scores"
        raise InvalidEntry(
            f"A total of {number(entry.total, 'd')} is impossible: "
            f"{what} {number(least, 'd')} to {number(most, 'd')}."
        )
    return entry


def score_entries(
    game: Definition, entries: Mapping[int, Entry], par: int | None, rules: HouseRules
) -> dict[int, Score]:
    return {
        seat: Score(strokes_of(game, entry.cards.split(), rules) if entry.cards else entry.total or 0)
        for seat, entry in entries.items()
    }


def settle_knock(scores: dict[int, Score], facts: HoleFacts, rules: HouseRules) -> dict[int, Score]:
    """Whoever knocked adds the penalty, as soon as someone who played the hole has less."""
    seat = facts.noted.get(KNOCK.key)
    if seat is None or seat not in scores or not scores[seat].can_win:
        return scores
    if any(other.can_win and other.strokes < scores[seat].strokes for other in scores.values()):
        return scores | {seat: Score(scores[seat].strokes + (amount_of(rules, "knock") or 0))}
    return scores


def score_range(game: Definition, par: int | None, rules: HouseRules) -> tuple[int, int]:
    least, most = _hand_range(game, _cancels(game, rules), _leaves_jokers_out(game, rules))
    return least, most + (amount_of(rules, "knock") or 0)


@lru_cache
def _hand_range(game: Definition, cancels: bool, without_jokers: bool) -> tuple[int, int]:
    if not game.size:
        return LEAST_TOTAL, MOST_TOTAL
    values = sorted(value for rank, value in game.values.items() if rank != JOKER or not without_jokers)
    if not cancels:
        return game.size * values[0], game.size * values[-1]
    # A column that does not cancel has at least one card of another rank.
    lowest = (game.rows - 1) * values[0] + values[1]
    highest = (game.rows - 1) * values[-1] + values[-2]
    return game.columns * min(lowest, 0), game.columns * max(highest, 0)
