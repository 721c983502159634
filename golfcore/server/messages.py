"""All that a browser may send, as typed values.

An action can wait in a phone through an upgrade, so a released form of one must always parse.
"""

from datetime import date, time
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from golfcore.errors import InvalidEntry
from golfcore.games.scorekeeping.entries import Entry, HoleFacts
from golfcore.games.solitaire import Move
from golfcore.store.scorecards.game_changes import Shown

Json = dict[str, Any]


def parse(sent: object, shape: Any) -> Any:
    try:
        msgspec.json.encode(sent)
    except UnicodeEncodeError:  # half of an emoji: JSON can carry it, but no reply or database can
        raise InvalidEntry("That holds a broken character. Type it again.") from None
    return _convert(sent, shape)


def _convert(sent: object, shape: Any) -> Any:
    try:
        return msgspec.convert(sent, shape)
    except (msgspec.ValidationError, UnicodeEncodeError) as error:
        raise InvalidEntry("That is not in a form that this server reads. Reload the page.") from error


class Action(Struct):
    id: str


class _WellNamed(Struct):
    id: Annotated[str, Meta(pattern=r"^[A-Za-z0-9]{8,40}\Z")]


class Message(Struct):
    """One request. Its actions are parsed one at a time, so that a bad one blocks no other."""

    actions: list[Json] = []
    stamp: str | None = None
    question: Json | None = None
    takes_patches: bool = False  # a page of release 1.0 does not


def parse_message(sent: object) -> Message:
    message: Message = _convert(sent, Message)
    _convert([{"id": action.get("id")} for action in message.actions], list[_WellNamed])
    return message


# A table game


class EditCell(Action, tag="edit"):
    hole: int
    seat: int | None = None  # None for the hole's own facts
    value: Json | None = None
    seen: str = ""
    undoes: str | None = None
    seating: list[int | str] = []

    def parsed_value(self) -> Entry | HoleFacts | None:
        if not self.value:
            return None
        if self.seat is None:
            return HoleFacts.of(parse(self.value, dict[str, bool | int | None]))
        entry: Entry = parse(self.value, Entry)
        return entry


_Names = Annotated[list[str], Meta(max_length=1000)]  # they are checked while other writers wait


class Start(Action, tag="start"):
    kind: str
    players: _Names
    holes: int
    apart: _Names = []  # names that the phone took for new players
    player_ids: list[int | None] = []  # whom it took the names for, in case one is renamed meanwhile
    first_seat: int = 0
    rules: dict[str, bool] = {}
    course: str | None = None
    pars: list[int] = []
    day: date | None = None  # for a game played earlier, with any time in the club's zone
    at: time | None = None
    waited: Annotated[int, Meta(le=10**12)] = 0  # milliseconds in the outbox
    scoring_version: int | None = None
    demo: bool = False
    net: bool = False
    friendly: bool = False


class Finish(Action, tag="finish"):
    shown: Shown | None = None


class Discard(Action, tag="discard"):
    shown: Shown | None = None


class Reopen(Action, tag="reopen"): ...


GameAction = Start | EditCell | Finish | Reopen | Discard


# The page that starts one


class Join(Action, tag="join"):
    invite: str


class SaveCourse(Action, tag="save-course"):
    name: str
    pars: str
    replaces: str = ""


class RemoveCourse(Action, tag="remove-course"):
    name: str


LobbyAction = Join | SaveCourse | RemoveCourse


# An event


class CheckIn(Action, tag="check-in"):
    player: int | str  # an id, or a name that may be new
    present: bool = True


class Draw(Action, tag="draw"):
    sitting: int
    by_standing: bool = False
    replacing: list[str] = []  # the games of the draw that was shown


class Swap(Action, tag="swap"):
    pair: tuple[int, int]
    replacing: Annotated[list[str], Meta(min_length=1)]


EventAction = CheckIn | Draw | Swap


# The practice table, and Solitaire


class PracticeStep(Action):
    step: str
    at: int  # how many steps the screen had seen


class SolitaireMove(Action):
    do: int | Literal["draw", "undo", "give-up", "next-hole", "start"]
    after: str = ""
    size: str = ""  # to start
    deal: int = 0


class CaddieQuestion(Struct):
    kind: Literal["hint", "light", "layout"]
    moves: list[Move]  # its own, because the last of them may still be on their way
    hole: int | None = None


class NextPuzzle(Struct, tag="next"): ...


class PuzzleAnswer(Struct, tag="answer"):
    puzzle: Annotated[int, Meta(ge=0, lt=2**31)]
    moves: list[Move] | None  # None to be shown the answer


# What a component tells the page around it


class Told(Struct):
    nonce: float


class Wish(Told):
    wish: Literal["again", "lobby"] | None = None


class Retry(Told):
    moves: list[Move]
