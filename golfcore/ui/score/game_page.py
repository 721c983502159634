"""The page of one game: the keypad and scorecard, with the race and the rest beneath."""

from typing import Any

import streamlit as st

from golfcore.store.scorecards.games import load_game
from golfcore.ui.component import mount, told_once
from golfcore.ui.score import history, manage, race, start
from golfcore.ui.score.about import about_game
from golfcore.ui.score.channel import GAME_CHANNEL, why_locked
from golfcore.ui.server.messages import Wish
from golfcore.ui.sharing import origin, show_link
from golfcore.ui.text import showing_errors
from golfcore.ui.visit import Visit


def show(visit: Visit, code: str) -> None:
    key = f"table-{code}"
    game = load_game(visit.database, code)
    with st.container(gap=None):
        with st.container(), showing_errors():
            if (told := told_once(key, Wish)) and told.wish == "rematch":
                start.open_game(start.start_rematch(visit, code))
        props = {
            "link": GAME_CHANNEL.opening(visit, code),
            "game": about_game(game.record.game),
            "history_open": st.session_state.get("panel-history"),
        }
        mount("score/table.js", props, key=key, styles=["scorecard.css", "score/table.css"])

    with st.container(key="unprinted"):
        with st.container():
            race.show(game)
        may_change = why_locked(visit, game) is None
        if visit.has_roles and (panel := _panel("Open on another phone", "qr_code_2")).open:
            with panel:
                st.caption("Any member who scans this can enter scores. Anyone else can watch.")
                show_link(f"{origin()}/score?game={code}", alt="QR code of this game")
        if may_change and (panel := _panel("Players, length and date", "tune")).open:
            with panel:
                manage.show(visit, game)
        if (panel := _panel("History", "history")).open:
            with panel:
                history.show(visit, game, may_change=may_change)
        if game.record.finished and not game.void and (panel := _panel("Download", "download")).open:
            from golfcore.ui.sheets.export_panel import game_downloads  # slow to import, and seldom wanted

            with panel:
                game_downloads(visit.database, game)


def _panel(label: str, icon: str) -> Any:
    """An expander whose content is drawn only while it is open."""
    return st.expander(label, icon=f":material/{icon}:", key=f"panel-{icon}", on_change="rerun")
