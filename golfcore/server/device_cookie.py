"""Giving each browser the secret that identifies it."""

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

COOKIE = "clubhouse_device"
_LIFETIME_SECONDS = 400 * 24 * 3600  # the most that browsers allow; every page load renews it


def new_secret() -> str:
    return secrets.token_hex(24)


def secret_in(cookie: object) -> str | None:
    return (
        cookie
        if isinstance(cookie, str) and len(cookie) == 48 and cookie.isascii() and cookie.isalnum()
        else None
    )


class DeviceCookie:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or "text/html" not in (request := HTTPConnection(scope)).headers.get(
            "accept", ""
        ):
            await self.app(scope, receive, send)
            return
        secret = secret_in(request.cookies.get(COOKIE)) or new_secret()
        is_https = "https" in (scope["scheme"], request.headers.get("x-forwarded-proto"))
        cookie = f"{COOKIE}={secret}; Max-Age={_LIFETIME_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
        if is_https:
            cookie += "; Secure"
        await self.app(scope, receive, adding_header(send, "set-cookie", cookie))


def adding_header(send: Send, name: str, value: str) -> Send:
    async def send_with_header(message: Message) -> None:
        if message["type"] == "http.response.start":
            MutableHeaders(scope=message).append(name, value)
        await send(message)

    return send_with_header
