"""Every Rules page shows the manual's own text, so that the two cannot disagree."""

import base64
import re
from pathlib import Path

from golfcore.games import solitaire
from golfcore.games.registry import TABLE_GAMES
from golfcore.games.scorekeeping.game import TableGame
from golfcore.paths import APP_ROOT


def read_rules() -> tuple[str, dict[str, str]]:
    """The opening paragraph, and each section's Markdown by its heading."""
    table_games = dict.fromkeys(game.rules_text for game in TABLE_GAMES.values())
    sections = dict(map(_titled, [*table_games, Path(solitaire.__file__).with_name("rules.md")]))
    _title, index = _titled(APP_ROOT / "docs/rules.md")
    opening, _links, standings = re.split(r"^## .+$", index, flags=re.MULTILINE)
    return opening, sections | {"Standings": standings}


def section_of(game: TableGame) -> str:
    return _titled(game.rules_text)[0]


def _titled(path: Path) -> tuple[str, str]:
    def inline_picture(link: re.Match[str]) -> str:
        picture = base64.b64encode(path.with_name(link[1]).read_bytes()).decode()
        return f"(data:image/svg+xml;base64,{picture})"

    text = re.sub(r"\((\w+\.svg)\)", inline_picture, path.read_text(encoding="utf-8"))
    title, _, text = text.partition("\n")
    return title.removeprefix("# "), text
