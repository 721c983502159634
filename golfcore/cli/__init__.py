"""The `golf` command."""

import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from golfcore.cli.serve import serve
from golfcore.errors import ClubhouseError
from golfcore.scratch import remove_abandoned

# Module, function and summary. Each is imported only to be run, since the store and pandas are slow to load.
_COMMANDS = {
    "backup": ("backups", "backup", "Write the whole club to one file."),
    "export": ("sheets", "export", "Write the club's table games to a .csv or .xlsx file."),
    "import": ("sheets", "import_", "Import a spreadsheet, or a phone's games file."),
    "passphrase": ("passphrase", "passphrase", "Make a new admin passphrase and print it."),
    "publish": ("publish", "publish", "Write the standings as one web page, to send or host."),
    "rebuild": ("standings", "rebuild", "Work the standings out again from the scorecards."),
    "restore": ("backups", "restore", "Replace the club with a backup."),
    "site": ("publish", "site", "Write Clubhouse as plain files for any web host."),
    "solve": ("solve", "solve", "Solve a Solitaire deal."),
    "standings": ("standings", "standings", "Print a game's order of merit, or a league's table."),
}


class _Golf(click.Group):
    def main(self, *arguments: Any, **options: Any) -> Any:
        # Windows would redirect output in a code page that lacks most of the world's letters.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                is_chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
                stream.reconfigure(encoding=None if is_chosen else "utf-8", errors="backslashreplace")
        return super().main(*arguments, **options)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (*_, summary) in _COMMANDS.items()])

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module, name, _ = _COMMANDS[cmd_name]
        command: click.Command = getattr(import_module(f"golfcore.cli.{module}"), name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ClubhouseError as error:
            raise click.ClickException(error.in_full()) from error
        except OSError as error:
            if error.filename is None:
                raise
            raise click.ClickException(f"{error.filename}: {error.strerror}.") from error


@click.group("golf", cls=_Golf, invoke_without_command=True)
@click.option("--port", type=click.IntRange(1, 65535), help="The port to serve on [default: PORT, or 8501].")
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@click.option("--demo", is_flag=True, help="Serve a made-up club, and leave the real one alone.")
@click.option("--lan", is_flag=True, help="Serve the local network too, for club night.")
@click.version_option(package_name="golfcore", message="Clubhouse %(version)s")
@click.pass_context
def main(ctx: click.Context, port: int | None, no_browser: bool, demo: bool, lan: bool) -> None:
    """Serve Clubhouse, or run one of the commands below. GOLF_DATABASE_URL names the database."""
    if ctx.invoked_subcommand is None:
        serve(port=port, open_browser=not no_browser, demo=demo, lan=lan)
    elif port or no_browser or demo or lan:
        ctx.fail(f"--port, --no-browser, --demo and --lan do not go with `{ctx.invoked_subcommand}`.")
    else:
        remove_abandoned()
