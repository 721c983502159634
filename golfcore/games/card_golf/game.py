"""Golf with ordinary cards, as it plugs in: the presets, and a club's own games."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from functools import lru_cache, partial
from pathlib import Path

from golfcore.errors import InvalidEntry
from golfcore.games.card_golf import scoring
from golfcore.games.card_golf.definition import PRESETS, Definition, read_definition
from golfcore.games.scorekeeping.cells import SheetCells
from golfcore.games.scorekeeping.entries import COUNTBACK, Entry
from golfcore.games.scorekeeping.game import TableGame
from golfcore.games.scorekeeping.stats import Best, Stats, Tile
from golfcore.wording import number

OWN = "own:"  # an own game's kind is this and then its name
_RANK = r"(?:10|[2-9atjqk*])"
_EXAMPLE = "K 5 7 K 3 9 A 2 J 4 Q 8"


class _Cells(SheetCells):
    def __init__(self, game: Definition) -> None:
        self.game = game
        self.spellings = rf"(?:{game.size_in_words}|{game.size})[\W_]*cards?(?:[\W_]*golf)?"
        self.example = f"or a hand such as {' '.join(_EXAMPLE.split()[: game.size])}"
        if not game.size:
            self.example = "or a sum"
            return
        # Fewer than four could be someone's initials, and numbers joined only by + are a sum.
        more = min(game.size, 4) - 1
        self.hand = re.compile(
            rf"(?![\d\s]*\+[\d\s+=]*$)({_RANK}(?:[\s,+]+{_RANK}){{{more},}})(?:\s*=\s*(-?[0-9]{{1,9}}))?"
        )

    def read_sum(self, terms: list[int]) -> Entry:
        ranks = list(map(str, terms))
        if len(ranks) == self.game.size and set(ranks) <= self.game.values.keys():
            as_cards = scoring.strokes_of(self.game, ranks, {})
            if as_cards != sum(terms):
                raise InvalidEntry(
                    f"This makes {sum(terms)} as a sum and {as_cards} as cards. "
                    "Write the score, or the cards with spaces."
                )
        return Entry(total=sum(terms))

    def face_value(self, cards: str) -> int:
        return scoring.strokes_of(self.game, cards.split(), {})


class _Stats(Stats):
    records = (Best("best_hole", "Lowest hole", "The fewest strokes in a hole", low=True, any_length=True),)

    def of_player(self, counts: Mapping[str, int], holes: Mapping[int, int]) -> Iterator[Tile]:
        clean, played = sum(count for strokes, count in holes.items() if strokes <= 0), sum(holes.values())
        yield Tile("Zero or better", f"{clean:,}", f"{clean / played:.0%} of holes")


def _table_game(kind: str, title: str, game: Definition, stored: str | None = None) -> TableGame:
    optional = (rule for rule in (scoring.JOKERS, scoring.PAIRS) if rule.key in game.optional)
    return TableGame(
        kind=kind,
        title=title,
        script="card-golf",
        definition=stored,
        rules_text=Path(__file__).with_name("rules.md"),
        house_rules=(*optional, scoring.TARGET, scoring.KNOCK_PENALTY, COUNTBACK),
        facts=(scoring.KNOCK,),
        check_entry=partial(scoring.check_entry, game),
        score_entries=partial(scoring.score_entries, game),
        score_range=partial(scoring.score_range, game),
        settle=scoring.settle_knock,
        missed_hole=Entry(total=game.missed),
        missed_words=number(game.missed),
        scorecard_key="* missed hole · K knocked",
        keypad=asdict(game),
        cells=_Cells(game),
        stats=_Stats(),
    )


@lru_cache(maxsize=256)
def own_game(kind: str, definition: str | None) -> TableGame:
    """With no definition it takes any total, which is all that standings and events need to know."""
    game = read_definition(definition or '{"missed": 0}')
    return _table_game(kind, kind.removeprefix(OWN), game, game.as_text() if definition else None)


GAMES = [_table_game(kind, f"{game.size_in_words.title()}-card Golf", game) for kind, game in PRESETS.items()]
