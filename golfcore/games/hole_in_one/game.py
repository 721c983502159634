"""Hole in 1, as it plugs in."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from golfcore.games.hole_in_one import scoring
from golfcore.games.hole_in_one.practice import PRACTICE
from golfcore.games.hole_in_one.scoring import FORE, LOOKED, PEEKED, PENALTY, PENALTY_ADDS, UNSTATED
from golfcore.games.scorekeeping.cells import SheetCells
from golfcore.games.scorekeeping.entries import COUNTBACK, Entry, HouseRules
from golfcore.games.scorekeeping.game import TableGame
from golfcore.games.scorekeeping.stats import Best, Filter, Rate, Stats, Tile
from golfcore.wording import counted


class _Cells(SheetCells):
    spellings = r"hole[\W_]*in[\W_]*(?:1|one)|h[\W_]?i[\W_]?[1o]"
    example = "a sum such as 3+1+10+2, or DQ"

    def read_sum(self, terms: list[int]) -> Entry:
        return Entry(cards=" ".join(map(str, terms)))

    def read_penalty(self, text: str) -> str:
        if stated := next((word for word in (LOOKED, PEEKED) if word in text), None):
            return stated
        return "picked-up" if "pick" in text or "pu" in text else UNSTATED  # the first is then refused

    def behind_penalty(self, entry: Entry, rules: HouseRules) -> Entry:
        """The 40 in `40 DQ` is the penalty itself, and not four tens."""
        if entry.penalty is None or entry.total is None or entry.total < PENALTY:
            return entry
        if rules.get(PENALTY_ADDS.key):
            return Entry(total=entry.total - PENALTY or None, penalty=entry.penalty)
        return Entry(penalty=entry.penalty) if entry.total == PENALTY else entry

    def write(self, entry: Entry) -> str:
        hand = (entry.cards or "").replace(" ", "+")
        if entry.penalty is None:
            return hand
        penalty = "DQ" if entry.penalty == UNSTATED else f"DQ {entry.penalty}"
        return f"{penalty} {hand or entry.total or ''}".strip()


class _Stats(Stats):
    counts = {"penalties": ("penalised",), "fore_calls": (FORE.key,), "fore_wins": (FORE.key, "won")}
    filters = (
        Filter("fore", "With a FORE call", "fore_calls"),
        Filter("penalties", "With a penalty", "penalties"),
    )
    records = (
        Best("best_hole", "Lowest round", "The fewest strokes in a round", low=True, any_length=True),
        Best("fore_wins", "Most winning FOREs", "Calls by the lowest hand"),
    )
    rates = (
        Rate("fore", "FORE calls", "fore"),
        Rate("fore-wins", "Winning FOREs", "won", among="fore"),
        Rate("penalties", "Penalties", "penalised", low_is_good=True),
    )

    def of_player(self, counts: Mapping[str, int], holes: Mapping[int, int]) -> Iterator[Tile]:
        calls, wins = counts["fore_calls"], counts["fore_wins"]
        how = f"{wins:,} won the round ({wins / calls:.0%}), ties included" if calls else "None recorded"
        yield Tile("FORE calls", f"{calls:,}", how, "fore")
        how = f"For a look or a peek, in {counted(sum(holes.values()), 'round')}"
        yield Tile("Penalties", f"{counts['penalties']:,}", how, "penalties")


GAME = TableGame(
    kind=scoring.KIND,
    title=scoring.TITLE,
    script=scoring.KIND,
    rules_text=Path(__file__).with_name("rules.md"),
    hole_word="round",
    lead_verb="starts",
    lead_question="Who is the youngest? They start.",
    house_rules=(PENALTY_ADDS, COUNTBACK),
    facts=(FORE, scoring.DECK_RAN_OUT),
    check_entry=scoring.check_entry,
    score_entries=scoring.score_entries,
    score_range=scoring.score_range,
    missed_hole=Entry(total=scoring.HIGHEST_HAND),
    missed_words=str(scoring.HIGHEST_HAND),
    scorecard_key="* penalty or missed round · F called FORE",
    cells=_Cells(),
    stats=_Stats(),
    practice=PRACTICE,
)
GAMES = [GAME]
