"""An import in two steps: a preview that stores nothing, and then all of it or none."""

from collections import defaultdict
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, replace
from difflib import get_close_matches

from golfcore.errors import InvalidEntry
from golfcore.games.names import clean_name, spaced_key
from golfcore.sheets.choices import Answer, Choices, either
from golfcore.sheets.findings import Findings, Progress
from golfcore.sheets.reading import Reading, read_sheet
from golfcore.sheets.words import squeeze
from golfcore.store.club.own_games import load_table_games
from golfcore.store.club.roles import Actor
from golfcore.store.club.roster import Player, load_players
from golfcore.store.club.settings import load_club
from golfcore.store.db.database import Database
from golfcore.store.imports.arrivals import Arrival
from golfcore.store.imports.batches import load_answers, store_import
from golfcore.store.imports.matching import Change, Decision, Plan, Sheet, load_plan
from golfcore.store.imports.names import load_known_names
from golfcore.wording import few_names, listed

IF_CHANGED = {"replace": Decision.TAKE, "skip": Decision.KEEP, "add": Decision.ADD}
_MOST_COMPARED = 300  # new names; each is held against the whole roster
_A_SLIP = 0.8  # how alike two names are that differ by a slip of the finger


@dataclass(frozen=True)
class Preview:
    reading: Reading
    choices: Choices
    plan: Plan  # its changes are numbered from 1
    findings: Findings

    @property
    def games(self) -> list[Arrival]:
        """Those that would be stored."""
        return [change.game for change in self.plan.changes if change.is_stored]

    @property
    def players(self) -> list[Player | str]:
        return list(dict.fromkeys(self.plan.players[name] for game in self.games for name in game.names))

    @property
    def new_players(self) -> list[str]:
        return [player for player in self.players if isinstance(player, str)]

    @property
    def is_sure(self) -> bool:
        return not self.findings.doubts and not self.findings.problems

    @property
    def has_work(self) -> bool:
        """Whether there are games to store, or a decision to remember."""
        return bool(self.plan.changes or self.findings.doubts)


def read_for_club(database: Database, data: bytes, choices: Choices, progress: Progress) -> Reading:
    known = load_known_names(database)
    own = {kind: game.definition for kind, game in load_table_games(database).items() if game.definition}
    choices = replace(choices, own_games=own)
    return read_sheet(data, choices, load_club(database), known, load_answers(database), progress)


def preview_import(database: Database, source: str, reading: Reading, choices: Choices) -> Preview:
    findings = deepcopy(reading.findings)
    renames = {written: clean_name(name) for written, name in choices.names.items()}
    # Until every row can be read, a game that seems to be missing may only be one that has a problem.
    arrivals = [] if findings.problems else reading.arrivals
    sheet = Sheet(source, arrivals, renames, reading.is_whole, choices.if_changed in ("replace", "add"))
    plan = load_plan(database, sheet)
    plan.changes = [_decided(each, number, choices, findings) for number, each in enumerate(plan.changes, 1)]
    for number in choices.decisions:
        if number.isdecimal() and int(number) > len(plan.changes) > 0:
            findings.problems.add("", f"There is no change {number}. The sheet makes {len(plan.changes)}.")
    preview = Preview(reading, choices, plan, findings)
    for arrival in preview.games:
        _check_distinct(arrival, plan, findings)
    _doubt_names(preview, list(load_players(database).values()))
    return preview


def _decided(change: Change, number: int, choices: Choices, findings: Findings) -> Change:
    own = choices.decisions.get(str(number)) or choices.decisions.get(change.key)
    for_all = choices.if_changed if change.held else None
    if change.held and not own and not for_all:
        text = "The sheet differs from games that the club has."
        findings.doubts.add("", text, either("if_changed", *IF_CHANGED))
    if for_all == "replace" and change.is_guarded:
        for_all = None
    decision = Decision(own) if own else IF_CHANGED[for_all] if for_all else change.decision
    if decision is Decision.ADD and not (change.sheet and change.held):  # it is not in both
        decision = Decision.TAKE if change.sheet else Decision.KEEP
    return change._replace(decision=decision, all_at_once=not own and for_all == "skip")


def _check_distinct(arrival: Arrival, plan: Plan, findings: Findings) -> None:
    who = list(plan.copy_of(arrival).who)
    if len(set(who)) < len(who):
        twice = next(player for player in who if who.count(player) > 1)
        names = [name for name, player in zip(arrival.names, who, strict=True) if player == twice]
        text = f"{listed(names)} are both {plan.name_of(names[0])}, who cannot be in one game twice."
        findings.problems.add(arrival.where, text, [Answer("names", None, names[-1])], text)


def _doubt_names(preview: Preview, roster: list[Player]) -> None:
    plan, reading, findings = preview.plan, preview.reading, preview.findings
    for written, player in plan.players.items():
        if isinstance(player, Player) and spaced_key(player.name) != spaced_key(written):
            text = f"{written} is read as {player.name}."
            if written in plan.namesakes:
                findings.doubts.add("", text, either("names", player.name, written, subject=written))
            else:
                findings.notes.add("", text)
    answered = {spaced_key(name) for name in preview.choices.names.values()}
    new = [name for name in preview.new_players if spaced_key(name) not in answered]
    hidden = [player.name for player in preview.players if isinstance(player, Player) and player.hidden]
    if new and (guessed := reading.guessed_encoding):
        text = f"Check the new names' accents: the file is not Unicode, and {guessed} is only a guess."
        findings.doubts.add("", text, [Answer("encoding")])
    if (new or hidden) and not reading.names_are_sure:
        findings.doubts.add("", f"Check that the new names are all players: {few_names(new + hidden)}.")
    for name, near in _near_names(preview, roster):
        if near and spaced_key(name) not in answered:
            text = f"{name} is added as a new player, but looks like {listed(near)}."
            findings.doubts.add("", text, either("names", *near, name, subject=name))


def _near_names(preview: Preview, roster: list[Player]) -> Iterator[tuple[str, list[str]]]:
    """Each new name, with those that it may be a slip for: on the roster, or new and at least as common."""
    games: dict[object, set[Arrival]] = defaultdict(set)
    for game in preview.games:
        for name in game.names:
            games[preview.plan.players[name]].add(game)
    on_roster = {squeeze(player.name): player.name for player in roster if not player.merged_into}
    known = dict(on_roster)
    is_export = preview.plan.sheet.is_export
    for number, name in enumerate(sorted(preview.new_players, key=lambda name: -len(games[name]))):
        key = squeeze(name)
        if key in known:
            yield name, [known[key]]
        elif number < _MOST_COMPARED and not is_export:
            # Guest 1 and Guest 2 are two people, and so are two who played in one game.
            others = on_roster if key[-1:].isdigit() else known
            near = (known[each] for each in get_close_matches(key, others, cutoff=_A_SLIP))
            yield name, [other for other in near if not games[other] & games[name]]
        if not is_export:
            known.setdefault(key, name)


def run_import(
    database: Database, actor: Actor, shown: Preview, show: Progress
) -> tuple[Preview, int | None]:
    """Store the reading that was shown. Returns what was stored, and the import's id if it had work."""
    actor.require_admin("import games")
    preview = shown
    # If someone else acts first, what is left to do may go on, so long as it was all shown.
    while _steps(preview) <= _steps(shown):
        if preview.findings.problems:
            raise InvalidEntry("\n".join(["Nothing was imported.", *preview.findings.problems.lines()]))
        if not preview.has_work:
            return preview, None
        if import_id := store_import(database, actor, preview.plan, preview.reading.to_remember, show):
            return preview, import_id
        preview = preview_import(database, shown.plan.sheet.source, shown.reading, shown.choices)
    raise InvalidEntry("The club's games changed while the sheet was being read. Import it again.")


def _steps(preview: Preview) -> set[object]:
    return {*preview.new_players, *((each.sheet, each.held, each.decision) for each in preview.plan.changes)}
