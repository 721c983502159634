"""A hole of Drives and Putts as the screen may show it."""

from collections.abc import Iterable
from itertools import combinations

from golfcore.games.drives_and_putts import Discard, Round, advise
from golfcore.games.drives_and_putts.cards import NAMES, Card
from golfcore.games.drives_and_putts.deck import in_order
from golfcore.games.drives_and_putts.moves import STAGE_CARDS, parse_move
from golfcore.games.drives_and_putts.scoring import MINIMUM, assess
from golfcore.games.practice.game import Practice
from golfcore.ui.server.channel import Json

_PROMPTS = (
    "Low strokes win, but you must end with every shot on the checklist. Choose a card to discard.",
    "First Future Swing: you drew {new}. Choose one card to discard.",
    "Second Future Swing: you drew {new}. Choose one card to discard.",
    "Last cards: you were dealt {new}. Choose two to discard, and the rest are your hand.",
)


def frame(game: Practice, table: Round, mover: int | None) -> Json:
    seats = [
        {
            "cards": _faces(in_order(hand)) if table.is_over or seat == game.viewer else [None] * len(hand),
            "discards": _faces(table.discards[seat]),
            "dealer": seat == table.dealer,
        }
        for seat, hand in enumerate(table.held)
    ]
    shown: Json = {
        "seats": seats,
        "stage": f"Par {table.par}",
        "progress": table.stage,
        "futureSwings": len(table.future_swings),
        "motions": [] if mover is None else _motions(table, mover),
    }
    if game.viewer is not None and not table.is_over:
        hand = in_order(table.held[game.viewer])
        new = _newest(table, game.viewer)
        due = STAGE_CARDS[table.stage] if game.viewer == game.due else 0
        shown |= {
            "phase": "discard",
            "prompt": _PROMPTS[table.stage].format(new=" and ".join(map(str, new))),
            "new": _places(hand, new),
            "toDiscard": due,
            "choices": _choices(table.par, hand, due),
        }
    return shown


def _newest(table: Round, seat: int) -> tuple[Card, ...]:
    drew = table.stage > 0 and len(table.held[seat]) > table.par
    return table.held[seat][table.par :] if drew else ()


def _choices(par: int, hand: tuple[Card, ...], due: int) -> Json:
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


def _motions(table: Round, mover: int) -> list[tuple[str, str]]:
    """The cards that the last move carried, each from one spot of the table to another."""
    thrown = range(len(table.discards[mover]))[-STAGE_CARDS[(table.turns - 1) // table.players] :]
    motions = [(f"hand-{mover}", f"discard-{mover}-{place}") for place in thrown]
    if mover == table.dealer and not table.is_over:
        motions += [("future-swings", f"new-{other}") for other in range(table.players)]
    return motions


def _faces(cards: Iterable[Card]) -> list[Json]:
    return [{"code": card.code, "value": card.value, "name": NAMES[card.code]} for card in cards]


def _places(hand: tuple[Card, ...], cards: Iterable[Card]) -> list[int]:
    places: list[int] = []
    for card in cards:
        places.append(next(n for n, held in enumerate(hand) if held == card and n not in places))
    return sorted(places)


def deed(game: Practice) -> str:
    """What the last mover did, to follow their name."""
    return f"discarded {' and '.join(map(str, parse_move(game.steps[-1]).cards))}."


def advice(table: Round) -> Json:
    view = table.view(table.to_move)
    given = advise(view)
    return {"places": _places(in_order(view.hand), given.move.cards), "reason": given.reason}
