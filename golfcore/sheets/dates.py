"""One date or time as it is written. Whether 03/04 is March or April is left for the whole file to say."""

import re
import unicodedata
from collections import defaultdict
from contextlib import suppress
from datetime import datetime, time, timedelta
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from babel.dates import get_month_names
from dateutil import parser

from golfcore.games.names import lookalike_key

# These agree with each other, and are quick to load. The rest are loaded only for a word that these lack.
_COMMON = ("en", "de", "fr", "es", "nl", "sv")
_OTHERS = "af bg bs ca cs cy da el et eu fi ga gl he hr hu id is it lt lv mk ms nb pl pt ro ru sk sl sq sr"
LANGUAGES = (*_COMMON, *_OTHERS.split(), "sr_Latn", "sw", "tr", "uk")

_NUMERIC = re.compile(
    r"(?<![\d:])(?<!\d[./-])(\d{4}|\d\d?)[./_年-] ?(\d\d?)[./_月-] ?(\d{4}|\d\d?)(?![\d:])"
    r"|^(\d{4}|\d\d?) (\d\d?) (\d{4}|\d\d)\b|(?<!\d)((?:19|20)\d\d)([01]\d)([0-3]\d)(?!\d)"
)
_SHORT = re.compile(r"(\d\d)(\d\d)(\d\d)|(\d\d?)[./_-](\d\d?)\.?")
_TOKEN = re.compile(r"\d\d?:\d\d|\d\d? ?[ap]m\b|(\d+)(?:st|nd|rd|th|er\b)?|([^\W\d_]{3,})")
_CLOCK = re.compile(
    r"\W*(?:t|at|um)?\W*?(\d\d?)(?:[:.h]?(\d\d)(?:[:.](\d\d)(?:\.\d+)?)?)? ?([ap]\.?m\b\.?)?"
    r" ?(?:(?:utc|gmt)?([+-](?:[01]\d)(?::?[0-5]\d)?)|(z|utc)\b)?(.*)"
)
_BESIDE = ((1, 1), (0, 2), (2, 0), (1, 0), (0, 1))  # how many numbers may stand before and after a month
_SERIAL = re.compile(r"[2-7]\d{4}(?:[.,]\d+)?")  # a spreadsheet's count of days, shown as a number

Day = tuple[int | None, int, int]  # the year if it is given, the month and the day


class Written(NamedTuple):
    # What it means if the "day", "month" or "year" comes first, or in each language that has its month.
    # A date that leaves no choice is under "".
    readings: tuple[tuple[str, Day], ...]
    at: time | None = None


@cache
def _month_names(languages: tuple[str, ...]) -> dict[str, dict[str, int]]:
    """For each name, without case or accents, its month in each language that has it."""
    names: dict[str, dict[str, int]] = defaultdict(dict, sept={"en": 9})
    for language, context, width in product(languages, ("format", "stand-alone"), ("wide", "abbreviated")):
        for month, name in get_month_names(width, context, language).items():  # type: ignore[arg-type]
            names[lookalike_key(name.replace("’", " ").split()[-1]).rstrip(".")][language] = month
    return dict(names)


def _plain(text: str) -> str:
    words = unicodedata.normalize("NFKC", text).replace("–", "-").replace("−", "-").split()
    return " ".join(map(lookalike_key, words))


@lru_cache(maxsize=50_000)
def read_date(text: str, expected: bool = False) -> Written | None:
    """A cell that holds a date and perhaps a time. `15/03` and `260313` count only where one is expected."""
    if _SERIAL.fullmatch(text):
        moment = _serial(text)
        return Written((("", (moment.year, moment.month, moment.day)),), _unless_midnight(moment.time()))
    if expected and (match := _SHORT.fullmatch(text)):
        return _numeric(*filter(None, match.groups()))
    found = find_date(text, expected) if len(text) < 80 else None
    return found[0] if found and not re.search(r"\d", found[1]) else None


def find_date(text: str, expected: bool = False) -> tuple[Written, str] | None:
    """The first date in a text, with any time just after it, and the rest of the text."""
    text = _plain(text)
    match = _NUMERIC.search(text)
    found = (_numeric(*filter(None, match.groups())), *match.span()) if match else _named(text, expected)
    if found is None:
        return None
    written, start, end = found
    at, after = _time_at_start(text[end:])
    return Written(written.readings, _unless_midnight(at)), text[:start] + after


def _serial(text: str) -> datetime:
    return datetime(1899, 12, 30) + timedelta(seconds=round(float(text.replace(",", ".")) * 86400))


def _unless_midnight(at: time | None) -> time | None:
    """Midnight is how programs write a date that has no time."""
    return None if at is None or (at.replace(tzinfo=None) == time() and not at.utcoffset()) else at


def _numeric(first: str, second: str, third: str = "") -> Written:
    def year(digits: str) -> int:
        return int(digits) if len(digits) > 2 else int(digits) + (2000 if int(digits) < 70 else 1900)

    if len(first) == 4:
        return Written((("", (int(first), int(second), int(third))),))
    last = year(third) if third else None
    readings = {"day": (last, int(second), int(first)), "month": (last, int(first), int(second))}
    if len(first) == 2 and 1 <= len(third) <= 2:
        readings["year"] = year(first), int(second), int(third)
    return Written(tuple(readings.items()))


def _named(text: str, expected: bool) -> tuple[Written, int, int] | None:
    """A date with its month's name. A title may hold other numbers, so only those beside it are read."""
    tokens = list(_TOKEN.finditer(text))
    spans = []
    for (index, token), (before, after) in product(enumerate(tokens), _BESIDE):
        span = tokens[max(index - before, 0) : index + after + 1]
        numbers = [each[1] for each in span if each[1]]
        if token[2] and len(numbers) == before + after:
            spans.append((4 in map(len, numbers), len(span), token[2], span))
    for has_year, _, word, span in sorted(spans, key=lambda each: each[:2], reverse=True):
        months = {"": min(common.values())} if (common := _month_names(_COMMON).get(word)) else {}
        if not months and (has_year or expected):  # many short words are a month somewhere
            months = _month_names(LANGUAGES).get(word, {})
        english = " ".join(each[1] or "Jan" for each in span)
        with suppress(ValueError, OverflowError):
            # Whatever comes out differently under two defaults was not in the text.
            one, two = (parser.parse(english, dayfirst=True, default=datetime(n, 1, n)) for n in (1, 2))
            if months and one.day == two.day:
                year = one.year if one.year == two.year else None
                readings = tuple((language, (year, month, one.day)) for language, month in months.items())
                return Written(readings), span[0].start(), span[-1].end()
    return None


@lru_cache(maxsize=50_000)
def read_time(text: str) -> time | None:
    if re.fullmatch(r"0[.,](\d|\d{3,})", text):  # a fraction of a day
        return _serial(text).time()
    if (written := read_date(text)) and written.at:
        return written.at
    at, rest = _time_at_start(_plain(text[:80]))
    return None if re.search(r"\d", rest) else at


def _time_at_start(text: str) -> tuple[time | None, str]:
    """The time, and what follows it. People part hours from minutes with a colon, a dot, h or nothing."""
    if (match := _CLOCK.fullmatch(text)) and (match[2] or match[4]):
        hour, minute, second, half, offset, utc, rest = match.groups(default="")
        with suppress(ValueError):
            clock = f"{hour}:{minute or '00'}:{second or '00'} {half} {offset}{utc.upper()}"
            return parser.parse(clock).timetz(), rest
    return None, text
