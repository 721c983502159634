"""Names as people type them: what is kept, and when two are the same."""

import unicodedata
from functools import lru_cache

from golfcore.errors import InvalidEntry

MAX_LENGTH = 60
# Letters that Unicode does not split into a base and an accent.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe"})


@lru_cache(maxsize=4096)  # an import meets the same few names in every game
def clean_name(text: str, of: str = "player") -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not name:
        raise InvalidEntry(f"A {of} needs a name.")
    if len(name) > MAX_LENGTH:
        raise InvalidEntry(f"A name has at most {MAX_LENGTH} characters, and “{name[:20]}…” has {len(name)}.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise InvalidEntry(f"The name {name!r} holds a character that cannot be shown.")
    return name


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Equal for names that differ only by case, spacing or an apostrophe's curl, which are one player."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


def lookalike_key(name: str) -> str:
    """Equal for names that also differ by accents, which may be one player."""
    letters = unicodedata.normalize("NFKD", name_key(name).translate(_PLAIN_LETTERS))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
