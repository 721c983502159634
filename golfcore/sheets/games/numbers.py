"""Numbers that may not be scores as they stand: figures, totals so far, and zeros for "did not play"."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from itertools import groupby, pairwise, takewhile
from statistics import fmean

from golfcore.games.names import name_key
from golfcore.games.registry import table_game
from golfcore.sheets.cells import amount, largest_hole, whole_number
from golfcore.sheets.choices import Choices, answer_key, either
from golfcore.sheets.findings import Findings, place
from golfcore.sheets.games.drafts import Card, Draft
from golfcore.sheets.layout.model import SAMPLED, guessed
from golfcore.sheets.words import Field

_FIGURES: dict[str, Callable[[list[float]], float]] = {
    "sum": sum,
    "lowest": min,
    "highest": max,
    "average": fmean,
    "margin": lambda scores: sorted(scores)[1] - min(scores),
}
_RISING = 0.85  # of the steps. Real scores rise about half the time, and totals nearly always.
_NEAR_ZERO = 12  # a total of 0 is believed beside one as low as this


def leave_out_figures(drafts: list[Draft], choices: Choices, known: Collection[str]) -> None:
    """A new name may head tee lengths, a stroke index, or a figure worked out from the scores before it."""
    samples: dict[str, list[tuple[float, list[float]]]] = defaultdict(list)
    figures = {}
    has_holes = bool(drafts[0].holes)
    for draft in drafts[:SAMPLED]:
        earlier: dict[int, list[float]] = defaultdict(list)
        for card in list(draft.cards.values())[:20]:
            numbers = {h: n for h, score in card.scores.items() if (n := amount(score.text)) is not None}
            if len(numbers) > 2 and min(numbers.values()) > largest_hole(draft.kind):
                figures[card.name] = "its numbers are too large for scores"
            elif len(numbers) >= 9 and sorted(numbers.values()) == list(range(1, len(numbers) + 1)):
                figures[card.name] = "it looks like a stroke index"
            for hole, number in numbers.items():
                samples[card.name].append((number, earlier[hole][:]))
                earlier[hole].append(number)
    for name, tried in samples.items():
        for word, figure in _FIGURES.items():
            # Small scores fit by luck more often, and nobody's total is the sum of the others' by luck.
            if len(tried) < (6 if has_holes else 1 if word == "sum" else 2):
                continue
            fewest = 3 if word == "average" else 2
            if all(len(scores) >= fewest and abs(figure(scores) - number) <= 0.5 for number, scores in tried):
                figures[name] = f"it looks like the {word} of the scores before it"
    new = [n for n in figures if name_key(n) not in known and answer_key(n) not in choices.columns]
    marks = {name: guessed(Field.IGNORE, figures[name], name) for name in new}
    for draft in drafts if marks else ():
        draft.cards = {key: card for key, card in draft.cards.items() if card.name not in marks}
    for block in {draft.game.source.block for draft in drafts} if marks else ():
        block.columns = {column: marks.get(mark.name, mark) for column, mark in block.columns.items()}
        block.rows = {number: marks.get(mark.name, mark) for number, mark in block.rows.items()}


def settle_running(drafts: list[Draft], choices: Choices, usual: Choices, findings: Findings) -> None:
    """Turn running totals into the steps between them."""
    cards = ([whole_number(c.scores[hole].text) for c, hole in each] for each in _series(drafts[:SAMPLED]))
    rises = [b > a for card in cards for a, b in pairwise(card) if a is not None and b is not None and a != b]
    is_rising = len(rises) >= 4 and sum(rises) >= _RISING * len(rises)
    running = choices.running or (usual.running if is_rising else "no")
    text = "Each player's numbers keep rising, so they could be running totals."
    answers = either("running", "yes", "no")
    if running is None and len(rises) >= 8:
        findings.problems.add(drafts[0].where, f"{text} Are they?", answers, "running")
    elif running is None:
        findings.doubts.add(drafts[0].where, f"{text} They are read as scores.", answers, f"{text} {rises}")
    for series in _series(drafts) if running == "yes" else ():
        so_far = 0
        for card, hole in series:
            if (total := whole_number(card.scores[hole].text)) is not None:
                card.scores[hole] = replace(card.scores[hole], text=str(total - so_far))
                so_far = total


def _series(drafts: list[Draft]) -> Iterator[list[tuple[Card, int]]]:
    """Each card's holes in turn, or each player's totals from game to game."""
    seasons: dict[str, list[tuple[Card, int]]] = defaultdict(list)
    for key, card in (each for draft in drafts for each in draft.cards.items()):
        if 0 in card.scores:
            seasons[key].append((card, 0))
        else:
            yield [(card, hole) for hole in sorted(card.scores)]
    yield from seasons.values()


def settle_zeros(drafts: list[Draft], choices: Choices, usual: Choices, findings: Findings) -> None:
    zeros = {id(card): _zeros(card) for draft in drafts for card in draft.cards.values()}
    # A run of zeros inside a card is surely real, so one much like it at a card's end is believed too.
    runs = ([len(list(run)) * is_zero for is_zero, run in groupby(each.values())] for each in zeros.values())
    longest_real = max((run for each in runs for run in each[1:-1]), default=0)
    for draft in drafts:
        cards = [card for card in draft.cards.values() if card.scores]
        if not draft.kind or not any(zeros[id(card)] for card in cards):
            continue
        shortest = 1
        if table_game(draft.kind, None, draft.definition).score_range(None, {})[0] > 0:
            # Nobody can score 0. But with nobody left to play against, one is more likely a slip.
            playing = sum(len(_at_ends(card, 1)) < len(card.scores) for card in cards)
            if draft.holes and playing == 1 and len(cards) > 1:
                continue
        elif _are_blanks(draft, cards, longest_real, choices.zeros, usual.zeros, findings):
            shortest = 2 if longest_real and draft.holes else 1
        else:
            continue
        for card in cards:
            for hole in _at_ends(card, shortest):
                del card.scores[hole]
                findings.notes.add("", "A 0 as a total or at either end of a card is read as “did not play”.")


def _are_blanks(
    draft: Draft, cards: list[Card], longest_real: int, said: str | None, usual: str | None, found: Findings
) -> bool:
    """In a game that can score 0. It asks where the zeros are unlike the sheet's real ones."""
    last = max((hole for hole, par in draft.pars.items() if whole_number(par.text)), default=999)
    for hole in takewhile(lambda hole: hole > last, sorted(draft.holes, reverse=True)):
        if all(_zeros(card).get(hole, hole not in card.scores) for card in cards):
            for card in cards:  # scorecard apps put 0 in the holes that a course lacks
                card.scores.pop(hole, None)
    card = max(cards, key=lambda each: len(_at_ends(each, 1 if 0 in each.scores else longest_real + 2)))
    run = len(_at_ends(card, longest_real + 2))
    totals = [whole_number(each.scores[0].text) for each in cards if 0 in each.scores]
    is_absent = 0 in totals and min(filter(None, totals), default=0) > _NEAR_ZERO
    is_shared = not longest_real and set.intersection(*(_at_ends(each, 1) for each in cards))
    if said or not (run or is_absent or is_shared):
        return said == "blanks"
    where, answers = place(draft.game.source.tab, card.first.row), either("zeros", "blanks", "scores")
    what = "total is" if totals else "card starts or ends with"
    text = f"{card.name}'s {what} {' '.join('0' * (run or 1))}"
    if not usual and (is_absent or run > longest_real + 2):
        found.problems.add(where, f"{text}, which may mean “did not play”. Does it?", answers, "zeros")
    elif not usual:
        key = f"{text} {[score.text for score in card.scores.values()]}"
        found.doubts.add(where, f"{text}, which is read as a real score.", answers, key)
    return usual == "blanks"


def _zeros(card: Card) -> dict[int, bool]:
    """Whether each hole's score is 0, in order. Empty for a card with none."""
    zeros = {hole for hole, score in card.scores.items() if whole_number(score.text) == 0} - card.hands.keys()
    return {hole: hole in zeros for hole in sorted(card.scores)} if zeros else {}


def _at_ends(card: Card, shortest: int) -> set[int]:
    zeros = _zeros(card)
    ends = (list(takewhile(zeros.get, holes)) for holes in (zeros, reversed(zeros)))
    return {hole for end in ends if len(end) >= shortest for hole in end}
