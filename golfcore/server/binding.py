"""Whether this server can be reached from other machines, and whether a request came from one."""

import ipaddress
import re
from collections.abc import Mapping
from functools import cache

import psutil

# Proxies and tunnels add these, or others that begin in the same way.
_FORWARDING = re.compile("forwarded|via|x-forwarded-|x-real-ip|x-original-|x-client-ip|true-client-ip|cf-")


def is_local(headers: Mapping[str, str]) -> bool:
    """Whether a request, or a page's WebSocket, comes from this computer's own browser.

    The caller's address proves nothing, since a proxy on this computer also calls from loopback.
    """
    host = headers.get("host", "")
    return (
        loopback_only()
        and _is_loopback(re.sub(r":\d+$", "", host).strip("[]").lower())
        and is_same_origin(headers)
        and not any(_FORWARDING.match(name.lower()) for name in headers)
    )


def is_same_origin(headers: Mapping[str, str]) -> bool:
    """False for a page of another site. A browser lets any page open a WebSocket to any server."""
    host = headers.get("host", "")
    return headers.get("origin", f"http://{host}").partition("://")[2] == host


@cache
def loopback_only() -> bool:
    """The sockets are asked, since another server, such as uvicorn, ignores Streamlit's address."""
    try:
        sockets = psutil.Process().net_connections("tcp")
    except psutil.Error:
        return False
    addresses = [socket.laddr.ip for socket in sockets if socket.status == psutil.CONN_LISTEN]
    # With no TCP listener the server is on a Unix socket, which only a proxy would use.
    return bool(addresses) and all(map(_is_loopback, addresses))


def _is_loopback(address: str) -> bool:
    try:
        return ipaddress.ip_address(address).is_loopback
    except ValueError:
        return address == "localhost"
