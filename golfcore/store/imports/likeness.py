"""How alike a sheet's game and one of the club's are, and what differs."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from datetime import datetime
from itertools import zip_longest
from typing import NamedTuple

from golfcore.clock import day_label
from golfcore.games.scorekeeping.entries import Entry
from golfcore.store.imports.arrivals import Arrival, Strokes, has_hands, total_of
from golfcore.wording import listed


class Copy(NamedTuple):
    """A game, in the sheet or in the club, with who sat in it."""

    game: Arrival
    who: Sequence[int | str]  # a player on the roster by id, or a new one by name

    @property
    def is_telling(self) -> bool:
        """Whether it has too many scores to come up twice by chance."""
        return sum(map(len, self.game.strokes)) >= 12

    def likenesses(self) -> Iterator[Hashable]:
        """A corrected or continued game still has a card, a total, the start of a card, or its players."""
        yield frozenset(zip(self.who, self.game.strokes, strict=True))
        yield frozenset(self.who)
        for who, strokes in zip(self.who, self.game.strokes, strict=True):
            yield from (strokes, (who, total_of(strokes)), (who, strokes[:2]))


def _partners(sheet: Copy, club: Copy) -> dict[int, int]:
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
    """The share of scores that are the same. Swapped rows and mended names do not count against it."""
    ours, theirs = sheet.game.strokes, club.game.strokes
    if sheet.game.record.totals_only != club.game.record.totals_only:
        ours, theirs = (tuple((total,) for total in each.game.totals) for each in (sheet, club))
    fewer = min(sum(map(len, ours)), sum(map(len, theirs)))
    if not fewer or not (set(sheet.who) & set(club.who) or sheet.is_telling):
        return 0
    if Counter(ours) == Counter(theirs):
        return 1
    return sum(_shared(ours[seat], theirs[other]) for seat, other in _partners(sheet, club).items()) / fewer


def differences(sheet: Copy, club: Copy, *, names: bool = True, whole: bool = True) -> list[str]:
    """Unless `whole`, what the sheet leaves unsaid is no difference."""
    ours, theirs = sheet.game, club.game
    mine, other = ours.record, theirs.record
    pairs = _partners(sheet, club)
    found = [f"{name} is not in the club's copy" for seat, name in enumerate(ours.names) if seat not in pairs]
    found += [f"{n} is not in the sheet" for at, n in enumerate(theirs.names) if at not in pairs.values()]

    def compare(what: str, here: object, there: object, on: str = "", *, is_score: bool = False) -> None:
        if here != there and (whole or here or is_score):
            one, two = ("nothing" if each in (None, "") else each for each in (here, there))
            found.append(f"{what} {one}{on} in the sheet and {two} in the club")

    compare("it is", mine.game.title, other.game.title)
    are_hands = has_hands(mine) or has_hands(other)
    for seat, partner in pairs.items():
        name = ours.names[seat]
        if names and sheet.who[seat] != club.who[partner]:
            found.append(f"{name} is {theirs.names[partner]} in the club's copy")
        if mine.totals_only or other.totals_only:
            compare(f"{name} has", ours.totals[seat], theirs.totals[partner], " in total", is_score=True)
        elif are_hands or ours.strokes[seat] != theirs.strokes[partner]:
            for hole, (here, there) in enumerate(zip_longest(ours.strokes[seat], theirs.strokes[partner]), 1):
                on = f" on {mine.game.hole_word} {hole}"
                compare(f"{name} has", here, there, on, is_score=True)
                if here == there:
                    hand = mine.game.cells.write(mine.entries.get((seat, hole), Entry()))
                    kept = other.game.cells.write(other.entries.get((partner, hole), Entry()))
                    compare(f"{name}'s hand is", hand, kept, on)
    if mine.totals_only != other.totals_only:
        is_news = found or whole or other.totals_only
        return [*found, f"the {'sheet' if mine.totals_only else 'club'} has only totals"] if is_news else []
    if whole or (mine.holes or 0) > len(ours.strokes[0]):
        compare("its length is", mine.holes, other.holes)
    for hole in sorted({*mine.facts, *other.facts}):
        one, two = mine.facts_of(hole), other.facts_of(hole)
        compare("par is", one.par, two.par, f" on {mine.game.hole_word} {hole}")
        if whole and one.noted.keys() != two.noted.keys():
            found.append(f"what is noted on {mine.game.hole_word} {hole} differs")
    compare("the house rules are", *(listed(sorted(each.rules)).replace("_", " ") for each in (mine, other)))
    compare("the course is", mine.course, other.course)
    if whole:
        compare("it is", *("finished" if each.finished else "in progress" for each in (mine, other)))
    return found


def moved(sheet: Arrival, club: Arrival) -> list[str]:
    if sheet.day != club.day:
        return [f"the sheet dates it {day_label(sheet.day)}"]
    ours, theirs = sheet.played, club.played
    if isinstance(ours, datetime) and isinstance(theirs, datetime) and abs(ours - theirs).seconds:
        return [f"its time is {ours:%H:%M} in the sheet and {theirs:%H:%M} in the club"]
    return []
