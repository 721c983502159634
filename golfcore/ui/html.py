"""Putting HTML on a page. Whatever is not already `Markup` goes in as text."""

import streamlit as st

from golfcore.server.lanes import give_way
from golfcore.tags import Content, escaped, tag


def show_html(*content: Content) -> None:
    give_way()
    st.html(escaped(content))  # noqa: TID251


def show_part(*content: Content) -> None:
    """In the styles of web/home.css, whose links change the page without loading it again."""
    show_html(tag("div.standings.home", content))
