"""The one way to offer a file of the club's."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import streamlit as st

from golfcore.server.workers import DOWNLOADS
from golfcore.ui.visit import current_visit

Look = Literal["primary", "secondary", "tertiary"]
# Streamlit does not guess these for a file that is made later, and Python's guess differs by system.
_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_TYPES = {"csv": "text/csv", "html": "text/html", "xlsx": _WORKBOOK, "zip": "application/zip"}


def download_button(label: str, make: Callable[[], bytes], file_name: str, look: Look = "secondary") -> None:
    """Only members are offered it. The file is made when it is asked for, and waits its turn."""
    if current_visit().actor.is_member:
        queued = partial(DOWNLOADS.do, make)
        mime = _TYPES.get(file_name.rpartition(".")[2])
        icon = ":material/download:"
        st.download_button(label, queued, file_name, mime, on_click="ignore", icon=icon, type=look)
