"""The routes that our own components call. They are internal, and change with the pages that use them."""

import json
from collections.abc import Callable, MutableMapping
from typing import Any

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from golfcore.errors import ClubhouseError, InvalidEntry, NotAllowed, StoreError
from golfcore.server.assets import build, our_assets
from golfcore.server.club_database import club_database
from golfcore.server.device_cookie import cookie_for
from golfcore.server.events import EVENT_CHANNEL, MY_EVENT_CHANNEL
from golfcore.server.following import Followers
from golfcore.server.lanes import Lane
from golfcore.server.leaderboard import LEADERBOARD_CHANNEL
from golfcore.server.messages import LONGEST_TEXT, Json, Message, parse_message
from golfcore.server.pocket import POCKET_ROUTES
from golfcore.server.practice.channel import CHANNEL as PRACTICE
from golfcore.server.score.channel import GAME_CHANNEL
from golfcore.server.score.history import HISTORY_CHANNEL
from golfcore.server.score.lobby import LOBBY_CHANNEL
from golfcore.server.solitaire.channel import SOLITAIRE_CHANNEL
from golfcore.server.solitaire.puzzles import PUZZLE_CHANNEL
from golfcore.server.visit import request_visit
from golfcore.server.workers import QUESTIONS, STUDIES, Busy

_CHANNELS = {
    channel.name: channel
    for channel in (
        PRACTICE,
        EVENT_CHANNEL,
        MY_EVENT_CHANNEL,
        GAME_CHANNEL,
        HISTORY_CHANNEL,
        LOBBY_CHANNEL,
        LEADERBOARD_CHANNEL,
        SOLITAIRE_CHANNEL,
        PUZZLE_CHANNEL,
    )
}
_MOST_BYTES = 256 * 1024
_STATUSES = {Busy: 429, NotAllowed: 403, StoreError: 503}


class OurHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: MutableMapping[str, Any]) -> None:
            if message["type"] == "http.response.start" and not scope["path"].startswith("/_clubhouse/"):
                headers = MutableHeaders(scope=message)
                headers["x-robots-tag"] = "noindex"  # even public standings have people's names
                headers["x-clubhouse"] = build()  # tells the offline copy that this is our app
                if "text/html" in (request := Request(scope)).headers.get("accept", ""):
                    headers.append("set-cookie", cookie_for(request))
            await send(message)

        await self.app(scope, receive, send_with_headers)


def _asset(request: Request) -> Response:
    asset = our_assets().get(request.path_params["name"])
    is_current = request.path_params["build"] == build()
    return asset.response(request) if asset and is_current else Response(status_code=404)


async def _call(request: Request) -> Response:
    channel = _CHANNELS.get(request.path_params["channel"])
    message = await _read_message(request)
    key = request.path_params["key"]
    if channel is None or message is None or len(key) > LONGEST_TEXT:
        return JSONResponse({"error": "The server did not understand. Reload the page."}, status_code=400)

    def reply() -> Json:
        visit = request_visit(request)
        if message.question is not None:
            return channel.answer(visit, key, message.question)
        return channel.sync(visit, key, message)

    try:
        if message.question is not None:
            finds_a_puzzle = channel is PUZZLE_CHANNEL and message.question.get("type") == "next"
            worker = STUDIES if finds_a_puzzle else QUESTIONS
            return JSONResponse(await worker.answer(reply) | {"build": build()})
        lane = (_WRITES if message.actions else _READS)[channel.name]
        answer = await lane.in_turn(reply)
        return JSONResponse(answer | {"build": build()})
    except ClubhouseError as error:
        error.log_notes()
        status = next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 422)
        return JSONResponse({"error": str(error), "build": build()}, status_code=status)


def _in_one_commit(requests: list[Callable[[], Json]]) -> list[Json] | None:
    """Save the actions of all the phones that are waiting, or else of none, so that each is judged alone."""
    try:
        with club_database().write():
            replies = [reply() for reply in requests]
            statuses = {each["status"] for reply in replies for each in reply["outcomes"].values()}
            if statuses - {"saved"} or any("taken" in reply for reply in replies):
                raise InvalidEntry("One of them was turned down.")
    except StoreError:
        raise
    except Exception:
        return None
    return replies


# Reads have their own lanes, so that a write waiting on a locked database holds up no one's view.
_READS = {name: Lane() for name in _CHANNELS}
_WRITES = {name: Lane(writes=True) for name in _CHANNELS}
_WRITES[GAME_CHANNEL.name] = Lane(writes=True, together=_in_one_commit)


async def _read_message(request: Request) -> Message | None:
    # Another site's page cannot send this content type without a permission that is never given.
    if request.headers.get("content-type") != "application/json":
        return None
    body = b""
    try:
        async for chunk in request.stream():
            if len(body := body + chunk) > _MOST_BYTES:
                return None
        return parse_message(json.loads(body))
    except (ClientDisconnect, ValueError, RecursionError):
        return None


ROUTES = [
    *POCKET_ROUTES,
    Route("/_clubhouse/static/{build}/{name:path}", _asset),
    Route("/_clubhouse/{channel}/{key}", _call, methods=["POST"]),
    WebSocketRoute("/_clubhouse/follow", Followers(_CHANNELS).serve),
]
