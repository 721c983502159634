"""Reading the games that a phone wrote into a link or a file. docs/phones.md describes the format."""

import re
from dataclasses import replace
from datetime import date, datetime
from functools import reduce
from urllib.parse import parse_qsl

import msgspec

from golfcore.errors import InvalidEntry
from golfcore.games.scorekeeping.entries import Entry, HoleFacts, Seat
from golfcore.games.scorekeeping.record import Record, SideGame, check_record
from golfcore.games.scorekeeping.tally import check_result
from golfcore.store.club.access import is_code
from golfcore.store.scorecards.new_games import NewGame

MOST_BYTES = 10_000_000
_MOST_LINES = 20_000
_LONGEST_LINE = 100_000
_LINE = re.compile(r"clubhouse=[0-9]+&\S*")
_ENTRY = re.compile(r"(?:c([^_]{1,60})|(-?[0-9]{1,6}))?(?:_([a-z-]{1,20}))?")
_PLAYED = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}(T[0-9]{2}:[0-9]{2})?")
_FOR_PHONES = ("course", "own", "solitaire")  # lines that a club has no use for
_DAMAGED = "It is damaged, or has been cut short. Ask for it again."


class _More(msgspec.Struct):
    rules: list[str] = []
    first_seat: int = 0
    course: str | None = None
    friendly: bool = False
    net: bool = False
    unfinished: bool = False
    scoring_version: int = 1
    definition: str | None = None
    side_game: SideGame | None = None
    seats: dict[int, dict[str, object]] = {}
    facts: dict[int, dict[str, bool | int]] = {}


def is_games_file(data: bytes) -> bool:
    return _LINE.search(data[:2000].decode(errors="replace")) is not None


def read_games_file(data: bytes) -> tuple[list[NewGame], list[str]]:
    """Its games, and a fault for each line that was left out. They may be in links, or among other words."""
    lines = _LINE.findall(data[:MOST_BYTES].decode(errors="replace"))
    if len(data) > MOST_BYTES or len(lines) > _MOST_LINES:
        raise InvalidEntry(f"That is too large: a games file has at most 10 MB and {_MOST_LINES:,} lines.")
    if not lines:
        raise InvalidEntry("That holds no Clubhouse games.")
    games, faults = [], []
    for number, line in enumerate(lines, start=1):
        try:
            fields = _checked_fields(line)
            if fields[0][0] not in _FOR_PHONES:
                games.append(_read_game(fields))
        except (ValueError, KeyError, IndexError, RecursionError) as error:
            cause = error if isinstance(error, InvalidEntry) else _DAMAGED
            faults.append(f"Line {number} was left out. {cause}")
    return games, faults


def _checked_fields(line: str) -> list[tuple[str, str]]:
    if len(line) > _LONGEST_LINE:
        raise InvalidEntry("It is too long to be a game.")
    fields = parse_qsl(line, keep_blank_values=True)
    if fields[0][1] != "1":
        raise InvalidEntry("It is from a newer Clubhouse. Update this one, and try again.")
    name, check = fields.pop()
    written = "\n".join(part for field in fields for part in field).encode()
    expected = reduce(lambda total, byte: (total * 31 + byte) % 1_000_003, written, 0)
    if name != "check" or re.split("[^0-9]", check)[0] != str(expected):  # a sentence may end after a link
        raise InvalidEntry(_DAMAGED)
    return fields[1:]


def _read_game(fields: list[tuple[str, str]]) -> NewGame:
    one = dict(fields)
    more = msgspec.json.decode(one.get("more", "{}"), type=_More)
    names = [value for name, value in fields if name == "player"]
    rows = [value.split(".") for name, value in fields if name == "scores"]
    when = _PLAYED.fullmatch(one["played"])
    if not (is_code(one["id"]) and when and len(rows) == len(names)):
        raise InvalidEntry(_DAMAGED)
    # The club gives the handicaps.
    seats = [more.seats.get(seat, {}) | {"name": name, "handicap": None} for seat, name in enumerate(names)]
    facts = {hole: HoleFacts.of(noted) for hole, noted in more.facts.items()}
    for hole, par in enumerate(map(int, one.get("pars", "")), start=1):
        facts[hole] = replace(facts.get(hole, HoleFacts()), par=par or None)
    record = Record(
        kind=one["game"],
        seats=msgspec.convert(seats, tuple[Seat, ...]),
        holes=int(one["holes"]) if one.get("holes") else None,
        rules=dict.fromkeys(more.rules, True),
        first_seat=more.first_seat,
        course=more.course,
        facts={hole: each for hole, each in facts.items() if each != HoleFacts()},
        entries={
            (seat, hole): _read_entry(text)
            for seat, row in enumerate(rows)
            for hole, text in enumerate(row, start=1)
            if text
        },
        finished=not more.unfinished,
        scoring_version=more.scoring_version,
        friendly=more.friendly,
        definition=more.definition,
        side_game=more.side_game,
    )
    record = check_record(record)
    check_result(record)
    played = datetime.fromisoformat(when[0]) if when[1] else date.fromisoformat(when[0])
    return NewGame(record, played, one["id"], more.net)


def _read_entry(text: str) -> Entry:
    if not (parts := _ENTRY.fullmatch(text)):
        raise InvalidEntry(_DAMAGED)
    cards, total, penalty = parts.groups()
    return Entry(cards, None if total is None else int(total), penalty)
