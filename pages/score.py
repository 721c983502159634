from contextlib import suppress
from functools import partial
from urllib.parse import urlencode

import streamlit as st

from golfcore.errors import InvalidEntry
from golfcore.server.score.view import STYLES
from golfcore.store.scorecards.games import load_game
from golfcore.ui.component import mount
from golfcore.ui.sharing import origin, show_link
from golfcore.ui.visit import current_visit

visit = current_visit()
if code := st.query_params.get("game"):
    visit.require_invite()
mount("score/page.js", {}, key="scorekeeper", styles=STYLES)
if code:
    # Each panel is drawn only while it is open.
    expander = partial(st.container(key="game-panels").expander, on_change="rerun")
    if visit.has_roles and (panel := expander("Open on another phone", key="panel-phone")).open:
        with panel:
            st.caption("Any member who scans this can enter scores.")
            show_link(f"{origin()}/pocket?{urlencode({'game': code[:100]})}", alt="QR code of this game")
    if (panel := expander("Download", key="panel-download")).open:
        from golfcore.ui.sheets.export_panel import game_downloads  # slow to import, and seldom wanted

        game = None
        with suppress(InvalidEntry):  # the phone may have started it, and not yet told us
            game = load_game(visit.database, code)
        with panel:
            if game and game.record.finished and not game.void:
                game_downloads(visit.database, game)
            else:
                st.caption("Finish the game, and then open this again.")
