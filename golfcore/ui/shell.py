"""What surrounds every page: the look, the navigation, the invite link, and errors."""

import gc
from collections.abc import Sequence
from functools import cache

import streamlit as st

from golfcore.store.club import access
from golfcore.ui.component import mount, static_text
from golfcore.ui.html import show_styles
from golfcore.ui.text import showing_errors
from golfcore.ui.visit import current_visit, serving_demo

JUST_JOINED = "just_joined"

# Not given to st.Page, which would fetch each icon from the internet for the browser's tab.
_ICONS = {
    "Home": "golf_course",
    "Score": "edit_note",
    "Solitaire": "playing_cards",
    "Standings": "trophy",
    "Practice": "school",
    "Rules": "menu_book",
    "Club": "groups",
}


def run(pages: Sequence[st.Page], current: st.Page) -> None:
    title = "Clubhouse" if current is pages[0] else f"{current.title} · Clubhouse"
    st.set_page_config(page_title=title, page_icon=static_text("flag.svg"), layout="wide")
    show_styles("".join(map(static_text, ["theme.css", "streamlit/page.css", "scorecard.css"])))
    with st.container(key="top", gap="xsmall"):
        _navigation(pages, current)
        if serving_demo():
            st.caption("Demo club: every name and score is made up, and nothing done here is kept.")
        with showing_errors():
            _accept_invite()
        with st.container(key="unsent"):
            mount("unsent.js", {}, key="unsent-entries")
    with showing_errors():
        current.run()
    _freeze_imports(current.title)


@cache
def _freeze_imports(_page: str) -> None:
    """Keep what a page has imported out of garbage collection, where it would pause every phone at once."""
    gc.freeze()


def _navigation(pages: Sequence[st.Page], current: st.Page) -> None:
    with st.container(key="navigation", horizontal=True, wrap=False, gap=None):
        for page in pages:
            if page.visibility == "visible":
                place = st.container(key="here" if page is current else None)
                place.page_link(page, icon=f":material/{_ICONS[page.title]}:", width="stretch")


def _accept_invite() -> None:
    if invite := st.query_params.pop("invite", None):
        visit = current_visit()
        access.join(visit.database, visit.actor, invite)
        st.session_state[JUST_JOINED] = not visit.actor.is_member


def apologise(_error: Exception) -> bool:
    """For a fault of our own. Streamlit has already written the traceback to the server's log."""
    st.error("Something went wrong on this page. Your saved scores are safe. Reload to carry on.")
    return True
