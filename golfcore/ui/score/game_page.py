"""The Score page: one component that starts and scores games, with a game's panels beneath it."""

from contextlib import suppress
from functools import partial
from urllib.parse import urlencode

import streamlit as st

from golfcore.errors import InvalidEntry
from golfcore.server.score.view import STYLES
from golfcore.server.visit import Visit
from golfcore.store.scorecards.games import load_game
from golfcore.ui.component import mount
from golfcore.ui.sharing import origin, show_link


def show(visit: Visit, code: str | None) -> None:
    if code:
        visit.require_invite()
    mount("score/page.js", {}, key="scorekeeper", styles=STYLES)
    if code:
        with st.container(key="game-panels"):
            _show_panels(visit, code)


def _show_panels(visit: Visit, code: str) -> None:
    expander = partial(st.expander, on_change="rerun")  # so that each is drawn only while it is open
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
