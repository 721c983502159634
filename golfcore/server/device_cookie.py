"""Giving each browser the secret that identifies it."""

import secrets

from starlette.requests import HTTPConnection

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


def cookie_for(request: HTTPConnection) -> str:
    """The Set-Cookie header that renews a browser's secret, or gives it one."""
    secret = secret_in(request.cookies.get(COOKIE)) or new_secret()
    is_https = "https" in (request.scope["scheme"], request.headers.get("x-forwarded-proto"))
    cookie = f"{COOKIE}={secret}; Max-Age={_LIFETIME_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
    return f"{cookie}; Secure" if is_https else cookie
