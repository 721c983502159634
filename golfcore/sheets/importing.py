"""An import in two steps: a preview that stores nothing, and then all of it or none."""

from dataclasses import dataclass, replace

from golfcore.clock import day_label
from golfcore.errors import InvalidEntry
from golfcore.games.names import clean_name, name_key
from golfcore.sheets.bulk import without_collections
from golfcore.sheets.choices import Choices
from golfcore.sheets.findings import Question, Remarks
from golfcore.sheets.reading.read import Progress, Reading
from golfcore.sheets.words import squeeze
from golfcore.store.club.roles import Actor
from golfcore.store.club.roster import Player, load_players
from golfcore.store.db.database import Database
from golfcore.store.imports.batches import IfChanged, load_plan, store_import, to_store
from golfcore.store.imports.matching import Arrival, Plan


@dataclass(frozen=True)
class Preview:
    reading: Reading
    choices: Choices
    plan: Plan
    problems: Remarks
    notes: Remarks

    @property
    def games(self) -> list[Arrival]:
        """Those that would be stored."""
        return to_store(self.plan, self.choices.if_changed)

    @property
    def new_players(self) -> list[str]:
        players = (self.plan.players[seat.name] for game in self.games for seat in game.record.seats)
        return list(dict.fromkeys(player for player in players if isinstance(player, str)))


@without_collections()
def preview_import(database: Database, reading: Reading, choices: Choices) -> Preview:
    problems, notes = (
        replace(r, listed=dict(r.listed)) for r in (reading.findings.problems, reading.findings.notes)
    )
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
        text = (
            f"This looks like the club's game of {day_label(changed.stored.day)}, but {changed.difference}."
        )
        if choices.if_changed is None:
            advice = "Say whether to replace the club's game, skip this one, or add it as another."
            problems.add(changed.arrival.where, f"{text} {advice}", Question.CHANGED)
        else:
            notes.add(changed.arrival.where, f"{text} {_OUTCOMES[choices.if_changed]}")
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
        names = [seat.name for seat, player in zip(arrival.record.seats, who, strict=True) if player == twice]
        problems.add(
            arrival.where,
            f"{' and '.join(names)} are both {plan.name_of(names[0])} on the roster, who cannot sit twice. "
            "Map one of the names to someone else.",
        )


def _note_names(preview: Preview, roster: list[Player]) -> None:
    for written, player in preview.plan.players.items():
        if isinstance(player, Player) and name_key(player.name) != name_key(written):
            preview.notes.add("", f"{written} is read as {player.name}.")
    first_seen = {squeeze(player.name) or player.name: player.name for player in roster}
    for name in preview.new_players:
        if (alike := first_seen.setdefault(squeeze(name) or name, name)) != name:
            preview.notes.add("", f"{name} is added as a new player. If that is {alike}, map the name.")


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
    )
    return replace(preview, plan=plan), import_id
