"""Games in and out of the club: import, export and backup."""

from golfcore.server.visit import Visit
from golfcore.ui.sections import choose_section
from golfcore.ui.sheets import backup_panel, export_panel, import_panel

PANELS = {"Import": import_panel.show, "Export": export_panel.show, "Backup": backup_panel.show}


def show(visit: Visit) -> None:
    chosen = "Export"
    if visit.actor.is_admin:
        chosen = choose_section("Files", PANELS, parameter="section", usual="Import")
    PANELS[chosen](visit)
