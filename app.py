"""Clubhouse's pages. Start it with `golf`, or `streamlit run app.py`."""

from pathlib import Path

import streamlit as st
from starlette.middleware import Middleware

from golfcore.server.club_database import closing_database
from golfcore.server.routes import ROUTES, OurHeaders
from golfcore.ui import shell
from golfcore.ui.launch import prepare_process
from golfcore.ui.streamlit_insides import StreamlitFiles

PAGES = Path(__file__).resolve().parent / "pages"


def main() -> None:
    # With a pages/ folder, a deep link to a cold server skips this file unless it is run as a function.
    pages = [
        st.Page(PAGES / "home.py", title="Home", default=True),
        st.Page(PAGES / "score.py", title="Score"),
        st.Page(PAGES / "solitaire.py", title="Solitaire"),
        st.Page(PAGES / "standings.py", title="Standings"),
        st.Page(PAGES / "practice.py", title="Practice"),
        st.Page(PAGES / "rules.py", title="Rules"),
        st.Page(PAGES / "club.py", title="Club"),
        st.Page(PAGES / "events.py", title="Events"),
        st.Page(PAGES / "leaderboard.py", title="Leaderboard"),
    ]
    shell.run(pages, current=st.navigation(pages, position="hidden"))


shell.refuse_sub_path()
prepare_process()
app = st.App(
    main,
    routes=ROUTES,
    middleware=[Middleware(OurHeaders), Middleware(StreamlitFiles)],
    lifespan=closing_database,
    on_script_error=shell.apologise,
)
