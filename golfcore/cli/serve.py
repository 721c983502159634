"""`golf` with no command: serve the app."""

import gc
import os
import socket

import click

_USUAL_PORT = 8501


def serve(*, port: int | None, open_browser: bool, demo: bool, lan: bool) -> None:
    gc.set_threshold(50_000)  # as `prepare_process` will, but before the imports, which it speeds up
    # Imported here so that `golf solve` does not wait for the store or Streamlit.
    from golfcore.server.visit import DEMO_VARIABLE
    from golfcore.store.opening import URL_VARIABLE, open_database
    from golfcore.ui.launch import run_server

    address = "0.0.0.0" if lan else "127.0.0.1"
    # Phones hold their unsent scores by address, so a club night must never move to another port.
    port = _free_port(address, port or _port_from_host() or (_USUAL_PORT if lan else None))
    if demo:
        from golfcore.store.demo import open_demo

        os.environ |= {URL_VARIABLE: str(open_demo().engine.url), DEMO_VARIABLE: "1"}
    database = open_database()
    click.echo(f"Clubhouse is at http://localhost:{port}  (Ctrl+C stops it)")
    click.echo("This is the made-up demo club." if demo else f"Scores are kept in {database.label}")
    if lan:
        from golfcore.cli.club_night import announce

        announce(database, port)
    database.close()
    run_server(address=address, port=port, open_browser=open_browser)


def _port_from_host() -> int | None:
    """Hosting services name the port in PORT."""
    written = os.environ.get("PORT")
    if written and not (written.isdecimal() and 1 <= int(written) <= 65535):
        raise click.ClickException(f"PORT is “{written}”, and a port is a number from 1 to 65535.")
    return int(written) if written else None


def _free_port(address: str, wanted: int | None) -> int:
    for port in [wanted] if wanted else range(_USUAL_PORT, _USUAL_PORT + 50):
        try:
            socket.create_server((address, port)).close()
        except OSError as error:
            cause = os.strerror(error.errno or 0)
        else:
            return port
    raise click.ClickException(
        f"Port {port} cannot be used ({cause}). Stop what is using it, which may be another Clubhouse. "
        "Choose another with --port only if no phone holds unsent scores for this one."
    )
