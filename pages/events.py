import streamlit as st

from golfcore.ui.events import page
from golfcore.ui.visit import current_visit

visit = current_visit()
visit.require_invite()
if code := st.query_params.get("event"):
    page.show_event(visit, code)
else:
    page.show_events(visit)
