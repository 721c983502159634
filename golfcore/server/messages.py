"""All that a browser may send, as typed values. Set-up changes and Solitaire moves are in the store.

An action can wait in a phone through an upgrade, so a released form of one must always parse.
"""

import zlib
from datetime import date, time
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from golfcore.errors import InvalidEntry
from golfcore.games.scorekeeping.entries import Entry, HoleFacts
from golfcore.games.scorekeeping.record import SideGame
from golfcore.games.solitaire import Move
from golfcore.store.actions import Action
from golfcore.store.scorecards.entries import Edit
from golfcore.store.scorecards.game_changes import SetupChange

Json = dict[str, Any]


LONGEST_TEXT = 300
LONGEST_LIST = 1000  # a card may have 999 holes
_DEEPEST = 4


def parse(sent: object, shape: Any) -> Any:
    _check_size(sent)
    try:
        msgspec.json.encode(sent)
    except UnicodeEncodeError:  # half of an emoji: JSON can carry it, but no reply or database can
        raise InvalidEntry("That holds a broken character. Type it again.") from None
    return _convert(sent, shape)


def _check_size(sent: object, depth: int = 0) -> None:
    """One limit for every text and every list, whatever it is for, before any work is done on it."""
    if isinstance(sent, str) and len(sent) > LONGEST_TEXT:
        raise InvalidEntry(f"That is too long: “{sent[:20]}…” has over {LONGEST_TEXT} characters.")
    if isinstance(sent, list | dict):
        if len(sent) > LONGEST_LIST or depth > _DEEPEST:
            raise InvalidEntry(f"That is too much at once. A list holds at most {LONGEST_LIST:,} things.")
        for part in [*sent, *sent.values()] if isinstance(sent, dict) else sent:
            _check_size(part, depth + 1)


def _convert(sent: object, shape: Any) -> Any:
    try:
        return msgspec.convert(sent, shape)
    except (msgspec.ValidationError, UnicodeEncodeError) as error:
        raise InvalidEntry("That is not in a form that this server reads. Reload the page.") from error


class Version(Struct, frozen=True, omit_defaults=True):
    """Names one state of a view. A browser sends back the last that it heard."""

    stamp: str = ""  # the same for everyone, and cheap to read: see `Channel.stamps`
    parts: tuple[int, ...] = ()  # checksums, which say which parts of the view have changed since
    # A game also says how far along its history it is, and what stood there.
    revision: int = 0
    change: str = ""


def checksum(*values: object) -> int:
    return zlib.crc32(msgspec.json.encode(values, enc_hook=str))


class Ask(Struct):
    """A browser asks to be told when a view is no longer at this version."""

    number: int  # which the answer repeats
    channel: str
    key: Annotated[str, Meta(pattern=r"^[A-Za-z0-9:]{1,60}\Z")]
    version: Version


class _WellNamed(Struct):
    id: Annotated[str, Meta(pattern=r"^[A-Za-z0-9]{8,40}\Z")]


class Message(Struct):
    """One request. Its actions are parsed one at a time, so that a bad one blocks no other."""

    actions: Annotated[list[Json], Meta(max_length=LONGEST_LIST)] = []
    version: Version | None = None
    question: Json | None = None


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

    def as_edit(self) -> Edit:
        value = None
        if self.value and self.seat is None:
            value = HoleFacts.of(parse(self.value, dict[str, bool | int | None]))
        elif self.value:
            value = parse(self.value, Entry)
        return Edit(self.id, self.hole, self.seat, value, self.seen, self.undoes, self.seating, self.made_at)


_Definition = Annotated[str, Meta(min_length=1, max_length=2000)]


class Start(Action, tag="start"):
    kind: str
    players: list[str]
    holes: int
    apart: list[str] = []  # names that the phone took for new players
    player_ids: list[int | None] = []  # whom it took the names for, in case one is renamed meanwhile
    first_seat: int = 0
    rules: dict[str, bool] = {}
    course: str | None = None
    pars: list[int] = []
    day: date | None = None  # for a game played earlier, with any time in the club's zone
    at: time | None = None
    scoring_version: int | None = None
    definition: _Definition | None = None  # of an own game, which the club may not have heard of
    demo: bool = False
    net: bool = False
    friendly: bool = False
    side_game: SideGame | None = None

    @property
    def cost(self) -> int:
        return len(self.players)


GameAction = Start | EditCell | SetupChange


# The page that starts one


class Join(Action, tag="join"):
    invite: str


class SaveCourse(Action, tag="save-course"):
    name: str
    pars: str
    replaces: str = ""


class RemoveCourse(Action, tag="remove-course"):
    name: str


class ThisIsMe(Action, tag="me"):
    player: int | str | None  # an id, a name that may be new, or nobody
    recalled: bool = False


class SaveOwnGame(Action, tag="save-own-game"):
    name: str
    definition: _Definition


class RemoveOwnGame(Action, tag="remove-own-game"):
    kind: str


LobbyAction = Join | ThisIsMe | SaveCourse | RemoveCourse | SaveOwnGame | RemoveOwnGame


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


class SettleTable(Action, tag="settle"):
    game: str
    counts: bool


EventAction = CheckIn | Draw | Swap | SettleTable


# The practice table, and Solitaire


class PracticeStep(Action):
    step: str
    at: int  # how many steps the screen had seen


class CaddieQuestion(Struct):
    kind: Literal["hint", "light", "layout"]
    moves: list[Move]  # its own, because the last of them may still be on their way
    hole: int | None = None


class NextPuzzle(Struct, tag="next"): ...


class PuzzleAnswer(Struct, tag="answer"):
    puzzle: Annotated[int, Meta(ge=0, lt=2**31)]
    moves: list[Move] | None  # None to be shown the answer


# What a component tells the page around it


class ChangedRole(Struct):
    subject: str
    role: str
