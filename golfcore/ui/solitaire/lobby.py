"""The page before a game: one tap to deal, the daily, and the other ways to play."""

from functools import partial

import streamlit as st

from golfcore.games.solitaire.game import LENGTHS, Setup
from golfcore.games.solitaire.scoring import SIZES, Size
from golfcore.server.resume import unfinished_solitaire
from golfcore.server.visit import Visit
from golfcore.store.solitaire import playing, saved_games, scoreboards
from golfcore.store.solitaire.owners import Owner
from golfcore.ui import play
from golfcore.ui.asking import ask
from golfcore.ui.html import show_part
from golfcore.ui.me import show_me
from golfcore.ui.sections import choose_section
from golfcore.ui.solitaire import starting
from golfcore.ui.solitaire.days import show_days
from golfcore.ui.solitaire.high_scores import show_high_scores
from golfcore.ui.solitaire.puzzles import offer_puzzles
from golfcore.ui.solitaire.statistics import choose_size, show_statistics
from golfcore.ui.solitaire.voiding import show_voiding
from golfcore.ui.text import plain, showing_errors

_SECTIONS = ("High scores", "Your statistics", "More ways to play")
_LAYOUT_FORM = "Talon: 8H 2C …\nFoundations: TH\nthen seven columns, each ending in its uncovered card"


def show_lobby(visit: Visit) -> None:
    play.show_games(play.SOLITAIRE)
    if not saved_games.recent_games(visit.database, visit.actor, 1):
        show_part(play.solitaire_tile("New to Solitaire Golf?", "Learn it in one hole", "", "guide=1"))
    left, right = st.columns(2)
    with left.container(border=True):
        _new_game(visit)
    with right:
        _unfinished(visit)
        if visit.actor.is_member:
            _todays_deals(visit)
    offer_puzzles(visit)
    # Only the chosen section is drawn, so that no chart is fetched until it is asked for.
    sections = _SECTIONS if visit.may_see_standings else _SECTIONS[1:]
    section = choose_section("Section", sections, parameter="section", usual=sections[0], as_tabs=True)
    if section == "High scores":
        show_high_scores(visit.database, visit.club)
        show_voiding(visit)
    elif section == "Your statistics":
        show_statistics(visit)
    else:
        _chosen_deals(visit)


def _todays_deals(visit: Visit) -> None:
    with st.container(border=True, gap="xsmall"):
        st.subheader("Today’s deal")
        st.caption("The whole club plays the same hole. You get one try.")
        for size in SIZES.values():
            _daily(visit, size)
        show_days(visit, Owner.of(visit.actor), with_links=True)


def _new_game(visit: Visit) -> None:
    """The form starts as the last game was."""
    last = saved_games.last_dealt(visit.database, visit.actor)
    linked = st.query_params.get("size", "").lower()
    with st.container(horizontal=True):
        size = choose_size("solitaire-size", linked if linked in SIZES else last.size)
        holes = st.segmented_control("Holes", LENGTHS, default=last.holes, required=True, key="holes")
    dealt = SIZES[size]
    st.caption(f"Seven columns of {dealt.rows} cards, {dealt.draws} to draw, par {dealt.par}.")
    clearable = st.toggle("Only deals that can be cleared", last.dealing == "clearable", key="clearable")
    show_me(visit, "Who are you, for the high scores?")
    if not visit.actor.is_member:
        st.caption("Visitors play unranked. Open the club’s invite link to go on the high scores.")
    if st.button("Deal", type="primary", width="stretch", icon=":material/playing_cards:"):
        with showing_errors():
            starting.deal_afresh(visit, size, holes, clearable=clearable)


def _unfinished(visit: Visit) -> None:
    for label, game in unfinished_solitaire(visit).items():
        with st.container(horizontal=True, wrap=False, gap="xsmall"):
            if st.button(plain(f"Resume {label}"), width="stretch", icon=":material/resume:", wrap=True):
                starting.open_game(game.code)
            if not game.setup.day and st.button("Discard", key=f"solitaire-discard-{game.code}"):
                discard = partial(playing.discard_game, visit.database, visit.actor, game.code)
                ask("Discard this game?", f"{label}. It will not be ranked.", yes="Discard it", act=discard)


def _daily(visit: Visit, size: Size) -> None:
    today = visit.club.today()
    setup = Setup.daily(size.name, today)
    attempt = saved_games.game_to_reopen(visit.database, visit.actor, setup)
    label = f"Play the Daily {size.title}"
    if attempt and attempt.finished:
        label = f"Daily {size.title}: {attempt.player or 'you'} scored {attempt.points:,}"
    elif attempt:
        label = f"Resume the Daily {size.title}" + (f" as {attempt.player}" if attempt.player else "")
    elif other := saved_games.game_to_reopen(visit.database, visit.actor, setup, anyones=True):
        label = f"Practise the Daily {size.title}, which {other.player} has had on this device"
    if st.button(plain(label), key=f"solitaire-daily-{size.name}", width="stretch", wrap=True):
        with showing_errors():
            if attempt:
                starting.open_game(attempt.code)
            starting.play(visit, setup)
    if scores := scoreboards.daily_scores(visit.database, size.name, today):
        st.caption(plain(f"Best of {len(scores)} so far: {scores[0].name}, {scores[0].points:,}."))


def _chosen_deals(visit: Visit) -> None:
    st.caption("These count as practice.")
    numbered, pasted = st.columns(2)
    with numbered.form("solitaire-numbered"):
        size = choose_size("solitaire-numbered-size", "biggy")
        numbers = st.text_input("Deal number, or one for each hole", placeholder="Such as 617")
        if st.form_submit_button("Play this deal"):
            with showing_errors():
                starting.play(visit, Setup.numbered(size, numbers))
    with pasted.form("solitaire-pasted"):
        text = st.text_area("Layout", placeholder=_LAYOUT_FORM, height=230)
        if st.form_submit_button("Play this layout"):
            with showing_errors():
                starting.play(visit, Setup.pasted(text))
