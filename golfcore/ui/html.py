"""Building HTML. Whatever is not already `Markup` goes in as text."""

from collections.abc import Iterable, Iterator

import streamlit as st
from markupsafe import Markup, escape

Content = str | int | None | Iterable["Content"]


def tag(selector: str, *content: Content, **attributes: object) -> Markup:
    """`tag("a.button", name, href=url, aria_label=words)`. None is left out, as is a False attribute."""
    name, _, classes = selector.partition(".")
    given = {"class": classes.replace(".", " ").strip() or None, **attributes}
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value)}"'
        for key, value in given.items()
        if value is not None and value is not False
    )
    end = "" if name in ("br", "img", "link") else f"</{name}>"
    return Markup(f"<{name}{written}>{''.join(_escaped(content))}{end}")  # noqa: S704


def show_html(*content: Content) -> None:
    st.html("".join(_escaped(content)))  # noqa: TID251


def show_styles(css: str) -> None:
    """Only for our own stylesheets."""
    show_html(tag("style", Markup(css)))  # noqa: S704


def _escaped(content: Content) -> Iterator[str]:
    if isinstance(content, str | int):
        yield escape(content)
    elif content is not None:
        for part in content:
            yield from _escaped(part)
