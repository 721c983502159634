"""`golf backup` and `golf restore`."""

import sys
from contextlib import closing
from pathlib import Path

import click

from golfcore.errors import InvalidEntry
from golfcore.store.backup import backups
from golfcore.store.backup.files import whole_file
from golfcore.store.club.roles import COMMAND_LINE
from golfcore.store.opening import open_database

_FILE = click.Path(path_type=Path, readable=False)


@click.command()
@click.argument("file", type=_FILE)
def backup(file: Path) -> None:
    """Write the whole club to one file. It is safe to do while games are being scored."""
    with closing(open_database()) as database:
        if database.path and str(file.resolve()) in (
            f"{database.path.resolve()}{end}" for end in ("", "-wal", "-shm")
        ):
            raise InvalidEntry(f"{file} is the club's own database. Give the backup another name.")
        with whole_file(file) as opened:
            contents = backups.back_up(database, COMMAND_LINE, opened)
            kept = backups.keep_if_precious(file, contents)
    click.echo(f"Backed up {contents} to {click.format_filename(file)}.")
    if not contents.has_games:
        click.echo(f"The club in {database.label} has no games. Is that the one you meant?", err=True)
    if kept:
        click.echo(f"What the backup replaced is kept in {click.format_filename(kept)}.", err=True)


@click.command()
@click.argument("file", type=_FILE)
@click.option("--yes", is_flag=True, help="Go on without asking, even if games are being played.")
def restore(file: Path, yes: bool) -> None:
    """Replace the club with a backup, or with one of its automatic copies."""
    with file.open("rb") as opened, backups.checked_backup(opened, file) as checked:
        if damaged := backups.set_aside_if_damaged():
            click.echo(f"The club's database was damaged, and is moved to {damaged}.")
            click.echo("Restart Clubhouse if it is running.")
        with closing(open_database()) as database:
            live = backups.load_live_games(database)
            if live and not yes:
                _ask_to_go_on(live)
            copy = backups.restore(database, COMMAND_LINE, checked, agreed=None if yes else live)
            click.echo(f"Restored {checked.contents}.")
            click.echo(backups.about_passphrase(database))
    if not damaged:
        click.echo(f"What it replaced is kept in {copy}.")


def _ask_to_go_on(live: dict[str, str]) -> None:
    click.echo("These games are still being played. A restore removes them, or sets them back:", err=True)
    for game in live.values():
        click.echo(f"  {game}", err=True)
    if not _has_terminal():
        raise InvalidEntry("Nothing was restored. To restore all the same, add --yes.")
    click.confirm("Restore all the same?", abort=True, err=True)


def _has_terminal() -> bool:
    return sys.stdin.isatty()
