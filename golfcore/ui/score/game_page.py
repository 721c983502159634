"""The Score page: one component that starts and scores games, with a game's panels beneath it."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from golfcore.errors import InvalidEntry
from golfcore.server.score.channel import GAME_CHANNEL
from golfcore.server.score.lobby import LOBBY_CHANNEL
from golfcore.server.score.view import STYLES
from golfcore.server.visit import Visit
from golfcore.store.scorecards.games import StoredGame, load_game
from golfcore.ui.component import mount
from golfcore.ui.sharing import origin, show_link


def show(visit: Visit, code: str | None) -> None:
    game = None
    if code:
        visit.require_invite()
    with suppress(InvalidEntry):  # the phone may have started it, and not yet told us
        game = load_game(visit.database, code) if code else None
    props = {
        "lobby": None if code else LOBBY_CHANNEL.opening(visit, "club"),
        "game": game and GAME_CHANNEL.opening(visit, game.code),
    }
    mount("score/page.js", props, key="scorekeeper", styles=STYLES)
    if code:
        with st.container(key="game-panels"):
            _show_panels(visit, code, game)


def _show_panels(visit: Visit, code: str, game: StoredGame | None) -> None:
    if visit.has_roles and (panel := _panel("Open on another phone", "phone")).open:
        with panel:
            st.caption("Any member who scans this can enter scores.")
            show_link(f"{origin()}/pocket?{urlencode({'game': code[:100]})}", alt="QR code of this game")
    if (panel := _panel("Download", "download")).open:
        from golfcore.ui.sheets.export_panel import game_downloads  # slow to import, and seldom wanted

        with panel:
            if game and game.record.finished and not game.void:
                game_downloads(visit.database, game)
            else:
                st.caption("Finish the game, and then open this again.")


def _panel(label: str, name: str) -> Any:
    """An expander whose content is drawn only while it is open."""
    return st.expander(label, key=f"panel-{name}", on_change="rerun")
