"""An import in two steps: a preview that stores nothing, and then all of it or none."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from golfcore.clock import day_label
from golfcore.errors import InvalidEntry
from golfcore.games.names import clean_name, name_key
from golfcore.sheets.bulk import without_collections
from golfcore.sheets.choices import Choices
from golfcore.sheets.files.opening import open_grid
from golfcore.sheets.findings import Findings, Progress, Question, Remarks
from golfcore.sheets.layout.answers import recall, to_remember
from golfcore.sheets.layout.excerpts import Excerpt, excerpts
from golfcore.sheets.layout.guess import guess
from golfcore.sheets.reading.read import read
from golfcore.sheets.words import squeeze
from golfcore.store.club.own_games import load_table_games
from golfcore.store.club.roles import Actor
from golfcore.store.club.roster import Player, load_players
from golfcore.store.club.settings import Club, load_club
from golfcore.store.db.database import Database
from golfcore.store.imports.arrivals import Arrival
from golfcore.store.imports.batches import (
    IfChanged,
    Remembered,
    load_answers,
    load_plan,
    store_import,
    to_store,
)
from golfcore.store.imports.matching import Plan
from golfcore.wording import listed

_MOST_COMPARED = 300  # new names; each is held against every other


@dataclass(frozen=True)
class Reading:
    arrivals: list[Arrival]
    findings: Findings
    excerpts: list[Excerpt]  # the layout, on as much of the grid as a person would look at
    tabs: list[str]  # a workbook's, the skipped ones included
    guessed_encoding: str | None


@without_collections()
def read_sheet(
    data: bytes,
    choices: Choices,
    club: Club,
    progress: Progress,
    roster: Sequence[Player] = (),
    past: Sequence[Remembered] = (),
) -> Reading:
    """A file that cannot be read at all is an InvalidEntry. Faults inside one are among the findings."""
    grid, guessed = open_grid(data, choices.encoding)
    progress(0.1)
    recalled = recall(grid, choices, past)
    # A hidden player may be a heading that an earlier import took for one.
    names = {name_key(player.name) for player in roster if not player.hidden}
    layout = guess(grid, recalled, names, lambda share: progress(0.1 + share * 0.2))
    arrivals, findings = read(grid, layout, club, lambda share: progress(0.3 + share * 0.7))
    if guessed:
        findings.notes.add(
            "", f"The text is read as {guessed}. If a name looks wrong, choose another encoding."
        )
    again = [
        f"{subject} is “{to}”" for subject, to in recalled.columns.items() if subject not in choices.columns
    ]
    again += [
        f"{each} are {getattr(recalled, each)}"
        for each in ("zeros", "rows")
        if getattr(recalled, each) != getattr(choices, each)
    ]
    again += ["the numbers are running totals"] * (recalled.running == "yes" != choices.running)
    if again:
        findings.notes.add("", f"As you said last time, {listed(again)}.")
    return Reading(arrivals, findings, excerpts(grid, layout), [name for name in grid if name], guessed)


def read_for_club(database: Database, data: bytes, choices: Choices, progress: Progress) -> Reading:
    roster = list(load_players(database).values())
    own = {kind: game.definition for kind, game in load_table_games(database).items() if game.definition}
    choices = replace(choices, own_games=own)
    return read_sheet(data, choices, load_club(database), progress, roster, load_answers(database))


@dataclass(frozen=True)
class Preview:
    reading: Reading
    choices: Choices
    plan: Plan
    problems: Remarks
    notes: Remarks

    @property
    def changes_the_club(self) -> bool:
        return bool(self.games or self.dropped)

    @property
    def dropped(self) -> int:
        """How many of the club's games would be voided, since the sheet no longer has them."""
        return len(self.plan.missing) if self.choices.if_changed is IfChanged.REPLACE else 0

    @property
    def games(self) -> list[Arrival]:
        """Those that would be stored."""
        return to_store(self.plan, self.choices.if_changed)

    @property
    def new_players(self) -> list[str]:
        players = (self.plan.players[name] for game in self.games for name in game.names)
        return list(dict.fromkeys(player for player in players if isinstance(player, str)))


@without_collections()
def preview_import(database: Database, reading: Reading, choices: Choices) -> Preview:
    problems, notes = reading.findings.problems.copy(), reading.findings.notes.copy()
    names = {}
    for written, name in choices.names.items():
        try:
            names[written] = clean_name(name)
        except InvalidEntry as error:
            problems.add("", f"{written} cannot be mapped. {error}")
    choices = replace(choices, names=names)
    plan = load_plan(database, reading.arrivals, names)
    preview = Preview(reading, choices, plan, problems, notes)
    for changed in plan.changed:
        text = f"This looks like the club's game of {day_label(changed.day)}, but {changed.difference}."
        if choices.if_changed is None:
            advice = "Say whether to replace the club's game, skip this one, or add it as another."
            problems.add(changed.arrival.where, f"{text} {advice}", Question.CHANGED)
        else:
            notes.add(changed.arrival.where, f"{text} {_OUTCOMES[choices.if_changed]}")
    for missing in plan.missing if not reading.findings.problems.count else ():
        outcome = "It is voided." if preview.dropped else "It stays, unless you choose to replace."
        game = f"The game of {day_label(missing.day)} ({missing.result}), from import {missing.import_id},"
        notes.add("", f"{game} is not in this sheet. {outcome}")
    for arrival in preview.games:
        _check_distinct(arrival, plan, problems)
    _note_names(preview, list(load_players(database).values()))
    return preview


_OUTCOMES = {
    IfChanged.REPLACE: "It replaces the club's.",
    IfChanged.SKIP: "It is skipped.",
    IfChanged.ADD: "It is added as another game.",
}


def _check_distinct(arrival: Arrival, plan: Plan, problems: Remarks) -> None:
    who = plan.who(arrival)
    if len(set(who)) < len(who):
        twice = next(player for player in who if who.count(player) > 1)
        names = [name for name, player in zip(arrival.names, who, strict=True) if player == twice]
        problems.add(
            arrival.where,
            f"{' and '.join(names)} are both {plan.name_of(names[0])} on the roster, who cannot sit twice. "
            "Map one of the names to someone else.",
        )


def _note_names(preview: Preview, roster: list[Player]) -> None:
    for written, player in preview.plan.players.items():
        if isinstance(player, Player) and name_key(player.name) != name_key(written):
            preview.notes.add("", f"{written} is read as {player.name}.")
    known = {squeeze(player.name) or player.name: player.name for player in roster if not player.merged_into}
    on_roster = list(known)
    for number, name in enumerate(preview.new_players):
        key = squeeze(name) or name
        near = [key] if key in known else _near(key, on_roster) if number < _MOST_COMPARED else []
        if near:
            alike = listed([known[each] for each in near], "or")
            preview.notes.add("", f"{name} is added as a new player. If that is {alike}, map the name.")
        known.setdefault(key, name)


def _near(key: str, others: list[str]) -> list[str]:
    """Names that are a slip of the finger away, or that one of them shortens."""
    short = [
        each
        for each in others
        if min(len(each), len(key)) > 1 and (each.startswith(key) or key.startswith(each))
    ]
    return list(dict.fromkeys([*get_close_matches(key, others, cutoff=0.72), *short]))[:3]


@without_collections()
def run_import(
    database: Database, actor: Actor, source: str, preview: Preview, progress: Progress
) -> tuple[Preview, int | None]:
    """What was stored, which another import may have changed since the preview, and the import's id."""
    if preview.problems.count:
        raise InvalidEntry("\n".join(["Nothing was imported.", *preview.problems.lines()]))
    plan, import_id = store_import(
        database,
        actor,
        source,
        preview.reading.arrivals,
        renames=preview.choices.names,
        if_changed=preview.choices.if_changed,
        progress=progress,
        answers=to_remember(
            preview.choices, [text for each in preview.reading.excerpts[:1] for text in each.block.headings]
        ),
    )
    return replace(preview, plan=plan), import_id
