"""Why one chain is better than another, in a player's words.

The caddie ranks chains by numbers. This finds the plainest fact that favours the better one, from the
board and the unseen cards alone, so a reason can always be checked on the table.
"""

import math
from collections import Counter
from collections.abc import Callable
from functools import cache, partial

from golfcore.games.solitaire.cards import Card, a_rank, faces, goes_on
from golfcore.games.solitaire.rules import Round
from golfcore.wording import counted

_Board = tuple[tuple[Card, ...], ...]
_MOST_CARDS = 9  # of a chain to come: enough to tell a long one, and a bound on the search


def reason(position: Round, better: tuple[int, ...], worse: tuple[int, ...]) -> str:
    """A sentence or two about `better`. Both are the columns played before the next draw."""
    good, poor = position.replay(better), position.replay(worse)
    reasons: tuple[Callable[[Round, Round], str | None], ...] = (
        _finishes,
        partial(_eases_a_hard_card, most_spare=-1),
        partial(_runs_longer, by=2),
        _sets_up_a_chain,
        partial(_runs_longer, by=1),
        _takes_the_deeper_twin,
        partial(_eases_a_hard_card, most_spare=1),
        _opens_more_draws,
        _digs_deeper,
    )
    found = next(filter(None, (each(good, poor) for each in reasons)), None)
    return found or "It leaves an easier board for the draws to come."


def _finishes(good: Round, poor: Round) -> str | None:
    if good.is_cleared:
        return "It clears the board, and every draw saved takes a stroke off the score."
    if good.is_over and (more := poor.cards_left - good.cards_left) > 0:
        return f"With no draws left only this chain counts, and it takes {counted(more, 'card')} more."
    return None


def _runs_longer(good: Round, poor: Round, by: int) -> str | None:
    if good.chain < poor.chain + by:
        return None
    more = good.chain_points - poor.chain_points
    if not poor.chain:
        return f"It takes {counted(good.chain, 'card')} and {more:,} points without spending a draw."
    return f"It makes a chain of {good.chain}, not {poor.chain}, for {more:,} more points at once."


def _sets_up_a_chain(good: Round, poor: Round) -> str | None:
    """The draw that gains most, counting how many such cards are unseen."""
    unseen = Counter(sorted(card.rank for card in good.draw_pile))
    runs = {rank: _longest_chain(good.columns, rank) for rank in unseen}
    gains = {rank: len(run) - len(_longest_chain(poor.columns, rank)) for rank, run in runs.items()}
    kept = _left_only_by(good, poor)
    for rank in sorted(gains, key=lambda rank: -gains[rank] * unseen[rank]):
        if gains[rank] < 2:
            continue
        run = runs[rank]
        then = f"draw {a_rank(rank)}, and {faces(run)} go in a row"
        if link := next((card for card in run[1:-1] if card in kept), None):
            return f"Keep the {link.face} to join two chains: {then}."
        if run[0] in kept:
            return f"Keep the {run[0].face} to start a longer chain: {then}."
        if opened := next((card for card in run if card in _uncovered(good) - _uncovered(poor)), None):
            return f"Uncover the {opened.face} for a longer chain: {then}."
    return None


def _eases_a_hard_card(good: Round, poor: Round, most_spare: int) -> str | None:
    for card in _relieved(good, poor):
        spare = _spare_bases(poor, card.rank)
        if spare > most_spare:
            continue
        risk = f"{a_rank(card.rank)} {'will' if spare < 0 else 'may'} be stranded"
        if card in good.discards:
            return f"Play the {card.face} now, or {risk}."
        if kept := next((kept for kept in _left_only_by(good, poor) if goes_on(card.rank, kept.rank)), None):
            return f"Keep the {kept.face} for the {card.face}, or {risk}."
    return None


def _relieved(good: Round, poor: Round) -> list[Card]:
    """The cards that the better line plays or leaves more room for, the neediest first."""

    def room(end: Round, rank: int) -> float:
        waiting = any(card.rank == rank for card in _cards(end))
        return _spare_bases(end, rank) if waiting else math.inf

    cards = [card for card in _cards(poor) if room(good, card.rank) > room(poor, card.rank)]
    return sorted(cards, key=lambda card: (room(poor, card.rank), card not in good.discards))


def _takes_the_deeper_twin(good: Round, poor: Round) -> str | None:
    beneath = {card: row for end in (good, poor) for column in end.columns for row, card in enumerate(column)}
    for taken in _left_only_by(poor, good):
        for twin in _left_only_by(good, poor):
            if taken.rank == twin.rank and beneath[taken] > beneath[twin]:
                return f"Play the {taken.face} rather than the {twin.face}: it has more cards under it."
    return None


def _opens_more_draws(good: Round, poor: Round) -> str | None:
    live, fewer = (
        sum(any(goes_on(card.rank, drawn.rank) for card in _uncovered(end)) for drawn in end.draw_pile)
        for end in (good, poor)
    )
    if live <= fewer:
        return None
    unseen = len(good.draw_pile)
    return f"It leaves more to play: {live} of the {unseen} cards to draw start a chain, not {fewer}."


def _digs_deeper(good: Round, poor: Round) -> str | None:
    pairs = list(zip(good.columns, poor.columns, strict=True))
    dug = max((theirs for ours, theirs in pairs if len(ours) < len(theirs)), key=len, default=())
    spared = max((len(ours) for ours, theirs in pairs if len(ours) > len(theirs)), default=0)
    if len(dug) > spared > 0:
        return f"Dig into the taller column: the {dug[-1].face} covers {counted(len(dug) - 1, 'card')}."
    if opened := sorted(_uncovered(good) & (set(_cards(poor)) - _uncovered(poor))):
        return f"Uncover the {opened[0].face}, which would otherwise stay buried."
    if kept := _left_only_by(good, poor):
        return f"Keep the {kept[0].face} for a later chain, where it is worth more."
    return None


def _longest_chain(board: _Board, top: int) -> tuple[Card, ...]:
    @cache
    def longest(heights: tuple[int, ...], top: int, room: int) -> tuple[Card, ...]:
        chains = (
            (card, *longest((*heights[:at], height - 1, *heights[at + 1 :]), card.rank, room - 1))
            for at, height in enumerate(heights)
            if room and height and goes_on((card := board[at][height - 1]).rank, top)
        )
        return max(chains, key=len, default=())

    return longest(tuple(map(len, board)), top, _MOST_CARDS)


def _cards(end: Round) -> list[Card]:
    return [card for column in end.columns for card in reversed(column)]


def _left_only_by(end: Round, other: Round) -> list[Card]:
    return [card for card in _cards(end) if card in other.discards]


def _uncovered(end: Round) -> set[Card]:
    return {column[-1] for column in end.columns if column}


def _spare_bases(end: Round, rank: int) -> int:
    """The cards still to come that this rank could go on, less the cards of this rank that need one."""
    bases = sum(goes_on(rank, card.rank) for card in (*_cards(end), *end.draw_pile))
    return bases - sum(card.rank == rank for card in _cards(end))
