import streamlit as st

from golfcore.ui.standings import page
from golfcore.ui.visit import current_visit

visit = current_visit()
if st.query_params.get("club") != "demo" and not visit.may_see_standings:
    visit.require_invite()
page.show(visit)
