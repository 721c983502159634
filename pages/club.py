import streamlit as st

from golfcore.ui.club import night, roster, settings
from golfcore.ui.sections import choose_section
from golfcore.ui.sheets import backup_panel, export_panel, import_panel
from golfcore.ui.standings import seasons_panel
from golfcore.ui.text import plain
from golfcore.ui.visit import current_visit

visit = current_visit()
panels = {"Club night": night.show, "Roster": roster.show, "Export": export_panel.show}
if visit.actor.is_admin:
    panels |= {
        "Import": import_panel.show,
        "Backup": backup_panel.show,
        "Seasons": seasons_panel.show,
        "Settings": settings.show,
    }

st.title(plain(visit.club.name))
usual = "Club night" if visit.has_roles else "Roster"
panels[choose_section("Section", panels, parameter="section", usual=usual)](visit)
