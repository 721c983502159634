"""Games in and out of the club: import, export and backup."""

from golfcore.server.visit import Visit
from golfcore.ui.club import phones
from golfcore.ui.sections import choose_section
from golfcore.ui.sheets import backup_panel, export_panel, import_panel

PANELS = {
    "Import": import_panel.show,
    "From a phone": phones.show_handing_in,
    "Export": export_panel.show,
    "Backup": backup_panel.show,
    "Site": phones.show_site,
}


def show(visit: Visit) -> None:
    offered = list(PANELS) if visit.actor.is_admin else ["Export", "From a phone"]
    PANELS[choose_section("Files", offered, parameter="section", usual=offered[0])](visit)
