"""The routes that our own components call. They are internal, and change with the pages that use them."""

import json
from contextlib import nullcontext
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from golfcore.errors import ClubhouseError, StoreError
from golfcore.ui.leaderboard import LEADERBOARD_CHANNEL
from golfcore.ui.practice.channel import CHANNEL as PRACTICE
from golfcore.ui.score.channel import GAME_CHANNEL
from golfcore.ui.server.channel import Channel
from golfcore.ui.server.device_cookie import COOKIE, DeviceCookie
from golfcore.ui.server.lanes import taking_turns
from golfcore.ui.server.messages import Json, Message, parse_message
from golfcore.ui.solitaire.channel import SOLITAIRE_CHANNEL
from golfcore.ui.streamlit_insides import HostConfig
from golfcore.ui.visit import visit_from

_CHANNELS: list[Channel] = [
    PRACTICE,
    GAME_CHANNEL,
    LEADERBOARD_CHANNEL,
    SOLITAIRE_CHANNEL,
]
_MOST_BYTES = 256 * 1024


class _Assets(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"  # after an upgrade, no phone keeps an old script
        if path.endswith(".js"):
            response.headers["Content-Type"] = "text/javascript; charset=utf-8"  # Windows may say text/plain
        return response


async def _call(request: Request) -> Response:
    channel = next((channel for channel in _CHANNELS if channel.name == request.path_params["channel"]), None)
    message = await _read_message(request)
    if channel is None or message is None:
        return JSONResponse({"error": "The server did not understand. Reload the page."}, status_code=400)

    def reply() -> Json:
        visit, key = visit_from(request.cookies.get(COOKIE)), request.path_params["key"]
        if message.question is not None:
            return channel.answer(visit, key, message.question)
        return channel.sync(visit, key, message)

    lane = (
        taking_turns(channel.name, writes=bool(message.actions))
        if message.question is None
        else nullcontext()
    )
    try:
        async with lane:
            return JSONResponse(await run_in_threadpool(reply))
    except ClubhouseError as error:
        return JSONResponse({"error": str(error)}, status_code=503 if isinstance(error, StoreError) else 422)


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
    Mount("/_clubhouse/static", _Assets(directory=Path(__file__).parent.parent / "static")),
    Route("/_clubhouse/{channel}/{key}", _call, methods=["POST"]),
]
MIDDLEWARE = [Middleware(DeviceCookie), Middleware(HostConfig)]
