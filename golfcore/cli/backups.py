"""`golf backup` and `golf restore`."""

from pathlib import Path

import click

from golfcore.cli import terminal
from golfcore.errors import InvalidEntry
from golfcore.store.backup import backups
from golfcore.store.backup.files import whole_file
from golfcore.store.club.roles import COMMAND_LINE

_FILE = click.Path(path_type=Path, readable=False)


@click.command()
@click.argument("file", type=_FILE)
def backup(file: Path) -> None:
    """Write the whole club to one file. It is safe to do while games are being scored."""
    database = terminal.open_club()
    if database.path and file.resolve() in backups.sqlite_files(database.path.resolve()):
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
        database = terminal.open_club()
        live = backups.load_live_games(database)
        if live and not yes:
            click.echo("\n  ".join([backups.STILL_PLAYING, *live.values()]), err=True)
            terminal.confirm("Restore anyway?", "Nothing was restored. To restore anyway, add --yes.")
        copy = backups.restore(database, COMMAND_LINE, checked, agreed=None if yes else live)
    click.echo(f"Restored {checked.contents}.")
    click.echo(backups.about_passphrase(database))
    if not damaged:
        click.echo(f"What it replaced is kept in {copy}.")
