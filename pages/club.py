import streamlit as st

from golfcore.ui.club import files, night, roster, settings
from golfcore.ui.sections import choose_section
from golfcore.ui.standings import seasons_panel
from golfcore.ui.text import plain
from golfcore.ui.visit import current_visit

visit = current_visit()
panels = {"Club night": night.show}
if visit.actor.is_member:
    panels |= {"Roster": roster.show, "Files": files.show}
if visit.actor.is_admin:
    panels |= {"Seasons": seasons_panel.show, "Settings": settings.show}

st.title(plain(visit.club.name))
usual = "Club night" if visit.has_roles else "Roster"
if visit.actor.is_member and st.query_params.get("section") in files.PANELS:
    usual = "Files"
panels[choose_section("Section", panels, parameter="section", usual=usual, as_tabs=True)](visit)
