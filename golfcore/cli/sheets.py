"""`golf import` and `golf export`."""

import re
import shlex
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path

import click

from golfcore.club.periods import Period
from golfcore.errors import InvalidEntry
from golfcore.games.registry import TABLE_GAMES, table_game
from golfcore.sheets.choices import Choices
from golfcore.sheets.export.scorecards import Scorecards
from golfcore.sheets.files.grid import MAX_MEGABYTES
from golfcore.sheets.findings import Progress, Question, Remark, column_letters, place
from golfcore.sheets.importing import Preview, preview_import, read_for_club, run_import
from golfcore.sheets.layout.answers import row_name
from golfcore.sheets.layout.excerpts import Excerpt
from golfcore.sheets.months import LANGUAGES
from golfcore.sheets.words import Field, field_of, hand_number, named_hole
from golfcore.store.backup.copies import keep_daily_copy
from golfcore.store.backup.files import whole_file
from golfcore.store.club.own_games import find_kind
from golfcore.store.club.roles import COMMAND_LINE
from golfcore.store.club.roster import find_player
from golfcore.store.club.settings import load_club
from golfcore.store.db.database import Database
from golfcore.store.imports.batches import IfChanged, load_imports, undo_import
from golfcore.store.opening import open_database
from golfcore.store.scorecards.exports import Selection, load_selection
from golfcore.wording import counted

_GAMES = f"{', '.join(TABLE_GAMES)}, or your own game's name"
_DAY = click.DateTime(["%Y-%m-%d"])
_ANSWERS = {
    Question.GAME: f"--game {' or --game '.join(TABLE_GAMES)}",
    Question.DATE: "--date YYYY-MM-DD",
    Question.DATE_ORDER: "--day-first or --month-first",
    Question.CHANGED: "--changed replace, --changed skip or --changed add",
    Question.ZEROS: "--zeros blanks or --zeros scores",
    Question.RUNNING: "--running yes or --running no",
    Question.ROWS: "--rows holes or --rows games",
}
_BYTES_WORTH_A_BAR = 500_000


def _pairs(_context: click.Context, option: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    pairs = {}
    for value in values:
        written, _, meant = (part.strip() for part in value.rpartition("="))
        if not written or not meant:
            raise click.BadParameter(f"write {option.metavar}, not “{value}”.")
        if option.name != "names" and not (field_of(meant) or named_hole(meant) or hand_number(meant)):
            raise click.BadParameter(
                f"“{meant}” is not a heading such as Date, Player, Score, Hole 3 or Ignore."
            )
        pairs[written] = meant
    return pairs


@click.command("import")
@click.argument("file", required=False, type=click.Path(path_type=Path, allow_dash=True, readable=False))
@click.option("--game", help=f"The game, where the sheet does not name it: {_GAMES}.")
@click.option("--date", "day", type=_DAY, metavar="YYYY-MM-DD", help="The date, where the sheet has none.")
@click.option("--day-first", is_flag=True, help="03/04/2026 is 3 April.")
@click.option("--month-first", is_flag=True, help="03/04/2026 is 4 March.")
@click.option("--dry-run", is_flag=True, help="Say what would be imported, and store nothing.")
@click.option(
    "--column",
    "columns",
    multiple=True,
    callback=_pairs,
    metavar="HEADING=MEANING",
    help="Such as Who=Player or Temp=Ignore.",
)
@click.option(
    "--row",
    "row_roles",
    multiple=True,
    callback=_pairs,
    metavar="ROW=MEANING",
    help="By number or label, such as 12=Ignore or Blue=Ignore.",
)
@click.option("--zeros", type=click.Choice(["blanks", "scores"]), help="Whether zeros mean “did not play”.")
@click.option("--running", type=click.Choice(["yes", "no"]), help="Whether the numbers are totals so far.")
@click.option("--rows", type=click.Choice(["holes", "games"]), help="What rows with no number are.")
@click.option(
    "--language", type=click.Choice(LANGUAGES), metavar="CODE", help="Of the months' names, such as pl."
)
@click.option("--list", "list_imports", is_flag=True, help="List past imports, in place of FILE.")
@click.option(
    "--name", "names", multiple=True, callback=_pairs, metavar="NAME=PLAYER", help="Read a name as another."
)
@click.option("--skip-tab", multiple=True, metavar="TAB", help="Leave out one of a workbook's tabs.")
@click.option(
    "--changed",
    type=click.Choice([each.value for each in IfChanged]),
    help="What to do with a corrected copy of a game that the club has.",
)
@click.option("--encoding", metavar="NAME", help="A text file's encoding, such as cp1250.")
@click.option(
    "--undo", type=click.IntRange(1, 2**31 - 1), metavar="N", help="Undo import number N, in place of FILE."
)
def import_(
    file: Path | None,
    game: str | None,
    day: datetime | None,
    day_first: bool,
    month_first: bool,
    dry_run: bool,
    columns: dict[str, str],
    row_roles: dict[str, str],
    zeros: str | None,
    rows: str | None,
    running: str | None,
    language: str | None,
    list_imports: bool,
    names: dict[str, str],
    skip_tab: tuple[str, ...],
    changed: str | None,
    encoding: str | None,
    undo: int | None,
) -> None:
    """Import games from a CSV, TSV, xlsx, xls or ods file."""
    if day_first and month_first:
        raise click.UsageError("Choose --day-first or --month-first, not both.")
    if undo and not file and not dry_run:
        _undo(undo)
        return
    if list_imports and not file and not undo:
        _list_imports()
        return
    if undo or list_imports or not file:
        raise click.UsageError("Give a FILE to import, or --undo N or --list on its own.")
    choices = Choices(
        day=day.date() if day else None,
        day_first=day_first if day_first or month_first else None,
        encoding=encoding,
        columns=columns | {_row_subject(row): meant for row, meant in row_roles.items()},
        zeros=zeros,
        rows=rows,
        running=running,
        language=language,
        names=names,
        skipped_tabs=frozenset(skip_tab),
        if_changed=IfChanged(changed) if changed else None,
    )
    with click.open_file(file, "rb") as opened:
        data = opened.read(MAX_MEGABYTES * 2**20 + 1)
    is_long = len(data) > _BYTES_WORTH_A_BAR
    with closing(open_database()) as database:
        choices = replace(choices, kind=game and find_kind(database, game))
        with _progress("Reading", is_long) as progress:
            reading = read_for_club(database, data, choices, progress)
        del data
        preview, import_id = preview_import(database, reading, choices), None
        if preview.problems.count:
            if dry_run:
                click.echo("\n".join(_layout(reading.excerpts)))
            raise InvalidEntry(_refusal(preview))
        if preview.changes_the_club and not dry_run:
            keep_daily_copy(database)
            with _progress("Storing", is_long) as progress:
                source = click.format_filename(file, shorten=True)
                preview, import_id = run_import(database, COMMAND_LINE, source, preview, progress)
    click.echo("\n".join(_summary(preview, import_id)))
    if dry_run:
        click.echo("\n".join(["", *_layout(reading.excerpts)]))


def _row_subject(row: str) -> str:
    tab, _, number = row.rpartition("!")
    return row_name(int(number), tab) if number.isdecimal() else row


def _layout(excerpts: list[Excerpt]) -> Iterator[str]:
    for each in excerpts:
        block = each.block
        where = place(block.tab, block.header)
        yield f"{where} is a header. Each row below, to row {each.last_row:,}, is {block.shape}."
        marks = [
            (column_letters(column), block.headings[column], mark) for column, mark in block.columns.items()
        ]
        marks += [
            (str(n), next(filter(None, row)), mark)
            for n, row, mark in each.rows
            if mark.role not in (Field.SCORE, Field.EMPTY)
        ]
        for at, text, mark in marks:
            role = f"Scores of {mark.name}" if mark.role is Field.ONE_PLAYER and mark.name else str(mark)
            why = mark.reason + ("" if mark.sure else " (not sure)")
            yield f"  {at:>3}  {' '.join(text.split())[:24]:<24}  {role}: {why}"


def _list_imports() -> None:
    with closing(open_database()) as database:
        past, zone = load_imports(database), load_club(database).zone
    for each in past:
        about = f"{counted(each.games, 'game')} from {each.source}{' (undone)' if each.undone else ''}"
        click.echo(f"Import {each.id}, {each.at.astimezone(zone):%Y-%m-%d %H:%M}: {about}")
    if not past:
        click.echo("Nothing has been imported.")


def _undo(import_id: int) -> None:
    with closing(open_database()) as database:
        keep_daily_copy(database)
        voided = undo_import(database, COMMAND_LINE, import_id)
    click.echo(f"Import {import_id} is undone: {counted(voided, 'game')} voided.")


@contextmanager
def _progress(label: str, shown: bool) -> Iterator[Progress]:
    with click.progressbar(length=100, label=label, file=sys.stderr, hidden=not shown) as bar:
        yield lambda share: bar.update(int(share * 100) - bar.pos)
        bar.update(100 - bar.pos)


def _refusal(preview: Preview) -> str:
    problems = preview.problems
    questions = dict.fromkeys(map(_flags, problems.listed))
    lines = [f"Nothing was imported, because of {counted(problems.count, 'problem')}."]
    lines += [f"  {line}" for line in problems.lines()]
    lines += [f"Answer with {flags}." for flags in questions if flags]
    return "\n".join([*lines, *_ignored(preview)])


def _flags(problem: Remark) -> str | None:
    if problem.question is Question.LANGUAGE:
        return " or ".join(f"--language {answer}" for answer in problem.answers)
    if problem.question is Question.ROLE:
        row = re.fullmatch(r"(.*!)?row (\d+)", problem.subject)
        flag, subject = ("--row", f"{row[1] or ''}{row[2]}") if row else ("--column", problem.subject)
        return " or ".join(f"{flag} {_quoted(f'{subject}={answer}')}" for answer in problem.answers)
    return problem.question and _ANSWERS[problem.question]


def _quoted(argument: str) -> str:
    """As a shell takes it, and easy to read."""
    return f'"{argument}"' if "'" in argument and not set(argument) & set('"$`\\!') else shlex.quote(argument)


def _ignored(preview: Preview) -> list[str]:
    ignored = preview.reading.findings.ignored
    return [f"Ignored columns: {', '.join(ignored)}."] if ignored else []


def _summary(preview: Preview, import_id: int | None) -> Iterator[str]:
    games = preview.games
    if games:
        kinds = Counter(game.kind for game in games)
        days = sorted({game.day for game in games})
        span = f"on {days[0]}" if len(days) == 1 else f"from {days[0]} to {days[-1]}"
        each = ", ".join(f"{count:,} of {table_game(kind).title}" for kind, count in kinds.items())
        yield f"{'Imported' if import_id else 'Would import'} {counted(len(games), 'game')} {span}: {each}."
    else:
        yield "Nothing new to import."
    if preview.dropped:
        verb = "Voided" if import_id else "Would void"
        yield f"{verb} {counted(preview.dropped, 'game')} that the sheet no longer has."
    if preview.plan.known:
        yield f"Already in the club: {counted(preview.plan.known, 'game')}."
    if preview.new_players:
        yield f"New players: {', '.join(preview.new_players)}."
    yield from _ignored(preview)
    yield from (f"Note: {line}" for line in preview.notes.lines())
    if preview.plan.missing and not preview.dropped:
        yield "To void what the sheet no longer has, import it with --changed replace."
    if import_id:
        yield f"To undo it: golf import --undo {import_id}"


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--game", help=f"Only this game: {_GAMES}.")
@click.option("--from", "first", type=_DAY, metavar="YYYY-MM-DD", help="Only from this day.")
@click.option("--to", "last", type=_DAY, metavar="YYYY-MM-DD", help="Only up to and including this day.")
@click.option("--player", metavar="NAME", help="Only the games that this player sat in.")
def export(
    file: Path, game: str | None, first: datetime | None, last: datetime | None, player: str | None
) -> None:
    """Write the club's table games to a .csv or .xlsx file that `golf import` reads back."""
    from golfcore.sheets.export.writing import as_csv, as_xlsx  # loads pandas, which an import does without

    if file.suffix.lower() not in (".csv", ".xlsx"):
        raise InvalidEntry(f"An export is a .csv or an .xlsx file, and {file.name} is neither.")
    period = Period(first.date() if first else date.min, last.date() if last else date.max)
    with closing(open_database()) as database:
        selection = Selection(
            game and find_kind(database, game), period, _player_id(database, player) if player else None
        )
        cards = Scorecards(load_selection(database, selection), load_club(database))
        data = as_csv(cards) if file.suffix.lower() == ".csv" else as_xlsx(database, cards)
    with whole_file(file) as opened:
        opened.write(data)
    click.echo(f"Exported {counted(len(cards.game_ids), 'game')} to {click.format_filename(file)}.")
    if len(data) > MAX_MEGABYTES * 2**20:
        click.echo(f"An import takes {MAX_MEGABYTES} MB at most. To move the club, use `golf backup`.")


def _player_id(database: Database, name: str) -> int:
    with database.read() as connection:
        player_id = find_player(connection, name)
    if player_id is None:
        raise InvalidEntry(f"Nobody called {name} is on the roster.")
    return player_id
