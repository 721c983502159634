import streamlit as st

from golfcore.ui.club import night, roster, settings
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
chosen = st.pills(
    "Section",
    panels,
    default="Club night" if visit.has_roles else "Roster",
    required=True,
    wrap=True,
    label_visibility="collapsed",
    key="section",
    bind="query-params",
)
panels[chosen](visit)
