"""`golf` with no command: serve the app."""

import os
import socket

import click

_USUAL_PORT = 8501


def serve(*, port: int | None, open_browser: bool, demo: bool, lan: bool) -> None:
    # Imported here so that `golf solve` does not wait for the store or Streamlit.
    from golfcore.server.visit import DEMO_VARIABLE
    from golfcore.store.opening import URL_VARIABLE, open_database
    from golfcore.ui.launch import run_server

    address = "0.0.0.0" if lan else "127.0.0.1"
    port = _free_port(address, port)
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


def _free_port(address: str, wanted: int | None) -> int:
    for port in [wanted] if wanted else range(_USUAL_PORT, _USUAL_PORT + 50):
        try:
            socket.create_server((address, port)).close()
        except OSError as error:
            cause = os.strerror(error.errno or 0)
        else:
            return port
    raise click.ClickException(f"Port {port} cannot be used ({cause}). Choose another with --port.")
