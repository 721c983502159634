"""Posting to a channel as a browser does, with no server."""

import asyncio
import json

from starlette.requests import Request

from golfcore.server import routes
from golfcore.server.device_cookie import COOKIE


def post(channel, key, *actions, cookie="", **message):
    """The status and the reply."""

    async def receive():
        return {"type": "http.request", "body": json.dumps({"actions": actions, **message}).encode()}

    headers = [(b"content-type", b"application/json"), (b"cookie", f"{COOKIE}={cookie}".encode())]
    scope = {"type": "http", "headers": headers, "path_params": {"channel": channel, "key": key}}
    response = asyncio.run(routes._call(Request(scope, receive)))
    return response.status_code, json.loads(response.body)
