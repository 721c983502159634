"""The parts of the home page."""

from collections.abc import Sequence

import streamlit as st

from golfcore.games.registry import TABLE_GAMES
from golfcore.paths import page_file
from golfcore.ui.text import plain
from golfcore.wording import listed

_JOBS = (
    (
        "score",
        ":material/edit_note:",
        "Keep score",
        listed([game.title for game in TABLE_GAMES.values()], "or"),
    ),
    (
        "solitaire",
        ":material/playing_cards:",
        "Play Solitaire Golf",
        "With a caddie, a review and the daily deal",
    ),
    ("standings", ":material/trophy:", "See the standings", "Who is winning, and what changed"),
)


def show_jobs() -> None:
    with st.grid(3, min_column_width=280, key="jobs"):
        for page, icon, title, line in _JOBS:
            st.page_link(page_file(page), label=f"**{title}** {line}", icon=icon, width="stretch")


def show_resumable(links_by_page: dict[str, Sequence[tuple[str, dict[str, str]]]]) -> None:
    if any(links_by_page.values()):
        st.subheader("Carry on")
    with st.container(key="resume", gap="xsmall"):
        for page, links in links_by_page.items():
            for label, query in links:
                st.page_link(
                    page_file(page),
                    label=plain(label),
                    icon=":material/play_arrow:",
                    query_params=query,
                    width="stretch",
                )
