"""What `golf --lan` prints: the invite, its QR code, and on first use the passphrase."""

import sys

import click
import segno

from golfcore.server.addresses import invite_link, lan_addresses
from golfcore.store.club import access
from golfcore.store.club.roles import COMMAND_LINE
from golfcore.store.db.database import Database


def announce(database: Database, port: int) -> None:
    invite = access.current_invite(database, COMMAND_LINE)
    links = [invite_link(f"http://{address}:{port}", invite) for address in lan_addresses()]
    if links:
        click.echo("\nMembers join by scanning this, on the same Wi-Fi:")
        if "▀".encode(sys.stdout.encoding, "ignore"):
            segno.make(links[0]).terminal(compact=True, border=2)
        else:
            click.echo("(This terminal cannot draw the QR code. It is on the Club page.)")
        click.echo("\nor ".join(links))
        click.echo("Phones need this Wi-Fi to open a page. To open one offline, see docs/hosting.md.")
    else:
        click.echo("\nThis machine is on no network, so no phone can reach it yet.")
    if access.has_passphrase(database):
        click.echo("\nThe admin passphrase is unchanged. `golf passphrase` sets a new one.")
    else:
        click.echo(f"\nAdmin passphrase: {access.make_passphrase(database, COMMAND_LINE)}")
        click.echo("Write it down, since it is shown only once. Enter it on the Club page.")
