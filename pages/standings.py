from golfcore.ui.standings import page
from golfcore.ui.visit import current_visit

page.show(current_visit())
