"""Files as a phone gets them: compressed once, and kept by the browser for as long as they cannot change."""

import gzip
import hashlib
import posixpath
import re
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.metadata import version
from pathlib import Path, PurePath

from starlette.requests import HTTPConnection
from starlette.responses import Response

from golfcore.paths import WEB

FOR_GOOD = "public, max-age=31536000, immutable"
ASK_EACH_TIME = "no-cache"

# Not `mimetypes`, which on Windows may call a script plain text.
_TEXT_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_PACKED_TYPES = {".png": "image/png", ".woff2": "font/woff2"}
_IMPORT = re.compile(r'^import [^;]*?"(\.[^"]+)";', re.MULTILINE)

_UNSENT = re.compile(rb"^ *(//.*|/\*([^*]|\*(?!/))*\*/)$|^ +", re.MULTILINE)
_LATER_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')


@dataclass(frozen=True)
class Asset:
    name: str
    body: bytes

    @cached_property
    def _zipped(self) -> bytes:
        return gzip.compress(self.body, compresslevel=6, mtime=0)

    def response(self, request: HTTPConnection, caching: str = FOR_GOOD) -> Response:
        suffix = PurePath(self.name).suffix
        headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
        if caching == ASK_EACH_TIME:
            headers["ETag"] = f'W/"{hashlib.sha256(self.body).hexdigest()[:16]}"'
            if request.headers.get("if-none-match") == headers["ETag"]:
                return Response(None, 304, headers)
        if suffix in _TEXT_TYPES and "gzip" in request.headers.get("accept-encoding", ""):
            return Response(self._zipped, 200, headers | {"Content-Encoding": "gzip"}, _TEXT_TYPES[suffix])
        return Response(self.body, 200, headers, (_TEXT_TYPES | _PACKED_TYPES).get(suffix))


@cache
def our_assets() -> dict[str, Asset]:
    """Read once, so that a running server never mixes two versions."""
    paths = sorted(path for path in WEB.rglob("*") if path.suffix in _TEXT_TYPES | _PACKED_TYPES)
    return {(name := path.relative_to(WEB).as_posix()): Asset(name, _served(path)) for path in paths}


def _served(path: Path) -> bytes:
    """A phone has no use for comments or indents. Lines stay, so that an error names the right one."""
    if path.suffix not in (".js", ".css"):
        return path.read_bytes()
    return _UNSENT.sub(lambda found: b"\n" * found[0].count(b"\n"), path.read_bytes())


def static_text(name: str) -> str:
    return our_assets()[name].body.decode()


@cache
def build() -> str:
    """Different whenever what a browser runs is."""
    digest = hashlib.sha256(version("streamlit").encode())
    for asset in our_assets().values():
        digest.update(asset.name.encode() + asset.body)
    return digest.hexdigest()[:12]


def address_of(name: str) -> str:
    return f"/_clubhouse/static/{build()}/{name}"


def with_imports(*names: str, later_ones: bool = False, but: tuple[str, ...] = ()) -> list[str]:
    """These files and all that they import, so that a page can ask for them together."""
    found = list(dict.fromkeys(names))
    for name in found:
        code = static_text(name) if name.endswith(".js") else ""
        for imported in _IMPORT.findall(code) + (_LATER_IMPORT.findall(code) if later_ones else []):
            other = posixpath.normpath(posixpath.join(posixpath.dirname(name), imported))
            if other not in found and not other.startswith(but):
                found.append(other)
    return found
