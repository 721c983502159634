"""How alike a sheet's game and one of the club's are, and what differs."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from golfcore.clock import day_label
from golfcore.games.scorekeeping.entries import Entry
from golfcore.store.imports.arrivals import Arrival, Strokes, total_of
from golfcore.wording import counted, listed, number

# A player on the roster by id, or a new one by name key.
Who = int | str

MOSTLY = 0.75  # of the scores; a correction seldom touches more than a quarter
TELLING = 12  # so many scores do not come up twice by chance
_SAID = 3


@dataclass(frozen=True, slots=True)
class Copy:
    """A game, in the sheet or in the club, with who sat in it."""

    game: Arrival
    who: Sequence[Who]

    @property
    def rows(self) -> dict[Who, Strokes]:
        return dict(zip(self.who, self.game.strokes, strict=True))

    @property
    def size(self) -> int:
        return sum(map(len, self.game.strokes))

    def whole(self) -> Hashable:
        return self.game.kind, frozenset(self.rows.items())

    def likenesses(self) -> Iterator[Hashable]:
        """A corrected or continued game still has a card, a total, the start of a card, or its players."""
        for who, strokes in self.rows.items():
            yield strokes
            yield who, total_of(strokes)
            yield who, strokes[:2]
        yield frozenset(self.who)


def partners(sheet: Copy, club: Copy) -> dict[int, int]:
    """The club's seat for each of the sheet's: the same player's, or else the likeliest that is left."""
    pairs = {seat: club.who.index(who) for seat, who in enumerate(sheet.who) if who in club.who}
    for seat, row in enumerate(sheet.game.strokes):
        free = [other for other in range(len(club.who)) if other not in pairs.values()]
        if seat not in pairs and free:
            pairs[seat] = max(free, key=lambda other: _shared(row, club.game.strokes[other]))
    return pairs


def _shared(one: Strokes, other: Strokes) -> int:
    return sum(a == b for a, b in zip(one, other, strict=False))


def agreement(sheet: Copy, club: Copy) -> float:
    """From 0 to 1. Swapped rows, swapped holes and mended names do not count against it."""
    ours, theirs = sheet.game.strokes, club.game.strokes
    common, fewer = len(set(sheet.who) & set(club.who)), min(sheet.size, club.size)
    if not fewer or (not common and fewer < TELLING):
        return 0
    same_totals = sorted(map(total_of, ours)) == sorted(map(total_of, theirs))
    if same_totals and (Counter(ours) == Counter(theirs) or set(sheet.who) == set(club.who)):
        return 1
    pairs = partners(sheet, club)
    shared = sum(_shared(ours[seat], theirs[other]) for seat, other in pairs.items())
    if sheet.game.totals_only != club.game.totals_only:
        shared, fewer = sum(total_of(ours[s]) == total_of(theirs[o]) for s, o in pairs.items()), len(pairs)
    # In a game of two or three numbers, one slip is more than a quarter.
    one_slip = shared == fewer - 1 > 0 and set(sheet.who) == set(club.who)
    return max(shared / fewer, MOSTLY if one_slip else 0)


def differences(sheet: Copy, club: Copy, *, names: bool = True, whole: bool = True) -> list[str]:
    """Unless `whole`, what the sheet leaves unsaid is no difference."""
    ours, theirs = sheet.game, club.game
    found = [f"it is {ours.setup.game.title} in the sheet and {theirs.setup.game.title} in the club"] * (
        ours.kind != theirs.kind
    )
    if ours.totals_only != theirs.totals_only:
        return [*found, "one has every score and the other only totals"]
    pairs = partners(sheet, club)
    for seat, name in enumerate(ours.names):
        if seat not in pairs:
            found.append(f"{name} is not in the club's copy")
        elif names and sheet.who[seat] != club.who[pairs[seat]]:
            found.append(f"{name} is {theirs.names[pairs[seat]]} in the club's copy")
    found += [
        f"{name} is not in the sheet" for seat, name in enumerate(theirs.names) if seat not in pairs.values()
    ]
    if len(ours.strokes[0]) != len(theirs.strokes[0]):
        found.append("one copy has more players or scores than the other")
    mine, other = ours.record, theirs.record
    word = mine.game.hole_word

    def differs(what: str, values: Iterable[object], on: str = "") -> None:
        here, there = values
        if here != there and (whole or here):
            found.append(f"{what} {_said(here)}{on} in the sheet and {_said(there)} in the club")

    for seat, partner in pairs.items():
        name = ours.names[seat]
        for hole, (here, there) in enumerate(
            zip(ours.strokes[seat], theirs.strokes[partner], strict=False), start=1
        ):
            on = " in total" if ours.totals_only else f" on {word} {hole}"
            if here != there:
                one, two = _said(here, "a blank"), _said(there, "a blank")
                found.append(f"{name} has {one}{on} in the sheet and {two} in the club")
            elif ours.hands or theirs.hands:
                hands = (mine.entries.get((seat, hole)), other.entries.get((partner, hole)))
                differs(
                    f"{name}'s hand is", (mine.game.cells.write(entry or Entry()) for entry in hands), on=on
                )
    if whole or (mine.holes or 0) > len(ours.strokes[0]):
        differs("its length is", (each.holes and counted(each.holes, word) for each in (mine, other)))
    for hole in sorted({*mine.facts, *other.facts}):
        differs("par is", (mine.facts_of(hole).par, other.facts_of(hole).par), f" on {word} {hole}")
        if mine.facts_of(hole).noted.keys() != other.facts_of(hole).noted.keys() and whole:
            found.append(f"what is noted on {word} {hole} differs")
    differs(
        "the house rules are",
        (listed([key.replace("_", " ") for key in sorted(each.rules)]) for each in (mine, other)),
    )
    differs("the course is", (mine.course, other.course))
    if whole:
        differs("it is", ("finished" if each.finished else "in progress" for each in (mine, other)))
    return found


def moved(sheet: Arrival, club: Arrival) -> list[str]:
    if sheet.day != club.day:
        return [f"the sheet dates it {day_label(sheet.day)}"]
    if abs(seconds_apart(sheet, club) or 0) >= 1:
        return [f"its time is {sheet.played:%H:%M} in the sheet and {club.played:%H:%M} in the club"]
    return []


def seconds_apart(one: Arrival, other: Arrival) -> float | None:
    if isinstance(one.played, datetime) and isinstance(other.played, datetime):
        return one.played.timestamp() - other.played.timestamp()
    return None


def in_short(found: list[str]) -> str:
    more = [counted(len(found) - _SAID, "more difference")] if len(found) > _SAID else []
    return "; ".join([*found[:_SAID], *more])


def _said(value: object, nothing: str = "not given") -> str:
    return number(value, "d") if isinstance(value, int) else str(value or nothing)
