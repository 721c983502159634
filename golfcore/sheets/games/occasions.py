"""Which game each draft is, and when it was played. Both may depend on the rest of the file."""

from collections import Counter
from datetime import date, datetime
from functools import cache
from itertools import accumulate, pairwise

from golfcore import clock
from golfcore.errors import InvalidEntry
from golfcore.games.names import lookalike_key
from golfcore.games.registry import TABLE_GAMES, own_kind, table_game
from golfcore.sheets.choices import Answer, Choices, either
from golfcore.sheets.dates import Day, Written, read_time
from golfcore.sheets.findings import Cell, Findings, place, quoted
from golfcore.sheets.games.drafts import Draft
from golfcore.sheets.layout.captions import written_in
from golfcore.sheets.words import Field, find_game
from golfcore.store.club.settings import Club
from golfcore.store.scorecards.new_games import moment_played
from golfcore.wording import listed

_ORDERS = ("day", "month", "year")
_LEAP_YEAR = 2000  # stands in for a year that is not given


def _is_lone_title(drafts: list[Draft], role: Field) -> bool:
    """The user's word beats a lone title, but not a column or a title for each night."""
    said = {(draft.game.source.tab, draft.game.about.get(role)) for draft in drafts}
    return len(said) == 1 and drafts[0].game.about.get(role) == drafts[0].game.source.block.titles.get(role)


def settle_kinds(drafts: list[Draft], choices: Choices, findings: Findings) -> None:
    chosen = choices.kind
    # An export brings its own games with it. The club's spelling of one that it knows comes first.
    brought = (draft.game.about.get(Field.GAME) for draft in drafts if draft.saying(Field.DEFINITION))
    kinds = [*(own_kind(cell.text) for cell in brought if cell), *choices.own_games]
    own = {lookalike_key(table_game(kind).title): kind for kind in kinds}
    kind_in = cache(lambda text: own.get(lookalike_key(text)) or find_game(text)[0])
    is_overruled = chosen and _is_lone_title(drafts, Field.GAME)
    has_names = any(kind_in(cell.text) for draft in drafts if (cell := draft.game.about.get(Field.GAME)))
    for draft in drafts:
        tab, about = draft.game.source.tab, draft.game.about
        # The Game column may hold only a number, and leave the name to a title or another column.
        cell = about.get(Field.GAME)
        cells = (cell, about.get(Field.ID), draft.game.source.block.titles.get(Field.GAME))
        named = next((kind for each in cells if each and (kind := kind_in(each.text))), None)
        draft.kind = chosen if is_overruled else named or chosen
        draft.definition = choices.own_games.get(draft.kind or "")
        if cell and not kind_in(cell.text) and len(cell.text) > 2 and not any(map(str.isdigit, cell.text)):
            text = f"{quoted(cell.text)} is not a table game."
            is_read = chosen and not has_names
            text += f" It is read as {table_game(chosen).title}." if chosen and is_read else ""
            remarks = findings.doubts if is_read else findings.problems
            answers = [Answer("columns", "Ignore", cell.text)]
            remarks.add(place(tab, cell.row, cell.column), text, answers, text)
        if draft.kind is None:
            answers = either("kind", *TABLE_GAMES, *choices.own_games)
            findings.problems.add(draft.where, "The game is not named. Which is it?", answers, "kind")
        elif named and chosen and named != chosen:
            other = table_game(named if is_overruled else chosen).title
            text = f"This is read as {table_game(draft.kind).title}, and not as {other}."
            findings.notes.add(draft.where, text, key=text)


class Calendar:
    """Written dates as days, by what the rest of the file shows about their order, language and year."""

    def __init__(self, drafts: list[Draft], choices: Choices, usual: Choices, findings: Findings) -> None:
        self.given = choices.day
        self.findings = findings
        self.is_overruled = choices.day and _is_lone_title(drafts, Field.DATE)
        cells = filter(None, (draft.game.about.get(Field.DATE) for draft in drafts))
        dates = [dict(each) for each in dict.fromkeys(w.readings for w in map(written_in, cells) if w)]
        real = Counter(way for each in dates for way, day in each.items() if _as_date(day))
        orders = _possible_orders([each for each in dates if "day" in each], real)
        spoken = {way: count for way, count in real.items() if way not in ("", *_ORDERS)}
        languages = [way for way, count in spoken.items() if count == max(spoken.values())]
        # The orders and languages that are still possible.
        self.ways = ["", *_narrowed(orders, choices.order, usual.order)]
        self.ways += _narrowed(languages, choices.language, usual.language)
        if orders == ["year"] and not choices.order and usual.order != "year":
            findings.doubts.add("", "The dates are read year first.", either("order", *_ORDERS))
        days = (next(iter(readings), None) for readings in map(self._readings, dates))
        self.years = self._years([day[1:] for day in days if day and not day[0]])
        if years := sorted(set(self.years.values())):
            findings.notes.add("", f"Dates that have no year are read as in {listed(list(map(str, years)))}.")

    def _readings(self, readings: dict[str, Day]) -> dict[Day, str]:
        """Each real day that it could be, with an order or a language that makes it so."""
        ways = [way for way in self.ways if way in readings] or ([] if "day" in readings else list(readings))
        return {readings[way]: way for way in ways if _as_date(readings[way])}

    def _years(self, days: list[tuple[int, int]]) -> dict[tuple[int, int], int]:
        """For dates that have none. A long step back or forward in the months crosses New Year."""
        given = self.given
        steps = (after[0] - before[0] for before, after in pairwise(days))
        turns = list(accumulate(((step <= -6) - (step >= 8) for step in steps), initial=0))
        dated = sorted(zip(turns, days, strict=False))
        for turn in sorted(set(turns)) if days and given else ():
            if given and (not any(turns) or dated[0] <= (turn, (given.month, given.day)) <= dated[-1]):
                return {day: given.year + each - turn for each, day in dated}
        return {}

    def _day(self, tab: str, cell: Cell, written: Written | None) -> date | None:
        where, text = place(tab, cell.row, cell.column), quoted(cell.text)
        readings = self._readings(dict(written.readings)) if written else {}
        if len(readings) > 1:
            days = " or ".join(f"{day.day} {day:%B %Y}" for day in filter(None, map(_as_date, readings)))
            choice = "order" if set(readings.values()) <= set(_ORDERS) else "language"
            ways = " or ".join(way + (" first" if choice == "order" else "") for way in readings.values())
            text = f"{text} could be {days.replace(f' {_LEAP_YEAR}', '')}. Say whether dates are {ways}."
            self.findings.problems.add(where, text, either(choice, *readings.values()), choice)
            return None
        year, month, day = next(iter(readings), (_LEAP_YEAR, 0, 0))
        if not (year := year or self.years.get((month, day))):
            cause = "The dates cross New Year, so give" if self.given else "Give"
            text = f"{text} has no year. {cause} the first game's date."
            self.findings.problems.add(where, text, [Answer("day")], "day")
        elif not _as_date((year, month, day)):
            how = f" when read {self.ways[1]} first" if written and written.readings[1:] else ""
            self.findings.fault(tab, cell, f"This is not a real date{how}. Write one such as 2026-03-13.")
        return _as_date((year, month, day)) if year else None

    def played(self, draft: Draft, club: Club) -> datetime | date | None:
        """A time is in the club's zone. None once there is a problem."""
        tab, about = draft.game.source.tab, draft.game.about
        cell = None if self.is_overruled else about.get(Field.DATE)
        written = written_in(cell) if cell else None
        day = self._day(tab, cell, written) if cell else self.given
        if not cell and not day:
            answers = [Answer("day"), Answer("columns", None, "HEADING")]
            self.findings.problems.add(draft.where, "This game has no date.", answers, "day")
        at = written.at if written else None
        if (time := about.get(Field.TIME)) and (at := read_time(time.text)) is None:
            self.findings.fault(tab, time, "This is not a time. Write one such as 19:30.")
        if day is None:
            return None
        offset = about.get(Field.OFFSET)
        try:
            zone = datetime.strptime(offset.text, "UTC%z").tzinfo if offset else at.tzinfo if at else None
            moment = moment_played(day if at is None else datetime.combine(day, at, zone), club)
        except InvalidEntry as error:
            self.findings.fault(tab, cell or Cell(str(day), 0, 0), f"{error} Correct the date.")
            return None
        except ValueError:
            self.findings.fault(tab, about[Field.OFFSET], "Write an offset such as UTC+01:00.")
            return None
        return day if at is None else moment.astimezone(club.zone)


def _narrowed(possible: list[str], said: str | None, before: str | None) -> list[str]:
    return [said] if said else [each for each in possible if each == before] or possible


def _as_date(day: Day) -> date | None:
    try:
        return date(day[0] or _LEAP_YEAR, day[1], day[2])
    except ValueError:
        return None


def _possible_orders(dates: list[dict[str, Day]], real: Counter[str]) -> list[str]:
    """Those that make real days of the most dates."""
    most = max(real["day"], real["month"])
    orders = [order for order in ("day", "month") if real[order] == most]
    orders = orders if most == len(dates) else orders[:1]  # and the dates that go the other way are faults
    if not dates or real["year"] < len(dates):
        return orders
    # 13.03.26 could be in 2013, but a short year is taken to come first only where that is the later reading.
    years = {order: [each[order][0] or 0 for each in dates] for order in ("day", "year")}
    this_year = clock.now().year
    if max(years["year"]) > this_year or min(years["year"]) <= min(years["day"]):
        return orders
    return ["year"] if most < len(dates) or max(years["day"]) > this_year else [*orders, "year"]
