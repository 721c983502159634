import streamlit as st

from golfcore.server.assets import static_text
from golfcore.ui.club import night
from golfcore.ui.home import results, today
from golfcore.ui.html import show_styles
from golfcore.ui.sheets.backup_panel import warn_of_trouble
from golfcore.ui.text import plain
from golfcore.ui.visit import current_visit

visit = current_visit()
show_styles(static_text("home.css"))
st.title(plain(visit.club.name))
with st.container():
    warn_of_trouble(visit)
    night.welcome(visit)
with st.container(key="home"):
    if visit.actor.is_member:
        results.show(visit, top=today.show(visit))
    else:
        today.show_for_visitor(visit)
        if visit.may_see_standings:
            results.show(visit, top=st.container())
