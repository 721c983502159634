from golfcore.server.leaderboard import LEADERBOARD_CHANNEL
from golfcore.ui.component import mount
from golfcore.ui.visit import current_visit

link = LEADERBOARD_CHANNEL.opening(current_visit(), "tonight")
styles = ["leaderboard.css", "events/podium.css", "events/big-screen.css"]
mount("leaderboard.js", {"link": link}, key="leaderboard", styles=styles)
