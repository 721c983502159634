"""`golf passphrase`."""

import click

from golfcore.cli import terminal
from golfcore.store.backup.copies import keep_daily_copy
from golfcore.store.club import access
from golfcore.store.club.roles import COMMAND_LINE


@click.command()
@click.option("--clear", is_flag=True, help="Remove it, so that a club on one computer needs no sign-in.")
def passphrase(clear: bool) -> None:
    """Make a new admin passphrase and print it."""
    database = terminal.open_club()
    if clear:
        access.set_passphrase(database, COMMAND_LINE, None)
        click.echo("The passphrase is removed.")
    else:
        click.echo(access.make_passphrase(database, COMMAND_LINE))
    if database.is_sqlite:
        keep_daily_copy(database)  # or the newest copy could bring the old passphrase back
