"""`golf import` and `golf export`."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

import click

from golfcore.cli import sheet_report, terminal
from golfcore.club.periods import Period
from golfcore.errors import InvalidEntry
from golfcore.games.registry import TABLE_GAMES
from golfcore.sheets.choices import Answer, Choices
from golfcore.sheets.dates import LANGUAGES
from golfcore.sheets.export.scorecards import Scorecards
from golfcore.sheets.files.grid import MAX_MEGABYTES
from golfcore.sheets.findings import Progress, on_tab
from golfcore.sheets.importing import IF_CHANGED, Preview, preview_import, read_for_club, run_import
from golfcore.sheets.report import asides, decisions_for, outcome
from golfcore.sheets.words import role_named
from golfcore.store.backup.copies import keep_daily_copy
from golfcore.store.backup.files import whole_file
from golfcore.store.club.own_games import find_kind
from golfcore.store.club.roles import COMMAND_LINE
from golfcore.store.club.roster import find_player
from golfcore.store.club.settings import load_club
from golfcore.store.db.database import Database
from golfcore.store.imports.batches import load_imports, undo_import
from golfcore.store.scorecards.games_file import is_games_file
from golfcore.store.scorecards.search import Search, load_in_order
from golfcore.wording import counted

_DAY = click.DateTime(["%Y-%m-%d"])
_GAMES = f"{', '.join(TABLE_GAMES)}, or your own game's name"
_NUMBER = click.IntRange(1, 2**31 - 1)
_BYTES_WORTH_A_BAR = 500_000


def _pairs(_context: click.Context, option: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    pairs = {}
    for value in values:
        is_cell = option.name == "cell"  # whose text may be empty, or hold = itself
        written, equals, meant = map(str.strip, value.partition("=") if is_cell else value.rpartition("="))
        if not (written and equals and (meant or is_cell)):
            raise click.BadParameter(f"write {option.metavar}, not “{value}”.")
        if option.name in ("column", "row") and not role_named(meant):
            raise click.BadParameter(f"“{meant}” is not a heading such as Date, Player, Hole 3 or Ignore.")
        pairs[written] = meant
    return pairs


def _paired(flag: str, metavar: str, help: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(flag, multiple=True, callback=_pairs, metavar=metavar, help=help)


@click.command("import")
@click.argument("file", required=False, type=click.Path(path_type=Path, allow_dash=True, readable=False))
@click.option("--yes", is_flag=True, help="Import it as it would be shown, without asking.")
@click.option("--dry-run", is_flag=True, help="Show how the sheet is read, and store nothing.")
@click.option("--game", help=f"The game, where the sheet does not name it: {_GAMES}.")
@click.option("--date", type=_DAY, metavar="YYYY-MM-DD", help="The date, where the sheet has none.")
@click.option("--day-first", is_flag=True, help="03/04/2026 is 3 April.")
@click.option("--month-first", is_flag=True, help="03/04/2026 is 4 March.")
@click.option("--year-first", is_flag=True, help="26/03/04 is 4 March 2026.")
@click.option("--language", type=click.Choice(LANGUAGES), metavar="CODE", help="Of the months, such as pl.")
@_paired("--column", "HEADING=ROLE", "Such as Who=Player or Temp=Ignore.")
@_paired("--row", "ROW=ROLE", "By number or label, such as 12=Ignore or Blue=Ignore.")
@_paired("--cell", "CELL=TEXT", "Read one cell as corrected, such as C3=17.")
@_paired("--name", "NAME=PLAYER", "Read a name as another.")
@click.option("--zeros", type=click.Choice(["blanks", "scores"]), help="Whether zeros mean “did not play”.")
@click.option("--running", type=click.Choice(["yes", "no"]), help="Whether the numbers are totals so far.")
@click.option("--rows", type=click.Choice(["holes", "games"]), help="What rows with no number are.")
@click.option("--skip-tab", multiple=True, metavar="TAB", help="Leave out one of a workbook's tabs.")
@click.option("--keep-tab", multiple=True, metavar="TAB", help="Read a tab that was left out last time.")
@click.option("--encoding", metavar="NAME", help="A text file's encoding, such as cp1250.")
@click.option("--separator", type=click.Choice([",", ";", "|", "tab"]), help="What stands between cells.")
@click.option("--changed", type=click.Choice(list(IF_CHANGED)), help="What to do with every changed game.")
@click.option("--take", type=_NUMBER, multiple=True, metavar="N", help="Make change N as the sheet has it.")
@click.option("--keep", type=_NUMBER, multiple=True, metavar="N", help="Decline change N.")
@click.option("--add", type=_NUMBER, multiple=True, metavar="N", help="Add change N as another game.")
@click.option("--list", is_flag=True, help="List past imports, in place of FILE.")
@click.option("--undo", type=_NUMBER, metavar="N", help="Undo import number N, in place of FILE.")
def import_(file: Path | None, yes: bool, dry_run: bool, undo: int | None, **options: Any) -> None:
    """Import a spreadsheet, or a phone's games file."""
    choices = _choices(options)
    if sum(map(bool, (file, undo, options["list"]))) != 1 or (undo and dry_run):
        raise click.UsageError("Give a FILE to import, or --undo N or --list on its own.")
    if undo:
        database = terminal.open_club()
        keep_daily_copy(database)
        click.echo(undo_import(database, COMMAND_LINE, undo))
    elif not file:
        _list_imports(terminal.open_club())
    else:
        with click.open_file(file, "rb") as opened:
            data = opened.read(MAX_MEGABYTES * 2**20 + 1)
        if is_games_file(data):
            from golfcore.cli.games_file import import_games  # loads pandas, which a sheet does without

            import_games(terminal.open_club(), data, choices.names, yes=yes, dry_run=dry_run)
        else:
            _import_sheet(click.format_filename(file, shorten=True), data, choices, yes=yes, dry_run=dry_run)


def _choices(options: dict[str, Any]) -> Choices:
    orders = [order for order in ("day", "month", "year") if options[f"{order}_first"]]
    if len(orders) > 1:
        raise click.UsageError(f"Choose --{orders[0]}-first or --{orders[1]}-first, not both.")
    rows = {}
    for row, meant in options["row"].items():
        tab, _, number = row.rpartition("!")
        rows[on_tab(tab, f"row {number}") if number.isdecimal() else row] = meant
    return Choices(
        kind=options["game"],
        day=options["date"] and options["date"].date(),
        order=orders[0] if orders else None,
        separator="\t" if options["separator"] == "tab" else options["separator"],
        columns=options["column"] | rows,
        cells=options["cell"],
        names=options["name"],
        tabs={tab: action for action in ("skip", "keep") for tab in options[f"{action}_tab"]},
        if_changed=options["changed"],
        decisions={str(number): each for each in ("take", "keep", "add") for number in options[each]},
        **{name: options[name] for name in ("language", "encoding", "zeros", "rows", "running")},
    )


def _import_sheet(source: str, data: bytes, choices: Choices, *, yes: bool, dry_run: bool) -> None:
    gc.disable()  # a long sheet makes millions of objects and no garbage
    click.get_current_context().call_on_close(gc.enable)
    click.get_current_context().call_on_close(gc.freeze)  # or the collector would then look at them all
    database = terminal.open_club()
    choices = replace(choices, kind=choices.kind and find_kind(database, choices.kind))
    is_long = len(data) > _BYTES_WORTH_A_BAR
    with _progress("Reading", is_long) as progress:
        reading = read_for_club(database, data, choices, progress)
    preview = preview_import(database, source, reading, choices)
    if preview.findings.problems:
        if dry_run:
            click.echo("\n".join(sheet_report.roles(preview)))
        raise InvalidEntry("\n".join(sheet_report.refusal(preview)))
    if dry_run:
        click.echo("\n".join([*outcome(preview, is_done=False), "", *sheet_report.reading(preview)]))
        return
    if not preview.is_sure:
        shown = "\n".join(sheet_report.reading(preview))
        if not yes and (source == "-" or not terminal.can_ask()):
            advice = "To import it as shown, run the command again with --yes."
            raise InvalidEntry(f"Nothing was imported, since this sheet needs a look.\n\n{shown}\n\n{advice}")
        click.echo(f"{shown}\n")
        if not yes:
            preview = _settle_changes(database, preview)
            terminal.confirm("Import it?", "Nothing was imported.")
    import_id = None
    if preview.has_work:
        keep_daily_copy(database)
        with _progress("Storing", is_long) as progress:
            preview, import_id = run_import(database, COMMAND_LINE, preview, progress)
    click.echo("\n".join([*outcome(preview, is_done=True), *asides(preview)]))
    if import_id:
        click.echo(f"To undo it: golf import --undo {import_id}")


def _settle_changes(database: Database, preview: Preview) -> Preview:
    differing = {number: each for number, each in enumerate(preview.plan.changes, start=1) if each.held}
    if not differing or click.confirm("Settle the changed and removed games as shown?", default=True):
        return preview
    choices = preview.choices
    for number, change in differing.items():
        click.echo(sheet_report.change_line(preview, number))
        allowed = click.Choice([decision.value for decision in decisions_for(change)])
        decision = click.prompt("Which", change.decision.value, type=allowed)
        choices = choices.answered(Answer("decisions", decision, str(number)))
    return preview_import(database, preview.plan.sheet.source, preview.reading, choices)


def _list_imports(database: Database) -> None:
    past, zone = load_imports(database), load_club(database).zone
    for each in past:
        about = f"{counted(each.games, 'game')} from {each.source}{' (undone)' if each.undone else ''}"
        click.echo(f"Import {each.id}, {each.at.astimezone(zone):%Y-%m-%d %H:%M}: {about}")
    if not past:
        click.echo("Nothing has been imported.")


@contextmanager
def _progress(label: str, shown: bool) -> Iterator[Progress]:
    with click.progressbar(length=100, label=label, file=sys.stderr, hidden=not shown) as bar:
        yield lambda share: bar.update(int(share * 100) - bar.pos)
        bar.update(100 - bar.pos)


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--game", help=f"Only this game: {_GAMES}.")
@click.option("--from", "first", type=_DAY, default=datetime.min, metavar="YYYY-MM-DD", help="From this day.")
@click.option("--to", "last", type=_DAY, default=datetime.max, metavar="YYYY-MM-DD", help="Up to this day.")
@click.option("--player", metavar="NAME", help="Only this player's games.")
def export(file: Path, game: str | None, first: datetime, last: datetime, player: str | None) -> None:
    """Write the club's table games to a .csv or .xlsx file that `golf import` reads back."""
    from golfcore.sheets.export.writing import as_csv, as_xlsx  # loads pandas, which an import does without

    if file.suffix.lower() not in (".csv", ".xlsx"):
        raise InvalidEntry(f"An export is a .csv or an .xlsx file, and {file.name} is neither.")
    database = terminal.open_club()
    player_id = find_player(database, player) if player else None
    if player and not player_id:
        raise InvalidEntry(f"Nobody called {player} is on the roster.")
    search = Search(game and find_kind(database, game), Period(first.date(), last.date()), player_id)
    cards = Scorecards(load_in_order(database, search), load_club(database))
    data = as_csv(cards) if file.suffix.lower() == ".csv" else as_xlsx(database, cards)
    with whole_file(file) as opened:
        opened.write(data)
    click.echo(f"Exported {counted(len(cards.game_ids), 'game')} to {click.format_filename(file)}.")
    if len(data) > MAX_MEGABYTES * 2**20:
        click.echo(f"An import takes {MAX_MEGABYTES} MB at most. To move the club, use `golf backup`.")
