"""The deck that practice games are dealt from: ours, or the one that the club owns."""

import re
from collections import Counter

import streamlit as st

from golfcore.games.drives_and_putts.cards import DECK_COUNTS, NAMES, PRACTICE_SWING, parse_cards
from golfcore.games.hole_in_one import deck as number_deck
from golfcore.games.hole_in_one.scoring import CARD_VALUES
from golfcore.games.practice.kit import house_deck_text
from golfcore.games.scorekeeping.entries import TableGame
from golfcore.store.practice import load_club_deck, save_club_deck
from golfcore.ui.text import showing_errors
from golfcore.ui.visit import Visit


def show_deck(visit: Visit, game: TableGame) -> None:
    own = load_club_deck(visit.database, game.kind)
    with st.expander("The deck"):
        if own:
            st.write("Games are dealt from **the club's own deck**.")
        else:
            st.write(
                "Games are dealt from **our house deck**, since the printed one's values are unpublished."
            )
        locked = not visit.actor.is_admin
        st.caption(f"{'An admin can enter' if locked else 'Enter'} the cards of the deck that the club owns.")
        # A new key for each deck, so that the fields show the deck that is in use.
        key, deck = f"deck-{game.kind}-{own}", own or house_deck_text(game.kind)
        with st.form(key, border=False):
            cards = _shot_cards(deck, key, locked) if game.pars else _number_cards(deck, key, locked)
            saving = st.form_submit_button("Save as the club's deck", disabled=locked)
        dropping = own is not None and st.button("Go back to the house deck", disabled=locked)
        if saving or dropping:
            with showing_errors():
                save_club_deck(visit.database, visit.actor, game.kind, cards if saving else None)
                st.rerun()


def _number_cards(deck: str, key: str, locked: bool) -> str:
    counts, cards = Counter(number_deck.parse_deck(deck)), []
    with st.container(horizontal=True):
        for card in CARD_VALUES:
            most = number_deck.MAX_CARDS
            count = st.number_input(
                f"How many {card}s", 0, most, counts[card], key=f"{key}-{card}", disabled=locked, width=150
            )
            cards += [str(card)] * count
    return " ".join(cards)


def _shot_cards(deck: str, key: str, locked: bool) -> str:
    cards = [PRACTICE_SWING] * DECK_COUNTS[PRACTICE_SWING]
    for code, count in DECK_COUNTS.items():
        if code != PRACTICE_SWING:
            values = ", ".join(str(card.value) for card in parse_cards(deck) if card.code == code)
            label = f"Values of the {count} {NAMES[code]}s ({code})"
            typed = st.text_input(label, values, key=f"{key}-{code}", disabled=locked)
            # Every value is one digit, so "0112" needs no commas.
            cards += [code + value for value in re.findall(r"-?[^\s,+]", typed.upper().replace(code, ""))]
    return " ".join(cards)
