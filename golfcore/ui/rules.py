"""The Rules page shows docs/rules.md itself, so that the two cannot disagree."""

import base64
import re

from golfcore.paths import APP_ROOT

_DOCS = APP_ROOT / "docs"


def read_rules() -> tuple[str, dict[str, str]]:
    """The opening paragraph, and each section's Markdown by its heading."""
    text = re.sub(
        r"\((pictures/[\w-]+\.svg)\)", _inline_picture, (_DOCS / "rules.md").read_text(encoding="utf-8")
    )
    text = re.sub(r"\*\*(★ [\w ]+):\*\*", r":orange-badge[\1]", text)
    opening, *sections = re.split(r"^## (.+)$", text, flags=re.MULTILINE)
    return opening.partition("\n")[2], dict(zip(sections[::2], sections[1::2], strict=True))


def _inline_picture(link: re.Match[str]) -> str:
    return f"(data:image/svg+xml;base64,{base64.b64encode((_DOCS / link[1]).read_bytes()).decode()})"
