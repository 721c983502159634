"""The Wi-Fi between a browser and a server on loopback. It counts bytes, and can be slow or silently cut."""

import asyncio
import re
import threading
import time
from contextlib import suppress

NAME = "club.test"  # not localhost, so a browser treats it as it does a laptop on club Wi-Fi


class Wifi:
    """Open `url`, or use it as the proxy for NAME. Whatever else a browser asks a proxy for is refused."""

    def __init__(self, server_port: int, round_trip: float = 0, bits_a_second: float = float("inf")) -> None:
        self.server_port, self.round_trip, self.bits_a_second = server_port, round_trip, bits_a_second
        self.downloaded, self.is_cut, self._free_at = 0, False, 0.0
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        listening = asyncio.start_server(self._join, "127.0.0.1", 0)
        self._listener = asyncio.run_coroutine_threadsafe(listening, self._loop).result()
        self.port: int = self._listener.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._listener.close)

    async def _join(self, browser: asyncio.StreamReader, to_browser: asyncio.StreamWriter) -> None:
        with suppress(OSError, ValueError, asyncio.IncompleteReadError):
            await asyncio.sleep(self.round_trip)  # the handshake
            first = await browser.readuntil(b"\r\n\r\n")
            method, target, _ = first.decode().split(" ", 2)
            if target.split("://")[-1].startswith(("/", f"{NAME}:")):
                first = re.sub(rb"^(\w+) \w+://[^/]+", rb"\1 ", first)  # as a proxy passes it on
                server, to_server = await asyncio.open_connection("127.0.0.1", self.server_port)
                if method == "CONNECT":
                    to_browser.write(b"HTTP/1.1 200 OK\r\n\r\n")
                    first = b""
                await asyncio.gather(self._carry(browser, to_server, first), self._carry(server, to_browser))
        to_browser.close()

    async def _carry(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, first: bytes | None = None
    ) -> None:
        on_the_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def deliver() -> None:
            while (packet := await on_the_way.get())[1]:
                await asyncio.sleep(packet[0] - time.monotonic())
                while self.is_cut:
                    await asyncio.sleep(0.05)
                writer.write(packet[1])
            writer.close()

        delivering = asyncio.create_task(deliver())
        with suppress(OSError):
            while data := first or await reader.read(8192):
                if first is None:  # downloads share the link's speed
                    self.downloaded += len(data)
                    self._free_at = max(self._free_at, time.monotonic()) + 8 * len(data) / self.bits_a_second
                    await asyncio.sleep(self._free_at - time.monotonic())
                first = first and b""
                on_the_way.put_nowait((time.monotonic() + self.round_trip / 2, data))
        on_the_way.put_nowait((0, b""))
        await delivering
