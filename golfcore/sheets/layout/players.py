"""Which of the labels over, or beside, some numbers are players, and what their names are."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from itertools import pairwise, product

from golfcore.games.names import name_key
from golfcore.sheets.cells import LARGEST_HOLE
from golfcore.sheets.layout.figures import (
    SURE,
    Key,
    Series,
    figure_of,
    find_figures,
    is_far_from,
    stands_apart,
)
from golfcore.sheets.layout.model import Mark
from golfcore.sheets.words import SUMS, Field, field_of, squeeze

_PARTS = re.compile(r"['’]s\b|[\s_():\[\]]+|\s-\s")
_UNIT = re.compile(
    r"[%°]|\b(gbp|eur|usd|chf|sek|nok|dkk|pln|kr|zł|pounds|pence|euros?|dollars|cents|kg|km|mins|hrs)\b"
    r"|\(p\)",
    re.IGNORECASE,
)
_SHORTEST_INDEX = 9
SURNAMES = ("best",)  # headings that are people's names too
_NAMES_OF_FIGURES = {"min": "lowest", "low": "lowest", "max": "highest", "high": "highest"}


def _words(label: str) -> list[str]:
    return [word for word in _PARTS.split(label) if word.strip("-–")]


def name_in(label: str) -> tuple[str, Field | None]:
    """`Al's score` and `Putts (Al)` as the name, and what the word beside it means."""
    words = _words(label)
    cuts = [cut for size in (2, 1) for cut in ((words[-size:], words[:-size]), (words[:size], words[size:]))]
    for meaning, (word, rest) in product((Field.SCORE, Field.TOTAL, Field.IGNORE, Field.PAR), cuts):
        if rest and field_of(" ".join(word)) is meaning:
            return " ".join(rest), meaning
    return label, None


def judge_players(
    labels: Mapping[Key, str],
    series: Mapping[Key, Series],
    *,
    known: Collection[Key],
    totals: bool,
    pars: Series = (),
) -> dict[Key, Mark]:
    """A mark for each label. Those that are `known` are players by the roster or by the user's word."""
    marks = _by_label(labels, known)
    players = {key: series[key] for key, mark in marks.items() if mark.role is Field.ONE_PLAYER}
    for key in [key for key in players if key not in known]:
        others = [each for other, each in players.items() if other != key]
        if _has_unit(labels[key]):
            marks[key] = Mark(Field.IGNORE, "an amount, since it has a unit", sure=False)
        elif odd := _by_size(players[key], others, totals=totals):
            marks[key] = odd
    players = {key: each for key, each in players.items() if marks[key].role is Field.ONE_PLAYER}
    for key, fit in find_figures(players, known, pars).items():
        marks[key] = Mark(Field.IGNORE, fit.reason, fit.luck < SURE)
    # A few numbers prove little, unless the name is also the figure's.
    named = {
        key: word
        for key in players
        if key not in known and (word := _NAMES_OF_FIGURES.get(squeeze(labels[key])))
    }
    rest = [each for key, each in players.items() if key not in named and marks[key].role is Field.ONE_PLAYER]
    for key, word in named.items():
        if marks[key].role is Field.ONE_PLAYER and word in (figure := figure_of(series[key], rest) or ""):
            marks[key] = Mark(Field.IGNORE, figure, sure=False)
    for key, mark in marks.items():
        # What was only odd is settled if it also turns out to be a figure.
        if not mark.sure and key not in players:
            kept = {other: each for other, each in players.items() if marks[other].role is Field.ONE_PLAYER}
            if also := find_figures({**kept, key: series[key]}, kept, pars).get(key):
                marks[key] = Mark(Field.IGNORE, also.reason)
    players = {key: each for key, each in players.items() if marks[key].role is Field.ONE_PLAYER}
    for key in [key for key in players if totals and key not in known]:
        if stands_apart(players[key], [each for other, each in players.items() if other != key]):
            marks[key] = Mark(
                Field.IGNORE, "something else, since it stands apart from the totals", sure=False
            )
    return marks


def _has_unit(label: str) -> bool:
    return bool(_UNIT.search(label)) or "Sc" in map(unicodedata.category, label)


def _by_label(labels: Mapping[Key, str], known: Collection[Key]) -> dict[Key, Mark]:
    parts = {
        key: name_in(label) if key not in known or name_in(label)[1] is Field.SCORE else (label, None)
        for key, label in labels.items()
    }
    marks, taken = {}, set()
    # Of `Al`, `Al strokes` and `Al total`, the first that the sheet has holds the scores.
    for key in sorted(
        labels, key=lambda k: (parts[k][1] is not None, parts[k][1] in SUMS, "point" in labels[k].lower())
    ):
        name, word = parts[key]
        if word is None or (
            word in (Field.SCORE, Field.TOTAL)
            and field_of(name) is not Field.IGNORE
            and name_key(name) not in taken
        ):
            marks[key] = Mark(Field.ONE_PLAYER, "a name with scores", name=name)
            taken.add(name_key(name))
    for key in sorted(labels.keys() - marks.keys(), key=lambda key: len(labels[key])):
        if name_key(parts[key][0]) in taken:
            marks[key] = Mark(Field.IGNORE, f"a figure about {parts[key][0]}")
        elif squeeze(_words(labels[key])[-1]) in SURNAMES:
            marks[key] = Mark(Field.ONE_PLAYER, "a name with scores", name=labels[key])
        else:
            marks[key] = Mark(Field.IGNORE, "a figure about the course or the scores", sure=False)
        taken.add(name_key(marks[key].name))
    # In any language, a word that follows several players' names marks a figure about each.
    endings: dict[str, list[Key]] = {}
    for key, label in labels.items():
        *rest, ending = _words(label) or [""]
        if key not in known and parts[key][1] is None and name_key("".join(rest)) in taken:
            endings.setdefault(ending.casefold(), []).append(key)
    for key in (key for keys in endings.values() if len(keys) > 1 for key in keys):
        marks[key] = Mark(Field.IGNORE, "a second figure about a player", sure=False)
    scored = [key for key, mark in marks.items() if parts[key][1] and mark.name == parts[key][0]]
    if len(scored) == 1 < len(labels):  # `Winning score`, among plain names
        marks[scored[0]] = Mark(Field.IGNORE, "a figure about the scores", sure=False)
    return {key: marks[key] for key in labels}


def _by_size(values: Series, others: list[Series], *, totals: bool) -> Mark | None:
    own = [value for value in values if value is not None]
    if (fractions := sum(value % 1 > 0 for value in own)) > 1 and fractions * 3 > len(own):
        return Mark(Field.IGNORE, "an average, since it has fractions", sure=False)
    if totals:
        if is_far_from(values, others):
            return Mark(Field.IGNORE, "too far from the other totals to be one", sure=False)
    elif len(own) > 2 and sum(value > LARGEST_HOLE for value in own) * 2 > len(own):
        rising = own == sorted(own)
        if any(0 < max(filter(None, each), default=0) <= LARGEST_HOLE for each in others):
            return Mark(
                Field.IGNORE, "a running total" if rising else "too large for a hole, like a distance"
            )
    elif len(card := own[:18]) >= _SHORTEST_INDEX and len(others) > 1:
        for ranks in (sorted(card[:_SHORTEST_INDEX]), sorted(card)):
            if ranks[0] in (1, 2) and {after - rank for rank, after in pairwise(ranks)} in ({1}, {2}):
                return Mark(Field.IGNORE, "each hole's rank, like a stroke index", sure=False)
    return None
