"""`golf publish` and `golf site`."""

from pathlib import Path

import click

from golfcore.cli import terminal
from golfcore.club.periods import span_named
from golfcore.errors import InvalidEntry
from golfcore.publish.page import club_page
from golfcore.publish.site import site_files, write_site
from golfcore.store.backup.files import whole_file
from golfcore.store.club.seasons import load_seasons
from golfcore.store.demo import open_demo


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--season", help="A season's name, or all [default: each game's latest].")
@click.option("--demo", is_flag=True, help="Publish the made-up club.")
def publish(file: Path, season: str | None, demo: bool) -> None:
    """Write the standings as one web page, to send or host."""
    # This also keeps a slip from writing over the club or a backup.
    if file.suffix.lower() not in (".html", ".htm"):
        raise InvalidEntry(f"A page's name ends in .html, and “{click.format_filename(file)}” does not.")
    database = open_demo() if demo else terminal.open_club()
    page = club_page(database, None if season is None else span_named(season, load_seasons(database)))
    with whole_file(file) as opened:
        opened.write(page)
    click.echo(f"Published {click.format_filename(file)} ({len(page) / 1000:,.0f} kB).")


@click.command()
@click.argument("folder", type=click.Path(path_type=Path, file_okay=False))
@click.option("--club", is_flag=True, help="Add the standings, a page for each member, and the roster.")
def site(folder: Path, club: bool) -> None:
    """Write Clubhouse as plain files for any web host, so that phones need no server."""
    write_site(folder, site_files(terminal.open_club() if club else None))
    holds = "It names the club's members." if club else "It names nobody."
    click.echo(f"Wrote the site to {click.format_filename(folder)}. {holds}")
