"""From a file's bytes to checked games."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace

from golfcore.errors import InvalidEntry
from golfcore.games.names import name_key
from golfcore.games.scorekeeping.record import Record
from golfcore.sheets.bulk import without_collections
from golfcore.sheets.cells import added_up
from golfcore.sheets.choices import Choices
from golfcore.sheets.files.encodings import decode
from golfcore.sheets.files.grid import Tab, check_bytes
from golfcore.sheets.files.text_files import read_text
from golfcore.sheets.files.workbooks import is_workbook, read_workbook
from golfcore.sheets.findings import Findings, place, quoted
from golfcore.sheets.layout.answers import Meanings
from golfcore.sheets.layout.blocks import read_sections
from golfcore.sheets.layout.occasions import Occasions
from golfcore.sheets.reading.drafts import Draft, read_drafts
from golfcore.sheets.reading.game_checks import GameChecks
from golfcore.sheets.reading.hole_by_hole import HoleByHole
from golfcore.sheets.reading.totals_only import totals_record
from golfcore.sheets.words import Field
from golfcore.store.club.settings import Club
from golfcore.store.imports.matching import Arrival, Scored, scored

Progress = Callable[[float], None]  # hears the share done, from 0 to 1

_NO_GAMES = (
    "No scores were found. A sheet needs a header row, such as Date, Player, R1, R2, and scores below it."
)
_GAMES_A_REPORT = 250


@dataclass(frozen=True)
class Reading:
    arrivals: list[Arrival]
    findings: Findings
    tabs: list[str]  # a workbook's, the skipped ones included
    guessed_encoding: str | None


@without_collections()
def read_sheet(data: bytes, choices: Choices, club: Club, progress: Progress) -> Reading:
    """A file that cannot be read at all is an InvalidEntry. Faults inside one are among the findings."""
    check_bytes(len(data))
    if not data.strip():
        raise InvalidEntry("The file is empty.")
    findings, guessed = Findings(), None
    if is_workbook(data):
        tabs = read_workbook(data)
    else:
        text, guessed = decode(data, choices.encoding)
        tabs = [read_text(text)]
    if guessed:
        findings.notes.add(
            "", f"The text is read as {guessed}. If a name looks wrong, choose another encoding."
        )
    names = [tab.name for tab in tabs if tab.name]
    for missing in sorted(choices.skipped_tabs - set(names)):
        findings.problems.add("", f"The file has no tab called {quoted(missing)} to leave out.")
    progress(0.2)
    drafts = [
        draft
        for tab in tabs
        if tab.name not in choices.skipped_tabs
        for draft in _drafts(tab, choices, findings)
    ]
    del tabs
    arrivals = _check(drafts, choices, club, findings, lambda share: progress(0.5 + share / 2))
    if not arrivals and not findings.problems.count:
        findings.problems.add("", _NO_GAMES)
    return Reading(_without_summaries(arrivals, findings), findings, names, guessed)


def _drafts(tab: Tab, choices: Choices, findings: Findings) -> list[Draft]:
    meanings = Meanings(choices.columns)
    drafts = read_drafts(read_sections(tab, meanings, findings), meanings, findings)
    drafts = [draft for draft in drafts if draft.status or not draft.is_empty]
    if drafts and tab.hidden:
        findings.notes.add(place(tab.name), "This tab is hidden, and its games are read too.")
    return drafts


def _check(
    drafts: list[Draft], choices: Choices, club: Club, findings: Findings, progress: Progress
) -> list[Arrival]:
    occasions = Occasions(drafts, choices, club, findings)
    arrivals: list[Arrival] = []
    so_far: dict[str, Counter[str]] = defaultdict(Counter)
    spellings: dict[str, str] = {}
    # Totals with no date may be the season's, which shows only once the dated games are added up.
    dated = [draft for draft in drafts if Field.DATE in draft.about or not draft.totals_only]
    undated = [draft for draft in drafts if Field.DATE not in draft.about and draft.totals_only]
    season: Counter[str] = Counter()
    for index, draft in enumerate(dated + undated):
        if index == len(dated) > 1:
            for arrival in arrivals:
                for seat, total in zip(arrival.record.seats, arrival.totals, strict=True):
                    season[name_key(seat.name)] += total or 0
        if season and _holds_totals(draft, season):
            findings.notes.add(draft.where, "Left out, since these totals add up the other games.")
            continue
        if index % _GAMES_A_REPORT == 0:
            progress(index / len(drafts))
        kind, played = occasions.kind(draft), occasions.played(draft)
        checked = _check_game(GameChecks(draft, kind, findings), so_far[draft.tab]) if kind else None
        if checked and played:
            record, code = _spelt_as_first_seen(checked[0], spellings), draft.about.get(Field.ID)
            strokes, totals, _ = checked[1]
            arrivals.append(Arrival(record, played, strokes, totals, draft.where, code and code.text))
        draft.cards.clear()  # a long sheet's cells need not all outlive their game
    return arrivals


def _holds_totals(draft: Draft, totals: Counter[str]) -> bool:
    return all(added_up(card.total.text) == totals[key] for key, card in draft.cards.items() if card.total)


def _check_game(checks: GameChecks, so_far: Counter[str]) -> tuple[Record, Scored] | None:
    draft, empty = checks.draft, checks.empty_record()
    if empty is None:
        return None
    if draft.has_scores or (draft.status and not draft.has_totals):
        return HoleByHole(checks, so_far).record(empty)
    record = totals_record(checks, empty)
    return (record, scored(record)) if record else None


def _spelt_as_first_seen(record: Record, spellings: dict[str, str]) -> Record:
    names = [spellings.setdefault(name_key(seat.name), seat.name) for seat in record.seats]
    if names == [seat.name for seat in record.seats]:
        return record
    return replace(
        record, seats=tuple(replace(s, name=name) for s, name in zip(record.seats, names, strict=True))
    )


def _without_summaries(arrivals: list[Arrival], findings: Findings) -> list[Arrival]:
    """A workbook may list each night's totals as well as its scorecards."""
    if len({arrival.record.totals_only for arrival in arrivals}) < 2:
        return arrivals

    def result(arrival: Arrival) -> Hashable:
        names = (seat.name for seat in arrival.record.seats)
        return arrival.record.kind, arrival.day, frozenset(zip(names, arrival.totals, strict=True))

    in_full = Counter(result(arrival) for arrival in arrivals if not arrival.record.totals_only)
    kept = []
    for arrival in arrivals:
        if arrival.record.totals_only and not arrival.code and in_full[result(arrival)]:
            in_full[result(arrival)] -= 1
            findings.notes.add(
                arrival.where, "These totals repeat a game that is given in full, and are left out."
            )
        else:
            kept.append(arrival)
    return kept
