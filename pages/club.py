import streamlit as st

from golfcore.server.visit import Visit
from golfcore.ui.club import night, phones, roster, settings
from golfcore.ui.sections import choose_section
from golfcore.ui.sheets import backup_panel, export_panel, import_panel
from golfcore.ui.standings import seasons_panel
from golfcore.ui.text import plain
from golfcore.ui.visit import current_visit

FILES = {
    "Import": import_panel.show,
    "From a phone": phones.show_handing_in,
    "Export": export_panel.show,
    "Backup": backup_panel.show,
    "Site": phones.show_site,
}


def show_files(visit: Visit) -> None:
    offered = list(FILES) if visit.actor.is_admin else ["Export", "From a phone"]
    FILES[choose_section("Files", offered, parameter="section", usual=offered[0])](visit)


visit = current_visit()
panels = {"Club night": night.show}
if visit.actor.is_member:
    panels |= {"Roster": roster.show, "Files": show_files}
if visit.actor.is_admin:
    panels |= {"Seasons": seasons_panel.show, "Settings": settings.show}

st.title(plain(visit.club.name))
usual = "Club night" if visit.has_roles else "Roster"
if visit.actor.is_member and st.query_params.get("section") in FILES:
    usual = "Files"
panels[choose_section("Section", panels, parameter="section", usual=usual, as_tabs=True)](visit)
