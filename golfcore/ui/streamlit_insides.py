"""Switching off Streamlit's "Connection error" dialog, which would cover the keypad on poor Wi-Fi."""

from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

# Streamlit's page reads these from its host, and has no option for them. app.css says "Reconnecting".
_SETTINGS = {"blockErrorDialogs": True, "allowedOrigins": [], "useExternalAuthToken": False, "metricsUrl": ""}


class HostConfig:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_ours = scope["type"] == "http" and scope["path"] == "/_stcore/host-config"
        app = JSONResponse(_SETTINGS, headers={"Cache-Control": "no-cache"}) if is_ours else self.app
        await app(scope, receive, send)
