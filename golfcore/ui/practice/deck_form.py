"""The deck that practice games are dealt from: ours, or the one that the club owns."""

from functools import partial

import streamlit as st

from golfcore.games.practice.kit import house_deck_text
from golfcore.games.practice.setup import practice_rules
from golfcore.games.scorekeeping.game import TableGame
from golfcore.server.visit import Visit
from golfcore.store.practice import load_club_deck, save_club_deck
from golfcore.ui.asking import ask
from golfcore.ui.text import showing_errors

_MOST_OF_A_CARD = 200


def show_deck(visit: Visit, game: TableGame) -> None:
    own, rules = load_club_deck(visit.database, game.kind), practice_rules(game.kind)
    save = partial(save_club_deck, visit.database, visit.actor, game.kind)
    with st.expander("The deck"):
        whose = "the club's own deck" if own else "our house deck"
        st.write(f"Games are dealt from **{whose}**.")
        locked = not visit.actor.is_admin
        st.caption("The printed deck's values are unpublished. An admin can enter the club's own.")
        # A new key for each deck, so that the fields show the deck that is in use.
        key, deck = f"deck-{game.kind}-{own}", own or house_deck_text(game.kind)
        with st.form(key, border=False):
            with st.container(horizontal=True):
                fields = rules.deck_fields(deck).items()
                typed = [_field(label, value, f"{key}-{label}", locked) for label, value in fields]
            saving = st.form_submit_button("Save as the club's deck", disabled=locked)
        if saving:
            with showing_errors():
                save(rules.deck_from(typed))
                st.toast("Saved.")
                st.rerun()
        if own and st.button("Go back to the house deck", disabled=locked):
            detail = "New games are then dealt from the house deck. Yours would have to be typed in again."
            ask("Erase the club's deck?", detail, yes="Erase it", act=lambda: save(None))


def _field(label: str, value: int | str, key: str, locked: bool) -> int | str:
    if isinstance(value, int):
        return st.number_input(label, 0, _MOST_OF_A_CARD, value, key=key, disabled=locked, width=150)
    return st.text_input(label, value, key=key, disabled=locked, width=640)
