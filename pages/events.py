import streamlit as st

from golfcore.ui.events import page
from golfcore.ui.visit import current_visit

if code := st.query_params.get("event"):
    page.show_event(current_visit(), code)
else:
    page.show_events(current_visit())
