"""All the Python that leans on what Streamlit does not promise. static/streamlit/ has the script and styles.

tests/browser/test_streamlit_insides.py says by name which of them a new version has broken.
"""

from collections.abc import Sequence

from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

HOST_CONFIG = "/_stcore/host-config"
# Streamlit's page reads these from its host, and has no option for them.
_SETTINGS = {"blockErrorDialogs": True, "allowedOrigins": [], "useExternalAuthToken": False, "metricsUrl": ""}


def run_streamlit(arguments: Sequence[str]) -> None:
    from streamlit.web import cli  # slow to import, and only serving needs it

    cli.main(arguments, prog_name="streamlit", standalone_mode=False)


class HostConfig:
    """Switches off the "Connection error" dialog, which would cover the keypad on poor Wi-Fi."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_ours = scope["type"] == "http" and scope["path"] == HOST_CONFIG
        app = JSONResponse(_SETTINGS, headers={"Cache-Control": "no-cache"}) if is_ours else self.app
        await app(scope, receive, send)
