"""A round of Hole in 1 on screen. Unlike a bot's view, it remembers nothing for you."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from golfcore.errors import IllegalMove
from golfcore.games.hole_in_one import deck
from golfcore.games.hole_in_one.bots import choose_move
from golfcore.games.hole_in_one.coach import advise
from golfcore.games.hole_in_one.moves import FAR, NEAR, SLOT_NAMES, SLOTS, Action, Turn, parse_move
from golfcore.games.hole_in_one.rules import MAX_PLAYERS, Round
from golfcore.games.hole_in_one.scoring import LOOKED, PEEKED, PENALTY_ADDS
from golfcore.games.practice.deal import Deal, PracticeRules, Terms

LOOK = "look"  # at the near cards: free before the first turn, and a penalty after
PEEK = "peek"  # at the far cards: always a penalty
HIDE = "hide"  # turn them back

_LESSON = """
1. You have four cards face down, each from 1 to 10. **The lowest total wins.**
2. Look once at the near two, and remember them. Looking again costs 40.
3. On your turn, take the top card of either pile. **Swap** it for one of your four, or **discard** it.
4. Think you are lowest? Call **FORE** instead. Everyone else has one more turn, and the cards are shown.
   The round also ends when the face-down pile runs out.

Keys: **D** draw, **T** take, **1** **2** swap a near card, **3** **4** a far one, **X** discard, **F** FORE,
**L** look again, **C** coach, **Enter** carry on or skip.
"""


@dataclass(frozen=True)
class Squares(Deal[Round]):
    yet_to_look: tuple[int, ...]  # people who have not finished their one free look
    showing: tuple[int, ...] = ()  # the slots that the one who is due has turned up

    @property
    def due(self) -> int:
        return self.yet_to_look[0] if self.yet_to_look else self.round.to_move

    @property
    def awaits_move(self) -> bool:
        return not (self.yet_to_look or self.showing)

    def step(self, step: str) -> Self:
        if self.showing:
            if step != HIDE:
                raise IllegalMove("Turn your cards back over first.")
            return replace(self, showing=(), yet_to_look=self.yet_to_look[1:])
        if self.yet_to_look:
            if step != LOOK:
                raise IllegalMove("Take your one look at your near cards first.")
            return replace(self, showing=NEAR)
        if step == LOOK:
            return replace(self, round=self.round.look(self.due, LOOKED), showing=NEAR)
        if step == PEEK:
            return replace(self, round=self.round.look(self.due, PEEKED), showing=FAR)
        return replace(self, round=self.round.play(parse_move(step)))

    def bot_step(self, level: str) -> str:
        return str(choose_move(self.round.view(self.due), level))

    def advice(self) -> dict[str, Any]:
        if self.round.penalties[self.due] and not self.round.penalty_adds:
            return {"step": None, "reason": "The penalty makes this round 40 for you, whatever you play."}
        given = advise(self.round.view(self.due))
        return {"step": str(given.move), "reason": given.reason}

    def frame(self, names: Sequence[str], viewer: int | None, mover: int | None) -> dict[str, Any]:
        now, seats = self.round, []
        last_turns = {turn.seat: turn for turn in now.turns}
        for seat, square in enumerate(now.squares):
            turned_up = SLOTS if now.is_over else self.showing if seat == viewer else ()
            cards = [card if slot in turned_up else None for slot, card in enumerate(square)]
            status = "Penalty" if now.penalties[seat] else _status(last_turns.get(seat))
            seats.append({"cards": cards, "status": status, "fore": seat == now.fore_seat})
        phase, prompt = self._phase()
        return {
            "seats": seats,
            "faceDown": len(now.face_down),
            "faceUp": now.face_up[-1] if now.face_up else None,
            "holding": now.held is not None,
            "held": now.held if now.opening is Action.TAKE or now.to_move == viewer else None,
            "taken": now.opening is Action.TAKE,
            "mayCall": now.why_not(Action.FORE) is None,
            "penalised": now.penalties[now.to_move] is not None,
            "penaltyAdds": now.penalty_adds,
            "stage": _stage(now, names),
            "motions": [] if mover is None or self.showing else _motions(now),
            "phase": phase,
            "prompt": prompt,
        }

    def _phase(self) -> tuple[str, str]:
        held = self.round.held
        if self.showing:
            first, second = (self.round.squares[self.due][slot] for slot in self.showing)
            return "memorise", f"Remember them: {first} on the left, {second} on the right."
        if self.yet_to_look:
            return "look", "Low cards win. You get one look at your two near cards, so remember them."
        if held is not None and self.round.opening is Action.TAKE:
            return "place", f"Choose a card to swap for the {held}. Putting it back uses up your turn."
        if held is not None:
            return "place", f"You drew {_a(held)}. Choose one of your cards to swap it for, or discard it."
        if self.round.fore_seat is not None:
            return "open", "Your last turn. Take a card from either pile."
        return "open", "Your turn. Take a card from either pile, or call FORE if you think you are lowest."

    def deed(self, step: str) -> str:
        if self.showing:
            return "took an extra look: a penalty for this round."
        if self.round.opening:
            return f"took the {self.round.held}." if self.round.opening is Action.TAKE else "drew a card."
        turn = self.round.turns[-1]
        if turn.discarded is None:
            return "called FORE! Everyone else has one more turn."
        if turn.slot is None:
            return f"discarded {_a(turn.discarded)}."
        return f"swapped out the {SLOT_NAMES[turn.slot]} card, {_a(turn.discarded)}."


def _deal(terms: Terms) -> Squares:
    cards, adds = deck.parse_deck(terms.deck), PENALTY_ADDS.key in terms.rules
    dealt = Round.deal(terms.players, terms.seed, terms.leader, deck=cards, penalty_adds=adds)
    return Squares(dealt, tuple(sorted(terms.people, key=lambda seat: (seat - terms.leader) % terms.players)))


def _stage(now: Round, names: Sequence[str]) -> str:
    if now.fore_seat is not None:
        return f"{names[now.fore_seat]} called FORE" if now.is_over else "FORE! Last turns"
    return "The pile ran out" if now.is_over else ""


def _status(turn: Turn | None) -> str:
    if turn is None or turn.opening is Action.FORE:
        return ""
    if turn.slot is None:
        return f"Threw {turn.discarded}"
    return f"Took {turn.offered}" if turn.opening is Action.TAKE else "Swapped"


def _motions(now: Round) -> list[tuple[str, str]]:
    """The cards that the last move carried, each from one spot of the table to another."""
    if now.opening:
        return [("face-up" if now.opening is Action.TAKE else "face-down", "held")]
    turn = now.turns[-1]
    if turn.opening is Action.FORE:
        return []
    spot = f"{turn.seat}-{turn.slot}"
    return [("held", "face-up")] if turn.slot is None else [("held", spot), (spot, "face-up")]


def _a(card: int) -> str:
    return "an 8" if card == 8 else f"a {card}"


PRACTICE = PracticeRules(
    script="squares",
    pitch="Four cards face down, and you see only two. Swap your way to the lowest total.",
    lesson=_LESSON,
    most_players=MAX_PLAYERS,
    usual_leader=0,
    opening="will start.",
    deal=_deal,
    parse_deck=deck.parse_deck,
    deck_fields=deck.deck_fields,
    deck_from=deck.deck_from,
)
