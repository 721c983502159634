"""Learn from your mistakes: the page of puzzles, and the offer that leads to it."""

import streamlit as st

from golfcore.games.solitaire import caddie
from golfcore.server.solitaire.puzzles import OWN, PUZZLE_CHANNEL
from golfcore.server.solitaire.view import STYLES, rules_facts
from golfcore.server.visit import Visit
from golfcore.store.club.roster import find_player
from golfcore.store.solitaire import puzzles
from golfcore.store.solitaire.owners import Owner
from golfcore.tags import tag
from golfcore.ui.component import mount
from golfcore.ui.html import show_part
from golfcore.wording import counted

LESSON_STYLES = (*STYLES, "solitaire/lesson.css")


def show_puzzles(visit: Visit) -> None:
    """The device's own, unless the address names a player."""
    named = visit.actor.is_member and find_player(visit.database, st.query_params.get("name", ""))
    key = str(named or OWN)
    props = {"channel": PUZZLE_CHANNEL.name, "key": key, "rules": rules_facts(), "warm": caddie.is_ready()}
    mount("solitaire/puzzle.js", props, key=f"solitaire-puzzles-{key}", styles=LESSON_STYLES)


def offer_puzzles(visit: Visit) -> None:
    waiting, solved = puzzles.progress(visit.database, visit.club, Owner.of(visit.actor))
    offer = f"{counted(waiting, 'puzzle')} waiting." if waiting else "Your mistakes come back as puzzles."
    below = tag("span", offer, f" {solved:,} solved so far." if solved else "")
    words = tag("span.label", "Learn from your mistakes"), tag("b", "Solve puzzles"), below
    show_part(tag("a.tile", words, href="solitaire?puzzles=1"))
