"""Learn from your mistakes: the page of puzzles, and the offer that leads to it."""

import streamlit as st

from golfcore.games.solitaire import caddie
from golfcore.server.solitaire.puzzles import OWN, PUZZLE_CHANNEL
from golfcore.server.solitaire.view import STYLES, rules_facts
from golfcore.server.visit import Visit
from golfcore.store.club.roster import find_player
from golfcore.store.solitaire import puzzles
from golfcore.store.solitaire.owners import Owner
from golfcore.ui.component import mount
from golfcore.wording import counted

LESSON_STYLES = (*STYLES, "solitaire/lesson.css")


def show_puzzles(visit: Visit) -> None:
    """The device's own, unless the address names a player."""
    with visit.database.read() as connection:
        named = visit.actor.is_member and find_player(connection, st.query_params.get("name", ""))
    key = str(named or OWN)
    props = {"channel": PUZZLE_CHANNEL.name, "key": key, "rules": rules_facts(), "warm": caddie.is_ready()}
    mount("solitaire/puzzle.js", props, key=f"solitaire-puzzles-{key}", styles=LESSON_STYLES)


def offer_puzzles(visit: Visit) -> None:
    progress = puzzles.progress(visit.database, visit.club, Owner.of(visit.actor))
    if progress.waiting:
        offer = f"{counted(progress.waiting, 'puzzle')} waiting."
    else:
        offer = "Your biggest mistakes come back as puzzles."
    with st.container(border=True, horizontal=True, vertical_alignment="center"):
        with st.container(gap=None):
            st.subheader("Learn from your mistakes")
            st.caption(offer + (f" {progress.solved:,} solved so far." if progress.solved else ""))
        if st.button("Solve puzzles", icon=":material/extension:"):
            open_puzzles()


def open_puzzles(name: str | None = None) -> None:
    st.query_params.from_dict({"puzzles": "1", "name": name} if name else {"puzzles": "1"})
    st.rerun()
