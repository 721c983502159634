"""Building HTML. Whatever is not already `Markup` goes in as text."""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup, escape

Content = str | int | None | Iterable["Content"]


def tag(selector: str, *content: Content, **attributes: object) -> Markup:
    """`tag("a.button", name, href=url, aria_label=words)`. None is left out, as is a False attribute."""
    start, end = _ends(selector)
    for key, value in attributes.items():
        if value is not None and value is not False:
            start += f' {key.replace("_", "-")}="{escape(value)}"'
    return Markup(f"{start}>{escaped(content)}{end}")  # noqa: S704


@lru_cache(1024)
def _ends(selector: str) -> tuple[str, str]:
    name, _, classes = selector.partition(".")
    start = f'<{name} class="{escape(classes.replace(".", " ").strip())}"' if classes else f"<{name}"
    return start, "" if name in ("br", "img", "link", "meta") else f"</{name}>"


def escaped(content: Content) -> str:
    if isinstance(content, str | int):
        return content if type(content) is Markup else escape(content)
    return "" if content is None else "".join([escaped(part) for part in content])


def styles(css: str) -> Markup:
    """Only for our own stylesheets."""
    return tag("style", Markup(css))  # noqa: S704
