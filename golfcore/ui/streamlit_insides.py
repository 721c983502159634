"""All the Python that leans on what Streamlit does not promise. web/streamlit/ has the script and styles.

tests/browser/test_streamlit_insides.py says by name which of them a new version has broken.
"""

import hashlib
import re
import subprocess
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import platformdirs
import streamlit
from markupsafe import Markup
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from golfcore.errors import ClubhouseError
from golfcore.paths import APP_ROOT
from golfcore.server.addresses import lan_addresses
from golfcore.server.assets import ASK_EACH_TIME, Asset, static_text
from golfcore.server.pocket import SCOREKEEPER, head
from golfcore.server.visit import request_visit
from golfcore.store.scorecards.games_file import MOST_BYTES

_FILES = Path(streamlit.__file__).parent / "static"
_ICON_FONT, _TEXT_FONT = "MaterialSymbols-Rounded", "SourceSansVF-Upright"
HOST_CONFIG = "/_stcore/host-config"
_METRICS = "/_stcore/metrics"
_UPLOADS = "/_stcore/upload_file"  # Streamlit would hold a gigabyte in memory for any page that is open
# Streamlit's page reads these from its host, and has no option for them. The first switches off the
# "Connection error" dialog, which would cover the keypad on poor Wi-Fi.
_SETTINGS = {"blockErrorDialogs": True, "allowedOrigins": [], "useExternalAuthToken": False, "metricsUrl": ""}
# In the oldest JavaScript, and before Streamlit's own, which builds `v` patterns (Safari 17) and calls
# an iterator's toArray (18.4) and Promise.withResolvers (17.4).
_FIRST_SCRIPT = """<script>
try { new RegExp("", "v"); } catch (error) {
  var query = location.search.slice(1);
  if (location.pathname !== "/score") query = query.replace(/\\bgame=/, location.pathname.slice(1) + "=");
  location.replace("/pocket?old=1&" + query);
}
var iterators = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
if (!iterators.toArray) iterators.toArray = function () { return Array.from(this); };
if (!Promise.withResolvers) Promise.withResolvers = function () {
  var made = {};
  made.promise = new Promise(function (resolve, reject) { made.resolve = resolve; made.reject = reject; });
  return made;
};
addEventListener("vite:preloadError", function () { document.body.classList.add("part-lost"); });
</script>"""
# page.css shows the first until a page of ours is drawn, and the second once a script has been lost.
# A browser remembers a failed import, so only a reload fetches it again.
_WAITING = """<p id="waiting">Clubhouse is slow to open. <a href="">Try again</a>, or
<a href="/pocket">keep score on the pocket page</a>.</p>
<p id="lost" role="alert">Part of this page did not arrive. <a href="">Load it again</a></p>"""


def run_streamlit(arguments: Sequence[str]) -> None:
    from streamlit.web import cli  # slow to import, and only serving needs it

    cli.main(arguments, prog_name="streamlit", standalone_mode=False)


def never_look_up_our_address() -> None:
    """To judge an origin that differs from `Host`, Streamlit would ask a service on the internet."""
    net_util: Any = import_module("streamlit.net_util")
    net_util.get_external_ip = lambda: None
    net_util.get_internal_ip = lambda: next(iter(lan_addresses()), None)


def look_for_no_components() -> None:
    """Streamlit would start by reading every installed package's metadata, and we install no components."""
    scanner: Any = import_module("streamlit.components.v2.manifest_scanner")
    scanner.scan_component_manifests = list


class StreamlitFiles:
    """Serves Streamlit's page and files in its place: compressed, lighter, and ready for older phones.

    It also closes the routes that a stranger has no use for.
    """

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_streamlits = scope["type"] == "http" and not scope["path"].startswith("/_clubhouse/")
        response = await run_in_threadpool(self._response, Request(scope)) if is_streamlits else None
        await (response or self.app)(scope, receive, send)

    def _response(self, request: Request) -> Response | None:
        path = request.scope["path"]
        if path.startswith(_METRICS):
            return Response(status_code=404)
        if path.startswith(_UPLOADS) and not _may_upload(request):
            return Response(status_code=403)
        if request.method != "GET":
            return None
        if path == HOST_CONFIG:
            return JSONResponse(_SETTINGS, headers={"Cache-Control": ASK_EACH_TIME})
        if path in _files():
            return _file(path).response(request)
        if path == "/" or (path[1:].isalpha() and (APP_ROOT / "pages" / f"{path[1:]}.py").is_file()):
            early = SCOREKEEPER if path == "/score" else []
            return _index(head(*early)).response(request, ASK_EACH_TIME)
        return None


def _may_upload(request: Request) -> bool:
    """A member sends only a games file."""
    size = request.headers.get("content-length", "")
    with suppress(ClubhouseError):
        actor = request_visit(request).actor
        return actor.is_admin or (actor.is_member and size.isdecimal() and int(size) < 2 * MOST_BYTES)
    return False


@cache
def _files() -> dict[str, Path]:
    paths = [
        *_FILES.glob("static/js/*.js"),
        *_FILES.glob("static/css/*.css"),
        *_FILES.glob(f"static/media/{_ICON_FONT}*"),
        *_FILES.glob(f"static/media/{_TEXT_FONT}*"),
    ]
    return {f"/{path.relative_to(_FILES).as_posix()}": path for path in paths}


@cache
def _file(address: str) -> Asset:
    path = _files()[address]
    if path.suffix == ".woff2":
        return Asset(path.name, _small_font(path))
    if path.suffix == ".css":
        [font] = _FILES.glob(f"static/media/{_ICON_FONT}*")
        versioned = f"{font.name}?{_icon_set()}"
        return Asset(path.name, path.read_bytes().replace(font.name.encode(), versioned.encode()))
    return Asset(path.name, path.read_bytes())


@cache
def _index(links: Markup) -> Asset:
    page = (_FILES / "index.html").read_text(encoding="utf-8")
    sheets = ["theme", "streamlit/page", "streamlit/choices"]
    sheets += ["scorecard", "standings/frame", "standings/views", "home"]  # for HTML that Python draws
    styles = f"<style>{''.join(static_text(f'{name}.css') for name in sheets)}</style>"
    for old, new in {
        "<title>Streamlit</title>": f"<title>Clubhouse</title>{_FIRST_SCRIPT}",
        '.css">': f'.css?{_icon_set()}">{links}',
        "</body>": f"{styles}{_WAITING}</body>",
    }.items():
        page = page.replace(old, new)
    return Asset("index.html", page.encode())


def _icons_named_in(paths: Iterable[Path]) -> set[str]:
    return {name.decode() for path in paths for name in re.findall(rb":material/(\w+):", path.read_bytes())}


@cache
def _our_icons() -> set[str]:
    return _icons_named_in([*Path(__file__).parent.rglob("*.py"), *APP_ROOT.glob("pages/*.py")])


def _icon_set() -> str:
    return hashlib.sha256(" ".join(sorted(_our_icons())).encode()).hexdigest()[:8]


def _small_font(font: Path) -> bytes:
    """Kept on disk, since making it takes seconds."""
    is_icons = font.name.startswith(_ICON_FONT)
    name = f"{streamlit.__version__}-{_icon_set() if is_icons else 'latin'}.woff2"
    kept = platformdirs.user_cache_path("clubhouse", appauthor=False) / name
    with suppress(OSError):
        if int.from_bytes((small := kept.read_bytes())[8:12]) == len(small) > 0:  # WOFF states its own length
            return small
    icons = _our_icons() | _icons_named_in(_FILES.glob("static/js/*.js")) if is_icons else ()
    small = subprocess.check_output([sys.executable, "-m", "golfcore.ui.fonts", font, *icons])
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(small)
    return small
