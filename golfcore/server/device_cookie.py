"""Giving each browser the secret that identifies it."""

import secrets

from starlette.requests import HTTPConnection

COOKIE = "clubhouse_device"
_LIFETIME_SECONDS = 400 * 24 * 3600  # the most that browsers allow; every page load renews it


def device_secret(cookie: object = None) -> str:
    """The secret in a browser's cookie, or else a new one."""
    is_ours = isinstance(cookie, str) and len(cookie) == 48 and cookie.isascii() and cookie.isalnum()
    return str(cookie) if is_ours else secrets.token_hex(24)


def cookie_for(request: HTTPConnection) -> str:
    """The Set-Cookie header that renews a browser's secret, or gives it one."""
    secret = device_secret(request.cookies.get(COOKIE))
    is_https = "https" in (request.scope["scheme"], request.headers.get("x-forwarded-proto"))
    cookie = f"{COOKIE}={secret}; Max-Age={_LIFETIME_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
    return f"{cookie}; Secure" if is_https else cookie
