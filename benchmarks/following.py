"""The sockets on which phones and big screens hear of changes. They ask exactly as socket.js does."""

import asyncio
import json
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from benchmarks.phone import Phone

Hear = Callable[[dict[str, Any], float], None]  # given each reply, and when it came


@contextmanager
def listening() -> Iterator[asyncio.AbstractEventLoop]:
    """One thread for all the sockets."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    yield loop
    loop.call_soon_threadsafe(loop.stop)


class Tab:
    """One socket. Each of its phones stands for one channel of the same device."""

    def __init__(self, loop: asyncio.AbstractEventLoop, phones: dict[Phone, Hear]) -> None:
        self._loop, self._hears = loop, phones
        self._asks: dict[Phone, tuple[int, Any]] = {}
        self._count = 0
        self._sending: set[asyncio.Task[None]] = set()
        self._socket = asyncio.run_coroutine_threadsafe(self._connect(next(iter(phones))), loop).result()
        self.hearing = asyncio.run_coroutine_threadsafe(self._hear(), loop)
        for phone in phones:
            phone.after_sync = self.ask

    async def _connect(self, phone: Phone) -> ClientConnection:
        address = f"ws://127.0.0.1:{phone.connection.port}/_clubhouse/follow"
        return await connect(address, additional_headers={"Cookie": phone.cookie}, proxy=None, max_size=None)

    def ask(self, phone: Phone, reply: dict[str, Any]) -> None:
        self._hears[phone](reply, time.monotonic())
        self._loop.call_soon_threadsafe(self._ask, phone)

    def _ask(self, phone: Phone) -> None:
        self._count += 1
        self._asks[phone] = self._count, phone.version
        ask = {"number": self._count, "channel": phone.channel, "key": phone.code, "version": phone.version}
        self._sending.add(sending := asyncio.create_task(self._socket.send(json.dumps(ask))))
        sending.add_done_callback(self._sending.remove)

    async def _hear(self) -> None:
        with suppress(ConnectionClosed):
            async for text in self._socket:
                answer = json.loads(text)
                for phone, asked in list(self._asks.items()):
                    if asked == (answer["number"], phone.version) and not phone.is_busy:
                        assert answer["reply"], "The server could not say what had changed."
                        phone.version = answer["reply"]["version"]
                        self._hears[phone](answer["reply"], time.monotonic())
                        self._ask(phone)

    def close(self) -> None:
        asyncio.run_coroutine_threadsafe(self._socket.close(), self._loop).result()
        self.hearing.result()
