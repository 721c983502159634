"""Links and QR codes for other people's phones."""

from typing import Any, Literal
from urllib.parse import urlsplit

import segno
import streamlit as st

from golfcore.server import binding
from golfcore.server.addresses import lan_addresses
from golfcore.tags import tag
from golfcore.ui.component import mount
from golfcore.ui.html import show_html


def origin() -> str:
    """This server's address as another device would type it."""
    url = urlsplit(st.context.url or f"http://localhost:{st.get_option('server.port')}")
    on_the_server = url.hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")
    if on_the_server and not binding.loopback_only() and (addresses := lan_addresses()):
        return f"{url.scheme}://{addresses[0]}:{url.port or 80}"
    return f"{url.scheme}://{url.netloc}"


def show_link(link: str, *, alt: str) -> None:
    image = segno.make(link).svg_data_uri(scale=6, border=3, light="#fff")
    show_html(tag("img", src=image, alt=alt))
    st.code(link, language=None, wrap_lines=True)


def share_button(picture: dict[str, Any], width: int | Literal["stretch"] = "stretch") -> None:
    """`picture` is as web/lib/share.js describes it."""
    with st.container(width=width):
        mount("lib/share.js", picture, key="share")
