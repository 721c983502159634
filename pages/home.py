import streamlit as st

from golfcore.paths import page_file
from golfcore.ui import home
from golfcore.ui.club import night
from golfcore.ui.events import page as events
from golfcore.ui.practice import resume as practice
from golfcore.ui.score import resume as score
from golfcore.ui.solitaire import resume as solitaire
from golfcore.ui.text import plain
from golfcore.ui.visit import current_visit

visit = current_visit()
st.title(plain(visit.club.name))
night.welcome(visit)
home.show_jobs()
home.show_resumable(
    {
        "events": events.tonight(visit),
        "score": score.resumable(visit, but_events=True),
        "solitaire": solitaire.resumable(visit),
        "practice": practice.resumable(visit),
    }
)
with st.container(horizontal=True):
    st.page_link(page_file("events"), label="Run a club night", icon=":material/groups:")
    st.page_link(page_file("practice"), label="New here? Learn against bots", icon=":material/school:")
    st.page_link(page_file("leaderboard"), label="Tonight's leaderboard", icon=":material/tv:")
