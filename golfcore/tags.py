"""Building HTML. Whatever is not already `Markup` goes in as text."""

from collections.abc import Iterable, Iterator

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
    end = "" if name in ("br", "img", "link", "meta") else f"</{name}>"
    return Markup(f"<{name}{written}>{''.join(escaped(content))}{end}")  # noqa: S704


def escaped(content: Content) -> Iterator[str]:
    if isinstance(content, str | int):
        yield escape(content)
    elif content is not None:
        for part in content:
            yield from escaped(part)


def styles(css: str) -> Markup:
    """Only for our own stylesheets."""
    return tag("style", Markup(css))  # noqa: S704
