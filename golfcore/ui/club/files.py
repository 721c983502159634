"""Games in and out of the club: import, export and backup."""

from golfcore.ui.sections import choose_section
from golfcore.ui.sheets import backup_panel, export_panel, import_panel
from golfcore.ui.visit import Visit

PANELS = {"Import": import_panel.show, "Export": export_panel.show, "Backup": backup_panel.show}


def show(visit: Visit) -> None:
    chosen = "Export"
    if visit.actor.is_admin:
        chosen = choose_section("Files", PANELS, parameter="section", usual="Import")
    PANELS[chosen](visit)
