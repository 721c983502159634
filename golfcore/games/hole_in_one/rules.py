"""One round of Hole in 1, from the deal to the cards being turned over."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from golfcore.errors import IllegalMove, InvalidEntry
from golfcore.games.hole_in_one import scoring
from golfcore.games.hole_in_one.deck import check_deck, house_deck
from golfcore.games.hole_in_one.moves import FAR, MOVES, NEAR, SLOTS, Action, Move, Swap, Turn, View
from golfcore.games.hole_in_one.scoring import HAND_SIZE, LOOKED, PEEKED
from golfcore.games.practice.kit import check_players, check_seat, is_whole, replaced, shuffled
from golfcore.games.scorekeeping.entries import Entry, HoleFacts

MAX_PLAYERS = 6


@dataclass(frozen=True, slots=True)
class Round:
    """The whole table, hidden cards included. Give a player or a bot only its `view`."""

    squares: tuple[tuple[int, ...], ...]  # by seat, then slot
    face_down: tuple[int, ...]  # top first
    face_up: tuple[int, ...]  # top last
    to_move: int
    seen: tuple[frozenset[int], ...]  # by seat: the slots whose card it has seen
    penalties: tuple[str | None, ...]
    deck: tuple[int, ...] = field(repr=False)
    penalty_adds: bool = False
    opening: Action | None = None  # how the turn in progress began
    held: int | None = None
    turns: tuple[Turn, ...] = ()
    fore_seat: int | None = None

    @classmethod
    def deal(
        cls,
        players: int,
        seed: int,
        starter: int = 0,
        *,
        deck: Iterable[int] | None = None,
        penalty_adds: bool = False,
    ) -> "Round":
        """Every seat starts having had its one look at its near cards."""
        check_players(scoring.TITLE, players, MAX_PLAYERS)
        check_seat(starter, players)
        whole = check_deck(house_deck() if deck is None else deck, players)
        cards, dealt = shuffled(whole, seed), players * HAND_SIZE
        return cls(
            squares=tuple(cards[seat:dealt:players] for seat in range(players)),
            face_down=cards[dealt + 1 :],
            face_up=(cards[dealt],),
            to_move=starter,
            seen=(frozenset(NEAR),) * players,
            penalties=(None,) * players,
            deck=whole,
            penalty_adds=penalty_adds,
        )

    @property
    def players(self) -> int:
        return len(self.squares)

    @property
    def is_over(self) -> bool:
        return self.held is None and (not self.face_down or self.to_move == self.fore_seat)

    def why_not(self, move: Move) -> str | None:
        """Why the rules refuse a move now, or None if they allow it."""
        if self.is_over:
            return "The round is over."
        if not isinstance(move, Action | Swap):
            return f"{move!r} is not a move in Hole in 1."
        if isinstance(move, Swap) and not (is_whole(move.slot) and move.slot in SLOTS):
            return f"A square has no slot {move.slot!r}: slots run from 0 to 3."
        if isinstance(move, Swap) or move is Action.DISCARD:
            return "Take a card from one of the piles first." if self.held is None else None
        if self.held is not None:
            return "Swap the card in your hand for one of your four, or put it on the face-up pile."
        if move is Action.FORE and self.fore_seat is not None:
            return "FORE has already been called: this is your last turn."
        return None

    def legal_moves(self) -> list[Move]:
        return [move for move in MOVES if self.why_not(move) is None]

    def play(self, move: Move) -> "Round":
        if reason := self.why_not(move):
            raise IllegalMove(reason)
        if move is Action.DRAW:
            return replace(self, opening=move, held=self.face_down[0], face_down=self.face_down[1:])
        if move is Action.TAKE:
            return replace(self, opening=move, held=self.face_up[-1], face_up=self.face_up[:-1])
        if move is Action.FORE:
            turns = (*self.turns, Turn(self.to_move, move, self.face_up[-1]))
            return replace(self, turns=turns, fore_seat=self.to_move, to_move=self._next_seat)
        return self._put_down(move.slot if isinstance(move, Swap) else None)

    @property
    def _next_seat(self) -> int:
        return (self.to_move + 1) % self.players

    def _put_down(self, slot: int | None) -> "Round":
        assert self.held is not None and self.opening is not None
        seat, squares, seen, discarded = self.to_move, self.squares, self.seen, self.held
        if slot is not None:
            discarded = squares[seat][slot]
            squares = replaced(squares, seat, replaced(squares[seat], slot, self.held))
            seen = replaced(seen, seat, seen[seat] | {slot})
        offered = self.held if self.opening is Action.TAKE else self.face_up[-1]
        return replace(
            self,
            squares=squares,
            seen=seen,
            face_up=(*self.face_up, discarded),
            turns=(*self.turns, Turn(seat, self.opening, offered, slot, discarded)),
            opening=None,
            held=None,
            to_move=self._next_seat,
        )

    def look(self, seat: int, penalty: str) -> "Round":
        """Break the rules: look at the near cards again ("looked") or at the far ones ("peeked").

        It is no move and uses no turn. However often it is done, the penalty is paid once.
        """
        check_seat(seat, self.players)
        if penalty not in (LOOKED, PEEKED):
            raise InvalidEntry(f"A look is “{LOOKED}” (near cards) or “{PEEKED}” (far), not {penalty!r}.")
        if self.is_over:
            raise IllegalMove("The round is over.")
        return replace(
            self,
            seen=replaced(self.seen, seat, self.seen[seat].union(FAR if penalty == PEEKED else NEAR)),
            penalties=replaced(self.penalties, seat, self.penalties[seat] or penalty),
        )

    def view(self, seat: int) -> View:
        check_seat(seat, self.players)
        return View(
            seat=seat,
            players=self.players,
            to_move=self.to_move,
            is_over=self.is_over,
            square=tuple(self.squares[seat][slot] if slot in self.seen[seat] else None for slot in SLOTS),
            opening=self.opening,
            held=self.held if seat == self.to_move or self.opening is Action.TAKE else None,
            face_up=self.face_up,
            face_down=len(self.face_down),
            turns=self.turns,
            fore_seat=self.fore_seat,
            deck=self.deck,
        )

    @property
    def entries(self) -> dict[int, Entry]:
        """What a scorekeeper would write down, by seat."""
        if not self.is_over:
            raise IllegalMove("The cards stay face down until the round is over.")
        return {
            seat: Entry(cards=" ".join(map(str, square)), penalty=self.penalties[seat])
            for seat, square in enumerate(self.squares)
        }

    @property
    def facts(self) -> HoleFacts:
        ran_out = self.is_over and self.fore_seat is None
        return HoleFacts.of({scoring.FORE.key: self.fore_seat, scoring.DECK_RAN_OUT.key: ran_out})

    @property
    def scores(self) -> tuple[int, ...]:
        scores = scoring.score_entries(self.entries, None, {scoring.PENALTY_ADDS.key: self.penalty_adds})
        return tuple(score.strokes for score in scores.values())
