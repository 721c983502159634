"""Names as people type them: what is kept, and when two are the same."""

import csv
import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

from golfcore.errors import InvalidEntry

MAX_LENGTH = 60
_LONGEST_LIST = 40_000  # characters
_NOT_THE_NAME = re.compile(r"^\s*(\d+[.)]|[-*•])\s+|<[^<>@]*@[^<>]*>")  # a bullet, or an e-mail address
# Text that is longer is no name. Putting a long run of accents in order would take many seconds.
_LONGEST_READ = 5 * MAX_LENGTH
# Letters that Unicode does not split into a base and an accent.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe"})
# Drawn as nothing, and easily pasted with a name. names.js has the same list.
_INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164\ufe00-\ufe0f"
    "\ufeff\uffa0]"
)


def _remembering(key_of: Callable[[str], str]) -> Callable[[str], str]:
    """An import meets the same few names in every game, and every list of players is sorted by one key."""
    remembered = lru_cache(maxsize=8192)(key_of)
    return lambda name: remembered(name[:_LONGEST_READ])


def clean_name(text: str, of: str = "player") -> str:
    name = " ".join(text.split())
    if len(name) > _LONGEST_READ:
        raise _too_long(name)
    return _checked(name, of)


def _too_long(name: str) -> InvalidEntry:
    return InvalidEntry(f"A name has at most {MAX_LENGTH} characters, and “{name[:20]}…” has {len(name)}.")


@lru_cache(maxsize=4096)
def _checked(text: str, of: str) -> str:
    name = unicodedata.normalize("NFC", text)
    if all(unicodedata.category(letter) in ("Cf", "Mn", "Zs") for letter in visible(name)):
        raise InvalidEntry(f"A {of} needs a name.")
    if len(name) > MAX_LENGTH:
        raise _too_long(name)
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise InvalidEntry(f"The name {name!r} holds a character that cannot be shown.")
    return name


def split_names(text: str) -> list[str]:
    """The names in a pasted list: a line each, or with commas between. Quotes keep a comma in a name."""
    if len(text) > _LONGEST_LIST:
        raise InvalidEntry(f"A list of names has at most {_LONGEST_LIST:,} characters.")
    lines = [re.sub("[;\t]", ",", _NOT_THE_NAME.sub("", line)) for line in text.splitlines()]
    rows = [
        [part for part in row if visible(part).strip()] for row in csv.reader(lines, skipinitialspace=True)
    ]
    rows = [row for row in rows if row]
    if len(rows) > 1 and all(len(row) == 2 for row in rows) and any(len(row[0].split()) == 1 for row in rows):
        first = ", ".join(rows[0])[:MAX_LENGTH]
        raise InvalidEntry(f"Is “{first}” one player or two? Put each whole name on a line of its own.")
    if len(rows) == 1 and len(rows[0]) > 1:  # Ann, Bo and Cy
        rows[0][-1:] = filter(None, re.split(r"(?:^| )and ", rows[0][-1], maxsplit=1))
    return [clean_name(name) for row in rows for name in row]


def visible(name: str) -> str:
    return _INVISIBLE.sub("", name)


@_remembering
def name_key(name: str) -> str:
    """Equal for names that differ only by case, spacing or an apostrophe's curl, which match one player.

    It is stored, and is part of each import's fingerprint, so it must never change.
    """
    return "".join(_words(name))


@_remembering
def spaced_key(name: str) -> str:
    """Equal for names that nobody could tell apart. Jo Anne and Joanne share a `name_key`, but not this."""
    return " ".join(_words(visible(name)))


def _words(name: str) -> list[str]:
    return unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split()


@_remembering
def lookalike_key(name: str) -> str:
    """Equal for names that differ by spacing or accents too, which may be one player."""
    letters = unicodedata.normalize("NFKD", name_key(visible(name)).translate(_PLAIN_LETTERS))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
