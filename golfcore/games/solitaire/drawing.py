"""Solitaire's cards as text and as HTML, for a console and a notebook, which needs its styles inline."""

from collections.abc import Sequence
from itertools import zip_longest

from markupsafe import Markup

from golfcore.games.solitaire.cards import Card, Position
from golfcore.tags import Content, tag

# A chain: the card that it starts on, then each card played, with its column.
Chain = tuple[Card, list[tuple[Card, int]]]

_FELT = (
    "display:inline-block;padding:12px;border-radius:12px;background:#1c6240;color:#fff;font:14px sans-serif"
)
_CARD = (
    "box-sizing:border-box;width:42px;padding:3px 0;border:1px solid #55615a;border-radius:5px;"
    "font:700 15px/18px sans-serif;text-align:center"
)
_TALL, _STRIP = 58, 25


def board_text(position: Position) -> str:
    rows = zip_longest(*(map(str, column) for column in position.columns), fillvalue="  ")
    numbers = "  ".join(f"{number:<2}" for number in range(len(position.columns)))
    return "\n".join(line.rstrip() for line in [numbers, *map("  ".join, rows)])


def board_html(position: Position, caption: str, playable: Sequence[object]) -> Markup:
    """The draw pile is face down, as a player sees it."""
    columns = []
    for number, column in enumerate(position.columns):
        covered = (_card(card, f"height:{_TALL}px;margin-bottom:{_STRIP - _TALL}px") for card in column[:-1])
        ring = ";box-shadow:0 0 0 3px #f2c14e" if number in playable else ""
        uncovered = (_card(card, f"height:{_TALL}px{ring}") for card in column[-1:])
        style = "width:42px;text-align:center"
        columns.append(tag("div", tag("div", number), covered, uncovered, style=style))
    back = f"{_CARD};height:{_TALL}px;line-height:50px;background:#a8241c;border-color:#fff"
    pile = tag("div", len(position.draw_pile), style=back, title="Cards to draw")
    piles = _row(pile, _card(position.discards[-1], f"height:{_TALL}px"), style="margin:12px 0")
    return tag("div", _row(columns), piles, tag("div", caption, style="max-width:330px"), style=_FELT)


def chains_text(chains: Sequence[Chain], first_column: int = 0) -> str:
    return "\n".join(
        f"  {'draw' if at else 'on  '} {start}"
        + "".join(f"  {card}({column + first_column})" for card, column in played)
        for at, (start, played) in enumerate(chains)
    )


def chains_html(chains: Sequence[Chain], caption: str) -> Markup:
    """A row for each chain, after the draws that led to it."""
    rows, cards = [], []
    for at, (start, played) in enumerate(chains):
        cards.append(_labelled(_card(start, "background:#d9d4c3"), "draw" if at else "on"))
        cards += [_labelled(_card(card), column) for card, column in played]
        if played or at == len(chains) - 1:
            rows.append(_row(cards, style="flex-wrap:wrap;margin-top:6px"))
            cards = []
    return tag("div", tag("div", caption), rows, style=_FELT)


def _card(card: Card, style: str = "") -> Markup:
    # Positioned, so that a card's face covers the one beneath it.
    face = f"position:relative;background:#fff;color:{'#a8241c' if card.suit in 'DH' else '#1d2a22'}"
    return tag("div", card.face, style=f"{_CARD};{face};{style}", role="img", aria_label=card.name)


def _labelled(card: Markup, label: Content) -> Markup:
    return tag("div", card, label, style="font-size:11px;text-align:center")


def _row(*content: Content, style: str = "") -> Markup:
    return tag("div", content, style=f"display:flex;gap:6px;{style}")
