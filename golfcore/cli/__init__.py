"""The `golf` command."""

from importlib import import_module
from typing import Any

import click

from golfcore.cli.serve import serve
from golfcore.errors import ClubhouseError

__all__ = ["main"]

# Each is imported only when it is asked for, since pandas and numba are slow to load.
_COMMANDS = {
    "backup": ("backups", "backup"),
    "export": ("sheets", "export"),
    "import": ("sheets", "import_"),
    "passphrase": ("passphrase", "passphrase"),
    "publish": ("publish", "publish"),
    "rebuild": ("standings", "rebuild"),
    "restore": ("backups", "restore"),
    "solve": ("solve", "solve"),
    "standings": ("standings", "standings"),
}


class _Golf(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module, name = _COMMANDS[cmd_name]
        command: click.Command = getattr(import_module(f"golfcore.cli.{module}"), name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ClubhouseError as error:
            raise click.ClickException(str(error)) from error
        except OSError as error:
            if error.filename is None:
                raise
            raise click.ClickException(f"{error.filename}: {error.strerror}.") from error


@click.group("golf", cls=_Golf, invoke_without_command=True)
@click.option(
    "--port", type=click.IntRange(1, 65535), help="The port to serve on [default: 8501 or the next free]."
)
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@click.option("--demo", is_flag=True, help="Serve a made-up club, and leave the real one alone.")
@click.option("--lan", is_flag=True, help="Serve the local network too, for club night.")
@click.pass_context
def main(ctx: click.Context, port: int | None, no_browser: bool, demo: bool, lan: bool) -> None:
    """Serve Clubhouse, or run one of the commands below. GOLF_DATABASE_URL names the database."""
    if ctx.invoked_subcommand is None:
        serve(port=port, open_browser=not no_browser, demo=demo, lan=lan)
    elif port or no_browser or demo or lan:
        raise click.UsageError(
            f"--port, --no-browser, --demo and --lan do not go with `{ctx.invoked_subcommand}`."
        )
