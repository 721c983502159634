"""`golf standings`, one game's all-time ranking, and `golf rebuild`."""

import json
from contextlib import closing

import click
from tabulate import tabulate

from golfcore.club.standings import Standing
from golfcore.games.registry import TABLE_GAMES
from golfcore.scorecard import place_label
from golfcore.store.club.roles import COMMAND_LINE
from golfcore.store.opening import open_database
from golfcore.store.standings.ledger import all_time_standings
from golfcore.store.standings.results import rebuild_results
from golfcore.wording import counted

_HEADINGS = ("Place", "Player", "Games", "Wins", "Average", "Total", "Merit")


@click.command()
@click.option("--game", required=True, type=click.Choice(list(TABLE_GAMES)), help="The game to rank.")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list, best first.")
def standings(game: str, as_json: bool) -> None:
    """Print a game's all-time standings."""
    with closing(open_database()) as database:
        ranking = all_time_standings(database, game)
    if as_json:
        click.echo(json.dumps([row.published() for row in ranking], indent=2))
    elif ranking:
        click.echo(_as_text(ranking))
    else:
        click.echo(f"No game of {TABLE_GAMES[game].title} has been finished yet.")


@click.command()
def rebuild() -> None:
    """Work the standings out again from the scorecards."""
    with closing(open_database()) as database:
        count = rebuild_results(database, COMMAND_LINE)
    click.echo(f"Rebuilt the results of {counted(count, 'game')}.")


def _as_text(ranking: list[Standing]) -> str:
    places = [row.place for row in ranking]
    lines: list[tuple[str, ...]] = [_HEADINGS]
    for row in ranking:
        average = "-" if row.average is None else f"{row.average:.2f}"
        figures = str(row.games), str(row.wins), average, str(row.total), f"{row.merit:.2f}"
        lines.append((place_label(row.place, places), row.player, *figures))
    return tabulate(
        lines, tablefmt="plain", disable_numparse=True, stralign="right", colalign=["right", "left"]
    )
