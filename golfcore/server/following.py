"""Telling browsers of other people's changes, on one WebSocket a tab.

A browser asks to be told when a view is no longer at the version that it has. It is told once, and asks
again, so a slow phone never falls behind. Changes are found by reading the database, whoever made them.
"""

import asyncio
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from time import monotonic, thread_time

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from golfcore.server import binding
from golfcore.server.channel import Channel
from golfcore.server.club_database import club_database
from golfcore.server.lanes import Lane, give_way
from golfcore.server.messages import Ask, Version
from golfcore.server.visit import Visit, request_visit
from golfcore.store.club.settings import load_club

_SECONDS_BETWEEN_LOOKS = 0.07
_REST = 7  # times as long as a look took, so that in a crowd the saves keep most of the processor
_MOST_ASKS = 8  # from one tab; a ninth replaces the oldest, whose screen has long gone
_LONGEST_ASK = 2000


@dataclass(eq=False)
class _Tab:
    socket: WebSocket
    asks: dict[tuple[str, str], tuple[Ask, float]] = field(default_factory=dict)  # and when each is due
    sending: asyncio.Task[None] | None = None

    async def tell(self, answers: list[str]) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # it has just gone
            for answer in answers:
                await self.socket.send_text(answer)


class Followers:
    def __init__(self, channels: Mapping[str, Channel]) -> None:
        self._channels = {name: channel for name, channel in channels.items() if channel.stamps}
        self._tabs: set[_Tab] = set()
        self._lane = Lane()
        self._worked = deque([0.0], 3)  # the processor's seconds for each of the last few looks
        self._looking: asyncio.Task[None] | None = None

    async def serve(self, socket: WebSocket) -> None:
        if not binding.is_same_origin(socket.headers):
            return await socket.close()
        await socket.accept()
        self._tabs.add(tab := _Tab(socket))
        if self._looking is None or self._looking.done():
            self._looking = asyncio.create_task(self._keep_looking())
        try:
            async for text in socket.iter_text():
                ask = msgspec.json.decode(text[:_LONGEST_ASK], type=Ask)
                tab.asks.pop((ask.channel, ask.key), None)
                tab.asks[ask.channel, ask.key] = ask, monotonic() + self._channels[ask.channel].pace
                if len(tab.asks) > _MOST_ASKS:
                    del tab.asks[next(iter(tab.asks))]
        except (msgspec.DecodeError, KeyError):
            await socket.close()
        finally:
            self._tabs.remove(tab)

    async def _keep_looking(self) -> None:
        while self._tabs:
            await asyncio.sleep(min(1, max(_SECONDS_BETWEEN_LOOKS, _REST * min(self._worked))))
            now = monotonic()
            # A tab that has not taken its last answers waits, and holds up no other.
            ready = [tab for tab in self._tabs if tab.sending is None or tab.sending.done()]
            due = [(tab, ask) for tab in ready for ask, at in tab.asks.values() if at <= now]
            if not due:
                continue
            try:
                answers = await self._lane.in_turn(partial(self._answers, due))
            except Exception:  # each then posts a request, which meets the same fault and reports it
                answers = [(tab, ask, "null") for tab, ask in due]
            self._tell(answers)

    def _tell(self, answers: list[tuple[_Tab, Ask, str]]) -> None:
        texts: dict[_Tab, list[str]] = {}
        for tab, ask, reply in answers:
            name = ask.channel, ask.key
            if name in tab.asks and tab.asks[name][0] is ask:  # and it has not asked afresh meanwhile
                del tab.asks[name]
                texts.setdefault(tab, []).append(f'{{"number":{ask.number},"reply":{reply}}}')
        for tab, its_own in texts.items():
            tab.sending = asyncio.create_task(tab.tell(its_own))

    def _answers(self, due: list[tuple[_Tab, Ask]]) -> list[tuple[_Tab, Ask, str]]:
        """A reply, as JSON, for each whose view has changed. All come from one snapshot."""
        answers, began = [], thread_time()
        shared: dict[tuple[str, str, Version], str] = {}
        give_way()
        with club_database().snapshot() as connection:
            club = load_club(connection)
            for name, channel in self._channels.items():
                asks = [(tab, ask) for tab, ask in due if ask.channel == name]
                keys = list({ask.key for _, ask in asks})
                stamps = channel.stamps(connection, club, keys) if channel.stamps and keys else {}
                for tab, ask in asks:
                    if stamps.get(ask.key) != ask.version.stamp:
                        answers.append((tab, ask, _reply(channel, request_visit(tab.socket), ask, shared)))
        self._worked.append(thread_time() - began)
        return answers


def _reply(channel: Channel, visit: Visit, ask: Ask, shared: dict[tuple[str, str, Version], str]) -> str:
    """A null tells the browser to post a request, whose answer says what is wrong."""
    same = ask.channel, ask.key, ask.version
    try:
        channel.admit(visit)
        if not (channel.is_shared and same in shared):
            shared[same] = msgspec.json.encode(channel.changes(visit, ask.key, ask.version)).decode()
    except Exception:
        return "null"
    return shared[same]
