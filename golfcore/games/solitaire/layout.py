"""Layout text, in and out.

A fresh deal is in the form that PySolFC's tools and black-hole-solver share. A position in mid-play
lists the whole discard pile, so that a lost card is still noticed, and adds Size, Chain and Points lines.
"""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from golfcore.errors import InvalidEntry
from golfcore.games.solitaire.cards import DECK, Card, Position, goes_on
from golfcore.games.solitaire.scoring import COLUMNS, FIRST_CARD_POINTS, SIZES, Size, chain_points
from golfcore.wording import counted

_EMPTY_COLUMN = "-"
_LABELS = ("Talon", "Foundations", "Size", "Chain", "Points")
_CARDS = {word: card for card in DECK for word in (str(card), str(card).replace("T", "10"), card.face)}


class _NumberedText(NamedTuple):
    number: int
    text: str

    def error(self, cause: str) -> InvalidEntry:
        return InvalidEntry(f"Line {self.number}: {cause}")


def write_layout(position: Position) -> str:
    lines = [f"Talon: {_words(position.draw_pile)}".strip(), f"Foundations: {_words(position.discards)}"]
    lines += [_words(column) or _EMPTY_COLUMN for column in position.columns]
    if len(position.discards) > 1:
        lines += [f"Size: {position.size}", f"Chain: {position.chain}", f"Points: {position.chain_points}"]
    return "\n".join(lines) + "\n"


def read_layout(text: str) -> Position:
    labelled, column_lines = _sort_lines(text)
    talon, foundations = labelled["Talon"], labelled["Foundations"]
    cards = _read_cards([talon, foundations, *column_lines])
    if not cards[foundations]:
        raise foundations.error("Foundations needs the top card of the discard pile.")
    columns = tuple(cards[line] for line in column_lines)
    fresh = len(cards[foundations]) == 1
    size = _stated_size(labelled["Size"]) if "Size" in labelled else _tell_size(columns, cards[talon], fresh)

    missing = sorted(set(DECK).difference(*cards.values()))
    lost = f" Missing from the layout: {_words(missing)}." if missing else ""
    piles = [(line, f"column {n}", size.rows) for n, line in enumerate(column_lines, 1)]
    for line, pile, dealt in [*piles, (talon, "the Talon", size.draws)]:
        held = len(cards[line])
        if held > dealt or (fresh and held < dealt):
            count = counted(held, "card")
            raise line.error(f"{pile} has {count}, but {size.title} deals it {dealt}.{lost}")
    if missing:
        raise foundations.error(f"in mid-play, Foundations lists every card played or drawn.{lost}")

    played = COLUMNS * size.rows - sum(map(len, columns))
    chain, points = _read_score(labelled, cards[foundations], played)
    return Position(size.name, columns, cards[talon], cards[foundations], chain, points)


def _words(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def _sort_lines(text: str) -> tuple[dict[str, _NumberedText], list[_NumberedText]]:
    """The labelled lines by their label, and the columns."""
    if not isinstance(text, str) or not text.strip():
        raise InvalidEntry("The layout is empty: it needs a Talon line, a Foundations line and 7 columns.")
    labelled: dict[str, _NumberedText] = {}
    columns: list[_NumberedText] = []
    for number, whole in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
        if not whole.strip():
            continue
        before, _, rest = whole.partition(":") if ":" in whole else ("", "", whole)
        label, line = before.strip().capitalize(), _NumberedText(number, rest.strip())
        if not label:  # some tools start each column with a bare colon
            columns.append(line)
        elif label not in _LABELS:
            raise line.error(f"a layout has no line called “{before.strip()[:20]}”.")
        elif label in labelled:
            raise line.error(f"there is already a {label} line, on line {labelled[label].number}.")
        else:
            labelled[label] = line
    for label, example in (("Talon", "8H 2C …"), ("Foundations", "TH")):
        if label not in labelled:
            raise InvalidEntry(f"The layout has no {label} line, such as “{label}: {example}”.")
    if len(columns) > COLUMNS:
        raise columns[COLUMNS].error(f"a board has {COLUMNS} columns, and this is one more.")
    if len(columns) < COLUMNS:
        last = max([*columns, *labelled.values()])
        raise last.error(f"the layout ends here with {len(columns)} of its {COLUMNS} columns.")
    return labelled, columns


def _read_cards(lines: list[_NumberedText]) -> dict[_NumberedText, tuple[Card, ...]]:
    seen_on: dict[Card, _NumberedText] = {}
    for line in sorted(lines):
        for word in [] if line.text == _EMPTY_COLUMN else line.text.replace(",", " ").split():
            card = _CARDS.get(word.upper().rstrip("\ufe0e\ufe0f"))  # phones add these after a suit sign
            if card is None:
                raise line.error(f"“{word[:20]}” is not a card. Write rank then suit, such as 8H, TC or AS.")
            if card in seen_on:
                first = seen_on[card]
                where = "on this line" if first == line else f"here and on line {first.number}"
                raise line.error(f"{card} appears twice, {where}.")
            seen_on[card] = line
    return {line: tuple(card for card, on in seen_on.items() if on == line) for line in lines}


def _stated_size(line: _NumberedText) -> Size:
    if line.text.lower() not in SIZES:
        raise line.error(f"the size is mini or biggy, not “{line.text[:20]}”.")
    return SIZES[line.text.lower()]


def _tell_size(columns: tuple[tuple[Card, ...], ...], talon: tuple[Card, ...], fresh: bool) -> Size:
    mini, biggy = SIZES["mini"], SIZES["biggy"]
    heights = sorted(map(len, columns))
    if fresh:  # go by most of the columns, so that the odd one out takes the blame
        return biggy if heights[COLUMNS // 2] > mini.rows else mini
    if heights[-1] > mini.rows:
        return biggy
    if len(talon) > biggy.draws:
        return mini
    raise InvalidEntry("This position could be Mini or Biggy: add a line “Size: mini” or “Size: biggy”.")


def _read_score(
    labelled: dict[str, _NumberedText], discards: tuple[Card, ...], played: int
) -> tuple[int, int]:
    """The chain in progress and the points so far. Unstated, they are the least they could be."""
    run = 0
    for under, card in pairwise(discards):
        run = run + 1 if goes_on(card.rank, under.rank) else 0
    chain = _read_number(labelled.get("Chain"), "the chain", 0, min(run, played))
    least = chain_points(chain) + FIRST_CARD_POINTS * (played - chain)
    most = chain_points(chain) + chain_points(played - chain)
    return chain, _read_number(labelled.get("Points"), "the points", least, most)


def _read_number(line: _NumberedText | None, what: str, least: int, most: int) -> int:
    if line is None:
        return least
    if not re.fullmatch(r"[0-9]{1,9}", line.text) or not least <= int(line.text) <= most:
        allowed = f"from {least} to {most}" if least < most else str(least)
        raise line.error(f"with these cards played, {what} must be {allowed}, not “{line.text[:20]}”.")
    return int(line.text)
