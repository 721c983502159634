"""`golf passphrase`."""

import click

from golfcore.store.club import access
from golfcore.store.club.roles import COMMAND_LINE
from golfcore.store.opening import open_database


@click.command()
@click.option("--clear", is_flag=True, help="Remove it, so that a club on one computer needs no sign-in.")
def passphrase(clear: bool) -> None:
    """Make a new admin passphrase and print it."""
    database = open_database()
    if clear:
        access.set_passphrase(database, COMMAND_LINE, None)
        click.echo("The passphrase is removed.")
    else:
        click.echo(access.make_passphrase(database, COMMAND_LINE))
