"""The addresses that other phones can open."""

import ipaddress
import socket

import psutil

# Networks that only this machine's containers and virtual machines are on.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "vethernet", "utun", "tun", "bridge")


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, likeliest first, found without sending anything."""
    stats = psutil.net_if_stats()
    found = [
        (name.lower().startswith(_VIRTUAL), not entry.address.startswith("192.168."), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and name in stats and stats[name].isup
        if not (address := ipaddress.ip_address(entry.address)).is_loopback and not address.is_link_local
    ]
    return [address for *_, address in sorted(found)]


def invite_link(origin: str, invite: str) -> str:
    return f"{origin}/?invite={invite}"
