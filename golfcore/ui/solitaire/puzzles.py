"""Learn from your mistakes: the page of puzzles, and the offer that leads to it."""

import streamlit as st

from golfcore.games.solitaire import caddie
from golfcore.server.solitaire.puzzles import NAMELESS, PUZZLE_CHANNEL
from golfcore.server.solitaire.view import STYLES, rules_facts
from golfcore.server.visit import Visit
from golfcore.store.solitaire import puzzles, saved_games
from golfcore.store.solitaire.owners import owner_named
from golfcore.ui.component import mount
from golfcore.wording import counted

LESSON_STYLES = (*STYLES, "solitaire/lesson.css")


def show_puzzles(visit: Visit) -> None:
    """Of the name in the address, or with a bare `?puzzles`, the one that this device last used."""
    database, actor = visit.database, visit.actor
    name = st.query_params.get("name", saved_games.last_name(database, actor))
    key = str(owner_named(database, actor, name).player_id or NAMELESS)
    props = {"channel": PUZZLE_CHANNEL.name, "key": key, "rules": rules_facts(), "warm": caddie.is_ready()}
    mount("solitaire/puzzle.js", props, key=f"solitaire-puzzles-{key}", styles=LESSON_STYLES)


def offer_puzzles(visit: Visit, name: str | None) -> None:
    progress = puzzles.progress(visit.database, visit.club, owner_named(visit.database, visit.actor, name))
    if progress.waiting:
        offer = f"{counted(progress.waiting, 'puzzle')} waiting."
    else:
        offer = "Your costliest decisions come back as puzzles."
    with st.container(border=True, horizontal=True, vertical_alignment="center"):
        with st.container(gap=None):
            st.subheader("Learn from your mistakes")
            st.caption(offer + (f" {progress.solved:,} solved so far." if progress.solved else ""))
        if st.button("Solve puzzles", icon=":material/extension:"):
            open_puzzles(name)


def open_puzzles(name: str | None) -> None:
    st.query_params.from_dict({"puzzles": "1", "name": name or ""})
    st.rerun()
