"""Dates and times as people write them. Whether 03/04 is March or April is left for the whole file to say."""

import re
import unicodedata
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone
from functools import lru_cache
from typing import NamedTuple

from golfcore.games.names import lookalike_key
from golfcore.sheets.months import COMMON, LANGUAGES, month_names

_MONTHS = {name: month for name, each in month_names(COMMON).items() for month in each.values()} | {"sept": 9}
_MONTH = rf"(?<![a-z])(?P<month>{'|'.join(sorted(_MONTHS, key=len, reverse=True))})(?![a-z])\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er)?"
_YEAR, _SHORT_YEAR = r"(?P<year>\d{4})", r"'?(?P<year>\d\d)(?! ?[ap]m)"
_GAP, _MARK = r"[ ,./_-]*", r"[./_-] ?"
_DAY_MONTH, _MONTH_DAY = rf"{_DAY}{_GAP}(?:of |de )?{_MONTH}", rf"{_MONTH}{_GAP}{_DAY}"
# The surest first, since a title may have other numbers beside its date.
_DATES = [
    re.compile(rf"(?<![\d:]){pattern}(?![\d:])")
    for pattern in (
        rf"(?<!\d[./-]){_YEAR}(?:{_MARK}|年)(?P<month>\d\d?)(?:{_MARK}|月){_DAY}日?",
        rf"(?P<either>\d\d?){_MARK}(?P<day>\d\d?){_MARK}{_YEAR}",
        rf"{_DAY_MONTH}{_GAP}(?:de )?{_YEAR}",
        rf"{_MONTH_DAY}[ ,./_-]+{_YEAR}",
        rf"(?P<either>\d\d?){_MARK}(?P<day>\d\d?){_MARK}{_SHORT_YEAR}",
        rf"{_DAY_MONTH}{_GAP}{_SHORT_YEAR}",
        rf"{_YEAR}{_GAP}{_MONTH_DAY}",
        rf"{_MONTH_DAY}[ ,./_-]+{_SHORT_YEAR}",
        rf"{_YEAR} (?P<month>\d\d) (?P<day>\d\d)",
        rf"(?P<either>\d\d?) (?P<day>\d\d?) {_YEAR}",
        r"(?P<year>(?:19|20)\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)",
        _DAY_MONTH,
        _MONTH_DAY,
    )
]
_CLOCK = (
    r"(?<![\d:])(?P<hour>\d\d?)(?:(?:[:.h]|(?=\d\d(?!\d)))(?P<minute>\d\d)(?:[:.](?P<second>\d\d)(?:[.,]\d+)?)?)?"
    r" ?(?P<half>[ap]\.?m\b\.?)?(?: ?(?:utc|gmt)?(?P<offset>[+-]\d\d(?::?\d\d)?)| ?(?P<utc>z|utc)\b)?(?!\d)"
)
_TIME = re.compile(_CLOCK)
_ISO = re.compile(r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d(:\d\d)?", re.ASCII)
_WORD = r"(?P<word>[^\W\d_]{3,})"
_IN_ANY_LANGUAGE = [
    re.compile(rf"(?<!\d){pattern}(?!\d)")
    for pattern in (
        rf"{_DAY}{_GAP}(?:de )?{_WORD}{_GAP}(?:de )?{_YEAR}",
        rf"{_YEAR}{_GAP}{_WORD}{_GAP}{_DAY}",
    )
]
_SERIAL = re.compile(r"[2-7]\d{4}(?:[.,]\d+)?")  # a spreadsheet's count of days, shown as a number
_SERIAL_ZERO = datetime(1899, 12, 30)
_CACHED = 50_000


class Written(NamedTuple):
    """A date as it stands. If `either_way`, the month and day may be the other way round."""

    year: int | None
    month: int
    day: int
    either_way: bool = False
    at: time | None = None
    word: str = ""  # the month's name, where languages may differ on which it is

    @property
    def order_shown(self) -> bool | None:
        """True if it can only be day-first, and False if only month-first."""
        if self.either_way and (self.month > 12) != (self.day > 12):
            return self.month > 12
        return None

    @property
    def ambiguous(self) -> bool:
        return self.either_way and self.month != self.day and max(self.month, self.day) <= 12

    def as_date(self, year: int, *, day_first: bool) -> date:
        swap = self.either_way and day_first
        return date(year, *((self.day, self.month) if swap else (self.month, self.day)))


def _plain(text: str) -> str:
    words = unicodedata.normalize("NFKC", text).replace("–", "-").replace("−", "-").split()
    return " ".join(map(lookalike_key, words))


def find_date(text: str) -> tuple[Written, str] | None:
    """The first date in a text, with any time just after it, and the rest of the text."""
    text = _plain(text)
    match = next(filter(None, (pattern.search(text) for pattern in _DATES)), None)
    if match is None or "year" not in match.groupdict():
        others = (found for pattern in _IN_ANY_LANGUAGE if (found := pattern.search(text)))
        match = next((found for found in others if month_number(found["word"])), match)
    if match is None:
        return None
    parts, before, after = match.groupdict(), text[: match.start()], text[match.end() :]
    year = int(parts["year"]) if parts.get("year") else None
    if year is not None and len(parts["year"]) == 2:
        year += 2000 if year < 70 else 1900
    word = parts.get("word", "")
    month = word or parts.get("either") or parts["month"]
    at = None
    if (clock := _TIME.search(after)) and re.fullmatch(r"\W*(t|at|um)?\W*", after[: clock.start()]):
        at = _time_of(clock)
        after = after[clock.end() :] if at is not None else after
    if at is not None and at.replace(tzinfo=None) == time() and not at.utcoffset():
        at = None  # how programs write a date that has no time
    number = int(month) if month.isdigit() else month_number(month)
    return Written(year, number, int(parts["day"]), "either" in parts, at, word), before + after


def month_number(text: str) -> int:
    """0 for a word that is no month in any language."""
    word = _plain(text).rstrip(".")
    return _MONTHS.get(word) or next(iter(month_names(LANGUAGES).get(word, {}).values()), 0)


@lru_cache(maxsize=_CACHED)
def read_date(text: str) -> Written | None:
    """A cell that holds a date, perhaps with a weekday and a time."""
    if _ISO.fullmatch(text):  # a sheet with a stamp on each score has a million of these
        with suppress(ValueError):
            moment = datetime.fromisoformat(text)
            return Written(
                moment.year, moment.month, moment.day, at=moment.time() if moment.time() != time() else None
            )
    if _SERIAL.fullmatch(text):
        moment = _SERIAL_ZERO + timedelta(seconds=round(float(text.replace(",", ".")) * 86400))
        return Written(
            moment.year, moment.month, moment.day, at=moment.time() if moment.time() != time() else None
        )
    found = find_date(text) if len(text) < 80 else None
    return found[0] if found and not re.search(r"\d", found[1]) else None


def read_short_date(text: str) -> Written | None:
    """`15/03` or `15 marca`, a date only where one is expected: in a Date column, or as a tab's name."""
    if (named := re.fullmatch(rf"{_DAY}{_GAP}(?:de )?{_WORD}\.?", _plain(text))) and month_number(
        named["word"]
    ):
        return Written(None, month_number(named["word"]), int(named["day"]), word=named["word"])
    match = re.fullmatch(r"(\d\d?)[./_-](\d\d?)\.?", text)
    if match is None or text in ("1-9", "10-18"):  # those are holes
        return None
    low, high = sorted(map(int, match.groups()))
    return Written(None, int(match[1]), int(match[2]), True) if 1 <= low <= 12 and high <= 31 else None


@lru_cache(maxsize=_CACHED)
def read_time(text: str) -> time | None:
    if re.fullmatch(r"0[.,](\d|\d{3,})", text):  # a fraction of a day
        return (_SERIAL_ZERO + timedelta(seconds=round(float(text.replace(",", ".")) * 86400))).time()
    if (written := read_date(text)) and written.at:
        return written.at
    match = re.fullmatch(rf"{_CLOCK}[a-z ]*", _plain(text))
    return _time_of(match) if match else None


def _time_of(match: re.Match[str]) -> time | None:
    hour, zone = int(match["hour"]), None
    if not (match["minute"] or match["half"]) or (match["half"] and hour > 12):
        return None
    if match["half"]:
        hour = hour % 12 + (12 if match["half"].startswith("p") else 0)
    try:
        if offset := match["offset"]:
            ahead = timedelta(hours=int(offset[1:3]), minutes=int(offset[3:].lstrip(":") or 0))
            zone = timezone(-ahead if offset[0] == "-" else ahead)
        return time(
            hour, int(match["minute"] or 0), int(match["second"] or 0), tzinfo=UTC if match["utc"] else zone
        )
    except ValueError:
        return None
