"""`golf standings`, one game's table, and `golf rebuild`."""

import json
from collections.abc import Sequence

import click
from tabulate import tabulate

from golfcore.cli import terminal
from golfcore.club.periods import span_named
from golfcore.club.standings import Ranked
from golfcore.display.scope import Scope
from golfcore.games.registry import TABLE_GAMES
from golfcore.scorecard import place_label
from golfcore.store.club.own_games import find_kind
from golfcore.store.club.roles import COMMAND_LINE
from golfcore.store.club.seasons import load_seasons
from golfcore.store.standings.ledger import load_ledger
from golfcore.store.standings.results import rebuild_results
from golfcore.wording import counted


@click.command()
@click.option("--game", help=f"{', '.join(TABLE_GAMES)}, or your own game's name [default: a league's game].")
@click.option("--season", default="all", help="A season's name [default: all time].")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list, best first.")
def standings(game: str | None, season: str, as_json: bool) -> None:
    """Print a game's order of merit, or a league's table."""
    database = terminal.open_club()
    span = span_named(season, load_seasons(database))
    league = span.season.league if span.season else None
    kind = find_kind(database, game) if game else league.kind if league else None
    if kind is None:
        raise click.UsageError("Missing option '--game'.")
    scope = Scope(database, load_ledger(database, kind), span)
    table = scope.table()
    if as_json:
        click.echo(json.dumps([row.published() for row in table], indent=2))
    elif table:
        click.echo(_as_text(table))
    else:
        when = f"in {span.title}" if span.season else "yet"
        click.echo(f"No game of {scope.game.title} has been finished {when}.")


@click.command()
def rebuild() -> None:
    """Work the standings out again from the scorecards."""
    count = rebuild_results(terminal.open_club(), COMMAND_LINE)
    click.echo(f"Rebuilt the results of {counted(count, 'game')}.")


def _as_text(table: Sequence[Ranked]) -> str:
    places = [row.place for row in table]
    columns = [column for column in table[0].published() if column != "holes"]
    lines = [[column.title() for column in columns]]
    for row in table:
        values = row.published() | {"place": place_label(row.place, places)}
        lines.append([_cell(values[column]) for column in columns])
    return tabulate(
        lines, tablefmt="plain", disable_numparse=True, stralign="right", colalign=["right", "left"]
    )


def _cell(value: object) -> str:
    if value is None:
        return "-"
    return f"{value:.2f}" if isinstance(value, float) else str(value)
