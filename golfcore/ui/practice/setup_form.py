"""Setting up a practice game. The first press of Deal needs no other choice."""

import secrets
from dataclasses import replace
from typing import Any

import streamlit as st

from golfcore.games.practice.kit import LEVELS, STEADY, house_deck_text
from golfcore.games.practice.setup import Setup, practice_rules
from golfcore.games.registry import TABLE_GAMES
from golfcore.games.scorekeeping.game import TableGame
from golfcore.paths import page_file
from golfcore.server.visit import Visit
from golfcore.store.club.courses import load_courses, parse_pars, starter_courses
from golfcore.store.practice import load_club_deck, start_practice
from golfcore.ui.text import plain, showing_errors

_PERSON = "Person"
_SITTERS = {_PERSON: None} | {f"{level.title()} bot": level for level in LEVELS}
_TYPED_COURSE = "Another course: type its pars"
_MOST_ROUNDS = 99


def show_setup(visit: Visit, game: TableGame) -> None:
    practice = practice_rules(game.kind)
    with st.container(horizontal=True, wrap=False):
        sizes = range(2, practice.most_players + 1)
        seats = st.selectbox("Players", sizes, index=1, width=90, **_kept(f"seats-{game.kind}"))
        courses = load_courses(visit.database) if visit.actor.is_member else starter_courses()
        if game.has_par:
            course = st.selectbox("Course", [*courses, _TYPED_COURSE], **_kept("course"))
        else:
            rounds = st.number_input(f"{game.hole_word.title()}s", 1, _MOST_ROUNDS, 9, **_kept("rounds"))
    is_typed = game.has_par and course == _TYPED_COURSE
    typed = st.text_input("Pars", placeholder="4 3 5 4", **_kept("pars")) if is_typed else ""
    names, levels = _choose_sitters(seats)
    with st.expander(f"Who {game.lead_verb}, and house rules", key="practice-setup-more"):
        first_seat = st.selectbox(
            game.lead_question,
            range(seats),
            practice.usual_leader % seats,
            # Not by name: the browser remembers a choice by its label, and would lose it to a new name.
            format_func=lambda n: f"Seat {n + 1}",
            **_kept(f"first-{game.kind}-{seats}"),
        )
        rules = [
            rule.key
            for rule in game.house_rules
            if st.checkbox(plain(rule.label), **_kept(f"{game.kind}-{rule.key}"))
        ]
    if st.button("Deal", type="primary", width="stretch"):
        with showing_errors():
            pars = [] if not game.has_par else courses.get(course) or parse_pars(typed)
            setup = Setup(
                kind=game.kind,
                names=names,
                levels=levels,
                holes=len(pars) or rounds,
                pars=pars,
                course=course if pars and course in courses else None,
                rules=rules,
                first_seat=first_seat,
            )
            deal(visit, setup)


def show_lesson(game: TableGame) -> None:
    """The game in a minute, for someone who has never played it. The Rules page has the rest."""
    with st.expander(f"How to play {game.title}"):
        st.markdown(practice_rules(game.kind).lesson)
        st.page_link(page_file("rules"), label="The full rules", query_params={"game": game.title})


def deal(visit: Visit, setup: Setup) -> None:
    """Start a game like this one with a fresh shuffle of the deck now in use, and go to it."""
    deck = load_club_deck(visit.database, setup.kind) or house_deck_text(setup.kind)
    version = TABLE_GAMES[setup.kind].scoring_version
    shuffled = replace(setup, deck=deck, seed=secrets.randbits(52), scoring_version=version)
    st.query_params["game"] = start_practice(visit.database, visit.actor, shuffled)
    st.rerun()


def _kept(name: str) -> dict[str, Any]:
    """Arguments for a field that is still filled in when the form comes back after a game."""
    return {"key": f"practice-setup-{name}", "persist_state": "session"}


def _choose_sitters(seats: int) -> tuple[list[str], list[str | None]]:
    sitters, typed = [], {}
    for seat in range(seats):
        with st.container(horizontal=True, wrap=False):
            usual = list(_SITTERS.values()).index(STEADY if seat else None)
            sitters.append(st.selectbox(f"Seat {seat + 1}", list(_SITTERS), usual, **_kept(f"sitter-{seat}")))
            if sitters[seat] == _PERSON:
                typed[seat] = st.text_input("Name", placeholder="Optional", **_kept(f"name-{seat}")).strip()
    names = [typed.get(seat) or _stock_name(sitters, seat) for seat in range(seats)]
    if sitters.count(_PERSON) > 1:
        st.caption("Pass this device round. It hides the cards between turns.")
    return names, [_SITTERS[sitter] for sitter in sitters]


def _stock_name(sitters: list[str], seat: int) -> str:
    sitter = sitters[seat]
    if sitters.count(sitter) == 1:
        return "You" if sitter == _PERSON else sitter
    word = "Player" if sitter == _PERSON else sitter.removesuffix(" bot")
    return f"{word} {sitters[: seat + 1].count(sitter)}"
