"""The months' names, from Babel."""

from collections import defaultdict
from functools import cache

from babel.dates import get_month_names

from golfcore.games.names import lookalike_key

# These agree with each other, and are quick to load. The rest are loaded only for a word that these lack.
COMMON = ("en", "de", "fr", "es", "nl", "sv")
_OTHERS = "af bg bs ca cs cy da el et eu fi ga gl he hr hu id is it lt lv mk ms nb pl pt ro ru sk sl sq sr"
LANGUAGES = (*COMMON, *_OTHERS.split(), "sr_Latn", "sw", "tr", "uk")


@cache
def month_names(languages: tuple[str, ...]) -> dict[str, dict[str, int]]:
    """For each name, without case or accents, its month in each language that has it."""
    names: dict[str, dict[str, int]] = defaultdict(dict)
    for language in languages:
        for context in ("format", "stand-alone"):
            for width in ("wide", "abbreviated"):
                for month, name in get_month_names(width, context, language).items():
                    word = lookalike_key(name.replace("’", " ").split()[-1]).rstrip(".")  # as in "de març"
                    names[word][language] = month
    return dict(names)
