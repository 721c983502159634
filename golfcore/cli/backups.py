"""`golf backup` and `golf restore`."""

from contextlib import closing
from pathlib import Path

import click

from golfcore.errors import InvalidEntry
from golfcore.store.backup import backups
from golfcore.store.backup.copies import keep_daily_copy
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
        with backups.whole_file(file) as opened:
            contents = backups.back_up(database, COMMAND_LINE, opened)
            kept = backups.keep_if_precious(file, contents)
    click.echo(f"Backed up {contents} to {click.format_filename(file)}.")
    if not contents.has_games:
        click.echo(f"The club in {database.label} has no games. Is that the one you meant?", err=True)
    if kept:
        click.echo(f"What the backup replaced is kept in {click.format_filename(kept)}.", err=True)


@click.command()
@click.argument("file", type=_FILE)
def restore(file: Path) -> None:
    """Replace the club with a backup, or with one of its automatic copies."""
    with file.open("rb") as opened, backups.checked_backup(opened, file) as checked:
        if damaged := backups.set_aside_if_damaged():
            click.echo(f"The club's database was damaged, and is moved to {damaged}.")
            click.echo("Its passphrase and invite went with it. Restart Clubhouse if it is running.")
        with closing(open_database()) as database:
            if not damaged:
                keep_daily_copy(database)
            copy = backups.restore(database, COMMAND_LINE, checked)
    click.echo(f"Restored {checked.contents}.")
    if not damaged:
        click.echo(f"What it replaced is kept in {copy}.")
