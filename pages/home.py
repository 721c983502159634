import streamlit as st

from golfcore.store.standings.results import has_results
from golfcore.ui.club import night
from golfcore.ui.home import today
from golfcore.ui.sheets.backup_panel import warn_of_trouble
from golfcore.ui.text import plain
from golfcore.ui.visit import current_visit

visit = current_visit()
st.title(plain(visit.club.name))
with st.container():
    warn_of_trouble(visit)
    night.welcome(visit)
with st.container(key="home"):
    top = today.show(visit) if visit.actor.is_member else today.show_for_visitor(visit)
    if visit.may_see_standings and has_results(visit.database):
        from golfcore.ui.home import results  # which brings pandas, and all above is drawn without waiting

        results.show(visit, top)
    elif visit.may_see_standings:
        today.show_first_steps(visit)
