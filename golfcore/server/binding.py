"""Whether this server can be reached from other machines, however it was started."""

import ipaddress
from functools import cache

import psutil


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
