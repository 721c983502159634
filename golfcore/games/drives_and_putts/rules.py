"""One hole of Drives and Putts, from the deal to the showdown."""

from collections import Counter
from dataclasses import dataclass, field, replace

from golfcore.errors import IllegalMove
from golfcore.games.drives_and_putts.cards import Card, notation
from golfcore.games.drives_and_putts.deck import house_deck, in_order, parse_deck
from golfcore.games.drives_and_putts.moves import STAGE_CARDS, Discard, View, discards_from
from golfcore.games.drives_and_putts.scoring import MAX_PLAYERS, TITLE, check_par, score_hole
from golfcore.games.practice.kit import check_players, check_seat, replaced, shuffled
from golfcore.games.scorekeeping.entries import Entry, HoleFacts


@dataclass(frozen=True, slots=True)
class Round:
    """The whole table, hidden cards included. Give a player or a bot only its `view`."""

    par: int
    dealer: int
    held: tuple[tuple[Card, ...], ...]  # by seat, newest last
    discards: tuple[tuple[Card, ...], ...]  # by seat
    future_swings: tuple[Card, ...]  # top first
    deck: tuple[Card, ...] = field(repr=False)
    quadruple_pickup: bool = False
    turns: int = 0

    @classmethod
    def deal(
        cls,
        players: int,
        seed: int,
        par: int,
        dealer: int | None = None,
        *,
        deck: str | None = None,
        quadruple_pickup: bool = False,
    ) -> "Round":
        """Play starts clockwise of the dealer, who is the last seat unless named. A deck is in notation."""
        check_players(TITLE, players, MAX_PLAYERS)
        check_par(par)
        dealer = players - 1 if dealer is None else dealer
        check_seat(dealer, players)
        whole = house_deck() if deck is None else parse_deck(deck)
        empty = ((),) * players
        table = cls(par, dealer, empty, empty, shuffled(whole, seed), whole, quadruple_pickup)
        return table._give_each(par + STAGE_CARDS[0])

    def _give_each(self, count: int) -> "Round":
        dealt = self.future_swings[: count * self.players]
        held = tuple(
            hand + dealt[(seat - self.dealer - 1) % self.players :: self.players]
            for seat, hand in enumerate(self.held)
        )
        return replace(self, held=held, future_swings=self.future_swings[len(dealt) :])

    @property
    def players(self) -> int:
        return len(self.held)

    @property
    def stage(self) -> int:
        return self.turns // self.players

    @property
    def to_move(self) -> int:
        return (self.dealer + 1 + self.turns) % self.players

    @property
    def is_over(self) -> bool:
        return self.stage == len(STAGE_CARDS)

    def why_not(self, move: Discard) -> str | None:
        """Why the rules refuse a move now, or None if they allow it."""
        if self.is_over:
            return "The hole is over."
        if not isinstance(move, Discard):
            return f"{move!r} is not a move in Drives and Putts."
        if len(move.cards) != (due := STAGE_CARDS[self.stage]):
            return f"Discard {'one card' if due == 1 else 'two cards'} now, not {len(move.cards)}."
        if not Counter(move.cards) <= Counter(self.held[self.to_move]):
            return f"You do not hold {notation(move.cards)}."
        return None

    def legal_moves(self) -> list[Discard]:
        return [move for move in discards_from(self.held[self.to_move], self.par) if not self.why_not(move)]

    def play(self, move: Discard) -> "Round":
        if reason := self.why_not(move):
            raise IllegalMove(reason)
        seat = self.to_move
        table = replace(
            self,
            held=replaced(self.held, seat, move.leaves(self.held[seat])),
            discards=replaced(self.discards, seat, self.discards[seat] + move.cards),
            turns=self.turns + 1,
        )
        if table.stage == self.stage or table.is_over:
            return table
        return table._give_each(STAGE_CARDS[table.stage])

    def view(self, seat: int) -> View:
        check_seat(seat, self.players)
        return View(
            seat=seat,
            to_move=self.to_move,
            is_over=self.is_over,
            par=self.par,
            stage=self.stage,
            hand=self.held[seat],
            discards=self.discards,
            future_swings=len(self.future_swings),
            quadruple_pickup=self.quadruple_pickup,
            deck=self.deck,
        )

    @property
    def hands(self) -> tuple[str, ...]:
        """The hands shown at the end, by seat, in notation."""
        if not self.is_over:
            raise IllegalMove("The hands are not shown until the hole is over.")
        return tuple(notation(in_order(hand)) for hand in self.held)

    @property
    def entries(self) -> dict[int, Entry]:
        """What a scorekeeper would write down, by seat."""
        return {seat: Entry(cards=hand) for seat, hand in enumerate(self.hands)}

    @property
    def facts(self) -> HoleFacts:
        return HoleFacts(par=self.par)

    @property
    def scores(self) -> tuple[int, ...]:
        hole = score_hole(self.par, dict(enumerate(self.hands)), quadruple_pickup=self.quadruple_pickup)
        return tuple(hole.strokes.values())
