"""The pocket page: the keypad and the card table with no Streamlit around them, and its offline copy."""

import json
from functools import cache

from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from golfcore.games.registry import TABLE_GAMES
from golfcore.server.assets import ASK_EACH_TIME, Asset, address_of, static_text, with_imports
from golfcore.server.score.view import STYLES as SCORE_STYLES
from golfcore.server.solitaire.view import STYLES as SOLITAIRE_STYLES
from golfcore.server.solitaire.view import rules_facts
from golfcore.tags import tag

_KEYPADS = sorted({f"games/{game.script}.js" for game in TABLE_GAMES.values()})
SCOREKEEPER = [
    "lib/mount.js",
    "score/page.js",
    "outbox-bar.js",
    "component.css",
    "outbox-bar.css",
    *SCORE_STYLES,
    *_KEYPADS,
    "score/lobby.js",
    "score/menu.js",
    "lib/share.js",
]
_POCKET = ["pocket/host.js", *SCOREKEEPER, "pocket/menu.js", "pocket/menu.css"]
_AFTER_THE_KEYPAD = ("score/lobby.js", "score/menu.js", "lib/share.js", "pocket/menu.js")
_SOLITAIRE = ["solitaire/play.js", *SOLITAIRE_STYLES]
_ICONS = {size: f"pocket/icon-{size}.png" for size in (180, 192, 512)}


def head(*files: str) -> Markup:
    """What makes a page installable, and asks for these files at once and not import by import."""
    urgent = with_imports(*(name for name in files if name not in _AFTER_THE_KEYPAD))
    early = (
        tag(
            "link",
            rel="modulepreload",
            href=address_of(name),
            fetchpriority=None if name in urgent else "low",
        )
        if name.endswith(".js")
        else tag("link", rel="preload", href=address_of(name), **{"as": "style"})
        for name in dict.fromkeys([*urgent, *with_imports(*files)])
    )
    manifest = tag("link", rel="manifest", href="/pocket.webmanifest")
    return Markup().join(
        [manifest, tag("link", rel="apple-touch-icon", href=address_of(_ICONS[180])), *early]
    )


@cache
def _page() -> Asset:
    facts = {"scoreStyles": SCORE_STYLES, "solitaireStyles": SOLITAIRE_STYLES, "rules": rules_facts()}
    styles = Markup(static_text("theme.css") + static_text("pocket/page.css"))  # noqa: S704
    # A browser fetches six files at a time, so on a slow link each one saved counts.
    sheets = Markup().join(
        tag("template", tag("style", Markup(static_text(name))), id=name)  # noqa: S704
        for name in _POCKET
        if name.endswith(".css")
    )
    scripts = head(*(name for name in _POCKET if name.endswith(".js")))
    page = Markup(static_text("pocket/page.html")).format(  # noqa: S704
        static=address_of(""), head=scripts, sheets=sheets, styles=styles, facts=json.dumps(facts)
    )
    return Asset("pocket.html", page.encode())


@cache
def _worker() -> Asset:
    files = with_imports(*_POCKET, *_SOLITAIRE, "score/own-game.js", "flag.svg")
    listing = f"const FILES = {json.dumps(list(map(address_of, files)))};\n"
    return Asset("worker.js", (listing + static_text("pocket/worker.js")).encode())


@cache
def _manifest() -> Asset:
    icons = [
        {"src": address_of(name), "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for size, name in _ICONS.items()
    ]
    app = {
        "name": "Clubhouse",
        "id": "/pocket",
        "start_url": "/pocket",
        "scope": "/",
        "display": "standalone",
    }
    colours = {"background_color": "#faf7ef", "theme_color": "#1b6b43"}
    return Asset("pocket.webmanifest", json.dumps(app | colours | {"icons": icons}).encode())


_BY_PATH = {"/pocket": _page, "/pocket-worker.js": _worker, "/pocket.webmanifest": _manifest}


def _serve(request: Request) -> Response:
    return _BY_PATH[request.url.path]().response(request, ASK_EACH_TIME)


POCKET_ROUTES = [Route(path, _serve) for path in _BY_PATH]
