"""Starting Streamlit on our app, from a checkout or an installed wheel."""

from golfcore.paths import APP_ROOT


def run_server(*, address: str, port: int, open_browser: bool) -> None:
    from streamlit.web import cli  # slow to import, and no other command needs it

    options = {
        "server.address": address,
        "server.port": port,
        "server.headless": not open_browser,
        "logger.hideWelcomeMessage": True,
    }
    flags = [f"--{name}={value}" for name, value in options.items()]
    cli.main(["run", str(APP_ROOT / "app.py"), *flags], prog_name="streamlit")
