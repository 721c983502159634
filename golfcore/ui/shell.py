"""What surrounds every page: the look, the navigation, the invite link, and errors."""

import gc
import sys
from collections.abc import Sequence
from functools import cache

import streamlit as st

from golfcore.server.assets import static_text
from golfcore.server.visit import serving_demo
from golfcore.store.club import access
from golfcore.store.club.settings import adopt_zone
from golfcore.tags import tag
from golfcore.ui.component import mount
from golfcore.ui.html import show_html
from golfcore.ui.text import showing_errors
from golfcore.ui.visit import current_visit

JUST_JOINED = "just_joined"

# Each tab's icon, and the pages under it. Given an icon, st.Page would fetch it from the internet.
_TABS = {
    "Home": (":material/golf_course:", ["Home"]),
    "Score": (":material/edit_note:", ["Score"]),
    "Play": (":material/playing_cards:", ["Solitaire", "Practice"]),
    "Standings": (":material/trophy:", ["Standings"]),
    "Club": (":material/groups:", ["Club", "Events", "Leaderboard"]),
}


def run(pages: Sequence[st.Page], current: st.Page) -> None:
    title = "Clubhouse" if current is pages[0] else f"{current.title} · Clubhouse"
    st.set_page_config(page_title=title, page_icon=static_text("flag.svg"), layout="wide")
    with st.container(key="top", gap=None):
        _navigation(pages, current)
        if serving_demo():
            show_html(tag("p.demo-notice", "Demo club: all made up, and nothing is kept."))
        with st.container(), showing_errors():
            _accept_invite()
            _adopt_zone()
        mount("outbox-bar.js", {}, key="outbox-bar")
    with showing_errors():
        current.run()
    _freeze_imports(len(sys.modules))


@cache
def _freeze_imports(_how_many: int) -> None:
    """Keep all that has been imported out of garbage collection, where it would pause every phone at once."""
    gc.freeze()


def _navigation(pages: Sequence[st.Page], current: st.Page) -> None:
    by_title = {page.title: page for page in pages}
    with st.container(key="navigation", horizontal=True, wrap=False, gap=None):
        for tab, (icon, titles) in _TABS.items():
            place = st.container(key="here" if current.title in titles else None)
            place.page_link(by_title[titles[0]], label=tab, icon=icon, width="stretch")


def _accept_invite() -> None:
    if invite := st.query_params.pop("invite", None):
        visit = current_visit()
        access.join(visit.database, visit.actor, invite)
        st.session_state[JUST_JOINED] = not visit.actor.is_member


def _adopt_zone() -> None:
    visit = current_visit()
    if visit.actor.is_admin and not visit.club.zone_chosen and st.context.timezone:
        adopt_zone(visit.database, visit.actor, st.context.timezone)


def refuse_sub_path() -> None:
    """Our own routes, the offline copy and the device's cookie are all at the top of the host."""
    if st.get_option("server.baseUrlPath").strip("/"):
        sys.exit("Clubhouse cannot run under server.baseUrlPath. Give it a host name of its own instead.")


def apologise(_error: Exception) -> bool:
    """For a fault of our own. Streamlit has already written the traceback to the server's log."""
    st.error("Something went wrong on this page. Your saved scores are safe. Reload to carry on.")
    return True
