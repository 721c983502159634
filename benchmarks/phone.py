"""A stand-in for one phone: it speaks to the server exactly as link.js does."""

import gzip
import json
import secrets
import time
from collections.abc import Callable
from http import HTTPStatus
from http.client import HTTPConnection
from typing import Any

from golfcore.server.device_cookie import COOKIE, device_secret


class Phone:
    def __init__(self, port: int, channel: str = "game", cookie: str = "") -> None:
        self.cookie = cookie or f"{COOKIE}={device_secret()}"
        self.connection = HTTPConnection("127.0.0.1", port, timeout=30)
        self.channel, self.code, self.version = channel, "", None
        self.is_busy = False
        self.after_sync: Callable[[Phone, dict[str, Any]], None] = lambda _phone, _reply: None

    def sync(self, code: str, *actions: dict[str, Any]) -> dict[str, Any]:
        self.is_busy = True
        version = self.version if code == self.code else None
        reply = self.post(code, {"actions": actions, "version": version})
        self.code, self.version, self.is_busy = code, reply.get("version"), False
        self.after_sync(self, reply)
        return reply

    def post(self, code: str, message: dict[str, Any], tries: int = 20) -> dict[str, Any]:
        body = json.dumps(message).encode()
        headers = {"Content-Type": "application/json", "Accept-Encoding": "gzip", "Cookie": self.cookie}
        self.connection.request("POST", f"/_clubhouse/{self.channel}/{code}", body, headers)
        response = self.connection.getresponse()
        unpack = gzip.decompress if response.getheader("Content-Encoding") else bytes
        reply: dict[str, Any] = json.loads(unpack(response.read()))
        if response.status == HTTPStatus.SERVICE_UNAVAILABLE and tries > 1:
            time.sleep(1)
            return self.post(code, message, tries - 1)
        assert "error" not in reply, reply["error"]
        return reply

    def send(self, code: str, action: dict[str, Any]) -> bool:
        """Whether the server confirmed it."""
        return bool(self.sync(code, action)["outcomes"][action["id"]]["status"] == "saved")


def entry(seat: int, hole: int, total: int, seen: str = "") -> dict[str, Any]:
    value = {"total": total}
    return {
        "id": secrets.token_hex(10),
        "type": "edit",
        "seat": seat,
        "hole": hole,
        "value": value,
        "seen": seen,
    }
