"""A hole of Drives and Putts on screen."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any, Self

from golfcore.games.drives_and_putts.bots import choose_move
from golfcore.games.drives_and_putts.cards import NAMES, Card
from golfcore.games.drives_and_putts.coach import advise
from golfcore.games.drives_and_putts.deck import deck_fields, deck_from, in_order, parse_deck
from golfcore.games.drives_and_putts.moves import STAGE_CARDS, Discard, parse_move
from golfcore.games.drives_and_putts.rules import Round
from golfcore.games.drives_and_putts.scoring import MAX_PLAYERS, MINIMUM, QUADRUPLE_PICKUP, assess, known_par
from golfcore.games.practice.deal import Deal, PracticeRules, Terms

_LESSON = """
1. Each card is a shot worth 0 to 4 strokes. You end with as many cards as par. **The lowest total wins.**
2. Your hand needs a drive (**D**), a putt (**P**) and, on a par 4 or 5, a fairway shot (**FW**).
   A wild card stands for any one of them.
3. Discard one card. Twice, draw a Future Swing and discard one. Then take two more, and discard two.
4. A hand that lacks a shot **picks up**: it scores double par, or one more than the worst playable hand
   if that is higher.

Keys: **1** to **7** choose a card, **C** coach, **Enter** discard, carry on or skip.
"""
_PROMPTS = (
    "Low strokes win, but you must end with every shot on the checklist. Choose a card to discard.",
    "First Future Swing: you drew {new}. Choose one card to discard.",
    "Second Future Swing: you drew {new}. Choose one card to discard.",
    "Last cards: you were dealt {new}. Choose two to discard, and the rest are your hand.",
)


@dataclass(frozen=True)
class Shots(Deal[Round]):
    def step(self, step: str) -> Self:
        return replace(self, round=self.round.play(parse_move(step)))

    def bot_step(self, level: str) -> str:
        return str(choose_move(self.round.view(self.due), level))

    def advice(self) -> dict[str, Any]:
        view = self.round.view(self.due)
        given = advise(view)
        return {"places": _places(in_order(view.hand), given.move.cards), "reason": given.reason}

    def deed(self, step: str) -> str:
        return f"discarded {' and '.join(map(str, parse_move(step).cards))}."

    def frame(self, names: Sequence[str], viewer: int | None, mover: int | None) -> dict[str, Any]:
        now = self.round
        seats = [
            {
                "cards": _faces(in_order(hand)) if now.is_over or seat == viewer else [None] * len(hand),
                "discards": _faces(now.discards[seat]),
                "dealer": seat == now.dealer,
            }
            for seat, hand in enumerate(now.held)
        ]
        shown: dict[str, Any] = {
            "seats": seats,
            "stage": f"Par {now.par}",
            "progress": now.stage,
            "futureSwings": len(now.future_swings),
            "motions": [] if mover is None else _motions(now, mover),
        }
        if viewer is not None and not now.is_over:
            hand = in_order(now.held[viewer])
            new = _newest(now, viewer)
            due = STAGE_CARDS[now.stage] if viewer == self.due else 0
            shown |= {
                "phase": "discard",
                "prompt": _PROMPTS[now.stage].format(new=" and ".join(map(str, new))),
                "new": _places(hand, new),
                "toDiscard": due,
                "choices": _choices(now.par, hand, due),
            }
        return shown


def _deal(terms: Terms) -> Shots:
    par, quadruple = known_par(terms.par), QUADRUPLE_PICKUP.key in terms.rules
    return Shots(
        Round.deal(terms.players, terms.seed, par, terms.leader, deck=terms.deck, quadruple_pickup=quadruple)
    )


def _newest(now: Round, seat: int) -> tuple[Card, ...]:
    drew = now.stage > 0 and len(now.held[seat]) > now.par
    return now.held[seat][now.par :] if drew else ()


def _choices(par: int, hand: tuple[Card, ...], due: int) -> dict[str, Any]:
    """The checklist for every selection, keyed like "0,3", so that the browser needs no rules of its own."""
    choices = {}
    for places in (places for count in range(due + 1) for places in combinations(range(len(hand)), count)):
        move = Discard(hand[place] for place in places)
        kept = assess(par, move.leaves(hand))
        states = {**dict.fromkeys(kept.missing, "missing"), **dict.fromkeys(kept.wilds, "wild")}
        choices[",".join(map(str, places))] = {
            "step": str(move),
            "strokes": kept.strokes,
            "checklist": [(code, NAMES[code], states.get(code, "held")) for code in MINIMUM[par]],
        }
    return choices


def _motions(now: Round, mover: int) -> list[tuple[str, str]]:
    """The cards that the last move carried, each from one spot of the table to another."""
    thrown = range(len(now.discards[mover]))[-STAGE_CARDS[(now.turns - 1) // now.players] :]
    motions = [(f"hand-{mover}", f"discard-{mover}-{place}") for place in thrown]
    if mover == now.dealer and not now.is_over:
        motions += [("future-swings", f"new-{other}") for other in range(now.players)]
    return motions


def _faces(cards: Iterable[Card]) -> list[dict[str, Any]]:
    return [{"code": card.code, "value": card.value, "name": NAMES[card.code]} for card in cards]


def _places(hand: tuple[Card, ...], cards: Iterable[Card]) -> list[int]:
    places: list[int] = []
    for card in cards:
        places.append(next(n for n, held in enumerate(hand) if held == card and n not in places))
    return sorted(places)


PRACTICE = PracticeRules(
    script="shots",
    pitch="Build each hole from a drive, fairway shots and putts, in the fewest strokes.",
    lesson=_LESSON,
    most_players=MAX_PLAYERS,
    usual_leader=-1,
    opening="dealt.",
    deal=_deal,
    parse_deck=parse_deck,
    deck_fields=deck_fields,
    deck_from=deck_from,
)
