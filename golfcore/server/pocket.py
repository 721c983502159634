"""The pocket page: the keypad and the card table with no Streamlit around them, and its offline copy."""

import hashlib
import json
from dataclasses import dataclass
from functools import cache
from urllib.parse import quote

from markdown_it import MarkdownIt
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from golfcore.display.rules import read_rules
from golfcore.server.assets import ASK_EACH_TIME, Asset, address_of, static_text, with_imports
from golfcore.server.messages import Json
from golfcore.server.score.view import STYLES as SCORE_STYLES
from golfcore.server.solitaire.view import STYLES as SOLITAIRE_STYLES
from golfcore.server.solitaire.view import rules_facts
from golfcore.tags import tag

_SHEETS = ["component.css", *SCORE_STYLES]
_SCRIPTS = ["lib/mount.js", "score/page.js", "outbox-bar.js"]
SCOREKEEPER = [*_SCRIPTS, *_SHEETS]
_SCREENS = [f"pocket/{name}.js" for name in ("menu", "shared-game", "solitaire-table")]
_ICONS = {size: f"pocket/icon-{size}.png" for size in (180, 192, 512)}
_WORKER, _MANIFEST = "pocket-worker.js", "pocket.webmanifest"


@dataclass(frozen=True)
class Place:
    """Where a pocket page is: in a club's server, or in a site. Addresses are from the page's own folder."""

    home: str
    rules: str
    static: str
    links: dict[str, str]
    lobby: Json | None = None  # a site's, which has no club to ask


def pocket_files(*, is_site: bool) -> list[str]:
    """All that the page may ask for, but the stylesheets that it has within it."""
    files = ["pocket/host.js", *_SCRIPTS, *_SCREENS, *SOLITAIRE_STYLES, "pocket/menu.css"]
    if not is_site:
        return with_imports(*files, later_ones=True, but=("site/",))
    site = ["site/past-games.js", "site/solitaire-menu.js", "solitaire/days.css", *_ICONS.values()]
    return with_imports(*files, *site, later_ones=True)


def head(*files: str, static: str = "") -> Markup:
    """What makes a page installable, and asks for these files at once and not import by import."""
    static = static or address_of("")
    early = (
        tag("link", rel="modulepreload", href=static + name)
        if name.endswith(".js")
        else tag("link", rel="preload", href=static + name, **{"as": "style"})
        for name in with_imports(*files)
    )
    icon = tag("link", rel="apple-touch-icon", href=static + _ICONS[180])
    return Markup().join([tag("link", rel="manifest", href=_MANIFEST), icon, *early])


def pocket_pages(place: Place) -> dict[str, bytes]:
    """By address. The worker comes last, since a phone fetches all the rest once that has changed."""
    pages = {place.rules: _rules(place), _MANIFEST: _manifest(place), place.home: _page(place)}
    settings = {
        "files": [place.static + name for name in pocket_files(is_site=place.lobby is not None)],
        "home": place.home,
        "rules": place.rules,
        "isSite": place.lobby is not None,
        "version": hashlib.sha256("".join(pages.values()).encode()).hexdigest()[:12],
    }
    pages[_WORKER] = f"const SETTINGS = {json.dumps(settings)};\n{static_text('pocket/worker.js')}"
    return {address: text.encode() for address, text in pages.items()}


def _own(name: str) -> Markup:
    return Markup(static_text(name))  # noqa: S704


def _data(name: str, value: object) -> Markup:
    # Nobody's name can then close the element.
    text = json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
    return tag("script", Markup(text), type="application/json", id=name)  # noqa: S704


def _page(place: Place) -> str:
    facts = {"scoreStyles": SCORE_STYLES, "solitaireStyles": SOLITAIRE_STYLES, "site": place.lobby}
    return _own("pocket/page.html").format(
        static=place.static,
        flag=f"data:image/svg+xml,{quote(static_text('flag.svg'))}",
        home=place.home,
        links=Markup().join(tag("a", words, href=href) for words, href in place.links.items()),
        # The host comes whole first, so that it asks for the game while the keypad is still on its way.
        head=head(*with_imports("pocket/host.js"), "score/page.js", static=place.static),
        # On a slow link, each file saved counts.
        sheets=Markup().join(tag("template", tag("style", _own(name)), id=name) for name in _SHEETS),
        styles=_own("theme.css") + _own("component.css") + _own("pocket/page.css"),
        facts=_data("facts", facts) + _data("solitaire-rules", rules_facts()),
    )


def _rules(place: Place) -> str:
    opening, sections = read_rules()
    del sections["Standings"]
    reader = MarkdownIt().enable("table")
    reader.validateLink = lambda url: url.startswith("data:image/svg")  # type: ignore[method-assign]
    parts = [
        tag("section", tag("h1", title), Markup(reader.render(text)), id=title.replace(" ", "-"))  # noqa: S704
        for title, text in (sections | {"What ★ means": opening}).items()
    ]
    return _own("pocket/rules.html").format(
        styles=_own("theme.css") + _own("pocket/page.css"),
        home="../" * place.rules.count("/") + place.home,
        sections=Markup().join(parts),
    )


def _manifest(place: Place) -> str:
    kind = {"type": "image/png", "purpose": "any maskable"}
    icons = [{"src": place.static + name, "sizes": f"{size}x{size}", **kind} for size, name in _ICONS.items()]
    app = {"name": "Clubhouse", "start_url": place.home, "scope": "./", "display": "standalone"}
    return json.dumps(app | {"background_color": "#faf7ef", "theme_color": "#1b6b43", "icons": icons})


@cache
def _served() -> dict[str, Asset]:
    pages = pocket_pages(Place("pocket", "pocket-rules", address_of(""), {"The whole club": "/"}))
    return {name: Asset(name if "." in name else f"{name}.html", body) for name, body in pages.items()}


def _serve(request: Request) -> Response:
    return _served()[request.url.path.removeprefix("/")].response(request, ASK_EACH_TIME)


POCKET_ROUTES = [Route(f"/{name}", _serve) for name in ("pocket", "pocket-rules", _WORKER, _MANIFEST)]
