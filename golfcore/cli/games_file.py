"""`golf import`, given a phone's games file."""

from collections.abc import Mapping

import click

from golfcore.cli import terminal
from golfcore.errors import InvalidEntry
from golfcore.store.backup.copies import keep_daily_copy
from golfcore.store.club.roles import COMMAND_LINE
from golfcore.store.db.database import Database
from golfcore.store.scorecards.games_file import read_games_file
from golfcore.store.scorecards.handing_in import hand_in, match_names
from golfcore.wording import counted


def import_games(database: Database, data: bytes, said: Mapping[str, str], yes: bool, dry_run: bool) -> None:
    """`said` has the names that --name gave a player."""
    sent, faults = read_games_file(data)
    names = match_names(database, sent)
    click.echo(f"The file has {counted(len(sent), 'game')}.")
    unsure = [name for name, meant in names.items() if name != meant and name not in said]
    for name, meant in names.items():
        if name in said:
            names[name] = None if said[name] == name else said[name]
        click.echo(f"  {name}: {'on the roster' if name == meant else names[name] or 'a new player'}")
    if not dry_run:
        if unsure and not yes:
            refusal = "Nothing was imported. Accept these names with --yes, or give --name NAME=PLAYER."
            terminal.confirm("Add the games?", refusal)
        keep_daily_copy(database)
        outcome, refusals = hand_in(database, COMMAND_LINE, sent, names)
        click.echo(outcome)
        faults += refusals
    if faults:
        raise InvalidEntry("\n".join(faults))
