"""The offer of the guided hole, to a device that has never played."""

import streamlit as st

from golfcore.games.solitaire.game import GUIDED_HOLE
from golfcore.server.messages import Told
from golfcore.server.visit import Visit
from golfcore.store.solitaire import saved_games
from golfcore.ui.component import mount, told_once
from golfcore.ui.solitaire import starting
from golfcore.ui.text import showing_errors

_KEY = "solitaire-offer"


def offer_guided_hole(visit: Visit) -> None:
    if saved_games.recent_games(visit.database, visit.actor, 1):
        return
    with st.container(), showing_errors():
        if told_once(_KEY, Told):
            starting.play(visit, GUIDED_HOLE)
        mount("solitaire/offer.js", {}, key=_KEY, styles=("lib/cards.css", "solitaire/offer.css"))
