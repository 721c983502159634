"""What a game gives the practice table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeVar

from golfcore.games.scorekeeping.entries import Entry, HoleFacts


class Round(Protocol):
    """One hole by a game's rules, hidden cards included."""

    @property
    def to_move(self) -> int: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def entries(self) -> dict[int, Entry]: ...
    @property
    def facts(self) -> HoleFacts: ...


GameRound = TypeVar("GameRound", bound=Round)


@dataclass(frozen=True)
class Terms:
    """What one hole is dealt from."""

    players: int
    people: Sequence[int]  # the seats that are not bots
    leader: int
    seed: int
    par: int | None
    deck: str
    rules: Sequence[str]


@dataclass(frozen=True)
class Deal(ABC, Generic[GameRound]):
    """One hole on screen. A step is a move in text, or anything else that the game has people do."""

    round: GameRound

    @property
    def due(self) -> int:
        return self.round.to_move

    @property
    def awaits_move(self) -> bool:
        return True

    @abstractmethod
    def step(self, step: str) -> Self: ...

    @abstractmethod
    def bot_step(self, level: str) -> str: ...

    @abstractmethod
    def frame(self, names: Sequence[str], viewer: int | None, mover: int | None) -> dict[str, Any]:
        """What the game's script draws. Only the viewer's private cards may be in it."""

    @abstractmethod
    def deed(self, step: str) -> str:
        """What the step that led here did, to follow the mover's name."""

    @abstractmethod
    def advice(self) -> dict[str, Any]: ...


@dataclass(frozen=True, kw_only=True)
class PracticeRules:
    script: str  # the name of its .js and .css in web/practice/
    pitch: str
    lesson: str  # Markdown
    most_players: int
    usual_leader: int  # the seat that, by leading, lets the first seat play first; -1 for the last
    opening: str  # what the leader does, to follow their name or "You"
    deal: Callable[[Terms], Deal[Any]]
    parse_deck: Callable[[str], Sequence[object]]
    # A deck as a form's numbers or texts by label, and the deck that a filled-in form means.
    deck_fields: Callable[[str], Mapping[str, int | str]]
    deck_from: Callable[[Sequence[Any]], str]
