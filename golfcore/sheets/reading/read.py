"""From a grid and its Layout to checked games."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import replace
from datetime import date, datetime

from golfcore.errors import InvalidEntry
from golfcore.games.names import name_key
from golfcore.games.scorekeeping.record import MIN_PLAYERS, Record
from golfcore.sheets.cells import added_up
from golfcore.sheets.files.grid import Grid
from golfcore.sheets.findings import Findings, Progress, Question, Remarks, place_of, quoted
from golfcore.sheets.layout.model import Game, Layout, Shape
from golfcore.sheets.layout.occasions import NO_DATE, NO_GAME
from golfcore.sheets.reading.drafts import Card, Draft, Gatherer
from golfcore.sheets.reading.game_checks import GameChecks
from golfcore.sheets.reading.hole_by_hole import HoleByHole
from golfcore.sheets.reading.totals_only import totals_record
from golfcore.sheets.reading.unplayed import drop_unplayed
from golfcore.sheets.words import Field
from golfcore.store.club.settings import Club
from golfcore.store.imports.arrivals import Arrival, Scored, scored
from golfcore.store.scorecards.new_games import moment_played

_NO_GAMES = (
    "No scores were found. A sheet needs a header row, such as Date, Player, R1, R2, and scores below it."
)
_ONLY_STANDINGS = (
    "This sheet holds only standings, which Clubhouse works out itself. Import the games' scores."
)
_GAMES_A_REPORT = 250
_GAMES_AFTER_A_PROBLEM = 5000  # a longer sheet is not read to its end only to be refused


def read(
    grid: Grid, layout: Layout, club: Club, progress: Progress = lambda share: None
) -> tuple[list[Arrival], Findings]:
    """The sound games, and the layout's findings with those about the cells."""
    findings = replace(
        layout.findings, problems=layout.findings.problems.copy(), notes=layout.findings.notes.copy()
    )
    reader = _Reader(grid, club, findings)
    # Totals with no date may be the season's, which shows only once the dated games are added up.
    games = sorted(layout.games, key=_is_undated_totals)
    left = _GAMES_AFTER_A_PROBLEM
    for index, game in enumerate(games):
        if index % _GAMES_A_REPORT == 0:
            progress(index / len(games))
        if findings.problems.count and (left := left - 1) < 0:
            findings.notes.add("", f"The last {len(games) - index:,} games are not checked yet.")
            break
        reader.add(game)
    for solo in reader.solos.listed:
        if reader.arrivals:
            findings.notes.add(solo.where, f"{solo.text} It is left out.")
        else:
            findings.problems.add(
                solo.where, f"{solo.text} Add the others, or check the date and time on its rows."
            )
    if not reader.arrivals and not findings.problems.count:
        has_standings = any(block.shape is Shape.STANDINGS for block in layout.blocks)
        findings.problems.add("", _ONLY_STANDINGS if has_standings else _NO_GAMES)
    return _without_summaries(reader.arrivals, findings), findings


def _is_undated_totals(game: Game) -> bool:
    return game.block.totals_only and Field.DATE not in game.about


def _has_total(card: Card, draft: Draft) -> bool:
    """On a scorecard, an absent player's formula adds up to 0."""
    return card.total is not None and (draft.totals_only or added_up(card.total.text) != 0)


class _Reader:
    def __init__(self, grid: Grid, club: Club, findings: Findings) -> None:
        self.club, self.findings, self.gatherer = club, findings, Gatherer(grid, findings)
        self.arrivals: list[Arrival] = []
        self.solos = Remarks()
        self.so_far: dict[str, Counter[str]] = defaultdict(Counter)  # each tab's strokes, by name key
        self.season: Counter[str] | None = None
        self.spellings: dict[str, str] = {}

    def add(self, game: Game) -> None:
        draft, problems = self.gatherer.draft(game), self.findings.problems
        if _is_undated_totals(game) and self._adds_up_the_others(draft):
            self.findings.notes.add(draft.where, "Left out, since these totals add up the other games.")
            return
        # The layout has already asked about any name or date that it could not make out.
        if game.kind is None and not any(question is Question.GAME for question, _ in problems.asked):
            problems.ask(Question.GAME, draft.where, NO_GAME)
        if game.played is None and Field.DATE not in game.about:
            problems.ask(Question.DATE, draft.where, NO_DATE)
        played = self._played(game)
        checked = (
            self._check(GameChecks(draft, game.kind, game.definition, self.findings), game)
            if game.kind
            else None
        )
        if checked and played:
            code, exact = game.about.get(Field.ID), bool(game.block.having(Field.OFFSET))
            record = self._spelt_as_first_seen(checked[0])
            self.arrivals.append(
                Arrival.of(record, checked[1], played, draft.where, code and code.text, exact)
            )

    def _adds_up_the_others(self, draft: Draft) -> bool:
        if self.season is None:
            self.season = Counter()
            for arrival in self.arrivals if len(self.arrivals) > 1 else ():
                for name, total in zip(arrival.names, arrival.totals, strict=True):
                    self.season[name_key(name)] += total or 0
        totals = {key: added_up(card.total.text) for key, card in draft.cards.items() if card.total}
        return bool(self.season) and all(total == self.season[key] for key, total in totals.items())

    def _played(self, game: Game) -> datetime | date | None:
        if game.played is None:
            return None
        try:
            moment = moment_played(game.played, self.club)
        except InvalidEntry as error:
            cell = game.about.get(Field.DATE)
            where = f"{place_of(game.block.tab, cell)}, {quoted(cell.text)}" if cell else ""
            self.findings.problems.add(where.lstrip(", "), f"{error} Correct the date.")
            return None
        return moment.astimezone(self.club.zone) if isinstance(game.played, datetime) else game.played

    def _check(self, checks: GameChecks, game: Game) -> tuple[Record, Scored] | None:
        draft, empty = checks.draft, checks.empty_record()
        if empty is None:
            return None
        if not draft.status:
            drop_unplayed(checks, game.block)
            playing = [
                card for card in draft.cards.values() if card.scores or card.hands or _has_total(card, draft)
            ]
            if len(playing) == 1:
                name = playing[0].name.text
                self.solos.add(
                    draft.where, f"Only {name} has scores in this game, and it needs {MIN_PLAYERS} players."
                )
                return None
        if draft.has_scores or (draft.status and not draft.has_totals):
            return HoleByHole(checks, self.so_far[draft.tab]).record(empty)
        record = totals_record(checks, empty)
        return (record, scored(record)) if record else None

    def _spelt_as_first_seen(self, record: Record) -> Record:
        names = [self.spellings.setdefault(name_key(seat.name), seat.name) for seat in record.seats]
        if names == [seat.name for seat in record.seats]:
            return record
        return replace(
            record, seats=tuple(replace(s, name=name) for s, name in zip(record.seats, names, strict=True))
        )


def _without_summaries(arrivals: list[Arrival], findings: Findings) -> list[Arrival]:
    """A workbook may list each night's totals as well as its scorecards."""
    if len({arrival.totals_only for arrival in arrivals}) < 2:
        return arrivals

    def result(arrival: Arrival) -> Hashable:
        return arrival.kind, arrival.day, hash(frozenset(zip(arrival.names, arrival.totals, strict=True)))

    in_full = Counter(result(arrival) for arrival in arrivals if not arrival.totals_only)
    kept = []
    for arrival in arrivals:
        if arrival.totals_only and not arrival.code and in_full[result(arrival)]:
            in_full[result(arrival)] -= 1
            findings.notes.add(
                arrival.where, "These totals repeat a game that is given in full, and are left out."
            )
        else:
            kept.append(arrival)
    return kept
