"""A practice game in progress."""

import streamlit as st

from golfcore.display.scorecard import scorecard_html
from golfcore.errors import NotAllowed
from golfcore.games.practice.setup import practice_rules
from golfcore.server.practice.channel import CHANNEL
from golfcore.server.visit import Visit
from golfcore.store.practice import load_practice
from golfcore.ui.component import mount
from golfcore.ui.html import show_html
from golfcore.ui.practice.setup_form import deal, show_lesson
from golfcore.ui.text import showing_errors

_STYLES = ["lib/cards.css", "scorecard.css", "practice/table.css"]


def show_game(visit: Visit, code: str) -> None:
    try:
        setup = load_practice(visit.database, code, visit.actor).setup
    except NotAllowed as refusal:
        record = load_practice(visit.database, code).record
        st.title(f"{record.game.title} practice")
        show_html(scorecard_html(record))
        st.caption(str(refusal))
        st.button("Play your own game", on_click=st.query_params.from_dict, args=[{"kind": record.kind}])
        return
    game, above = setup.blank_record.game, st.container()
    script = practice_rules(game.kind).script
    props = {"opening": CHANNEL.opening(visit, code), "title": game.title, "script": script}
    if mount("practice/table.js", props, key=f"practice-{code}", styles=[*_STYLES, f"practice/{script}.css"]):
        with above, showing_errors():  # Play again
            deal(visit, setup)
    show_lesson(game)
    st.button("Set up another game", on_click=st.query_params.from_dict, args=[{"kind": game.kind}])
