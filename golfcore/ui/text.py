"""Keeping people's text as text, and showing errors."""

import re
import string
from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from golfcore.errors import ClubhouseError

_PUNCTUATION = re.compile(f"[{re.escape(string.punctuation)}]")
_WORD_JOINER = "\u2060"


def plain(text: object) -> str:
    """Text for anywhere that Streamlit reads Markdown."""
    # The backslash stops Markdown. The joiner stops what runs after it: emoji codes, links and arrows.
    return _PUNCTUATION.sub(lambda mark: f"\\{mark[0]}{_WORD_JOINER}", str(text))


@contextmanager
def showing_errors() -> Iterator[None]:
    """Show a refusal in place and carry on with the page, so that all else typed stays."""
    try:
        yield
    except ClubhouseError as error:
        error.log_notes()
        st.error(plain(error))
