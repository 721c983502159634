"""One player's page."""

import streamlit as st

from golfcore.club.handicaps import Handicap
from golfcore.display import charts
from golfcore.display.pieces import heading
from golfcore.display.player_lists import player_link, rated_games
from golfcore.display.profile import AGAINST_PAR, about_form, against_par, events_played, profile
from golfcore.display.scope import Scope
from golfcore.games.names import lookalike_key
from golfcore.store.standings.handicaps import load_handicaps, set_handicap
from golfcore.tags import tag
from golfcore.ui.asking import optional_number
from golfcore.ui.solitaire.high_scores import show_player_bests
from golfcore.ui.standings import markup
from golfcore.ui.standings.rivals_view import show_opponents
from golfcore.ui.text import showing_errors
from golfcore.wording import counted, number


def show(scope: Scope) -> None:
    who = scope.address.player
    ranking = scope.ranking()
    if who is None:
        me = scope.actor.player_id
        by_name = sorted(ranking, key=lambda row: (row.player_id != me, lookalike_key(row.player)))
        rows, pager = markup.page_of(by_name, scope.address)
        players = (player_link(scope, row.player_id, "You" if row.player_id == me else "") for row in rows)
        how = "For their form, bests, rating and record against each opponent."
        markup.show(heading("Choose a player", how), tag("div.cards.choices", players), pager)
        return
    markup.show(profile(scope, who))
    if any(row.player_id == who for row in ranking):
        _show_charts(scope, who)
    if events := events_played(scope, who):
        markup.show(events)
    markup.show(heading("Solitaire", "Their best score in each kind of ranked game, all time."))
    show_player_bests(scope.database, who)
    if scope.actor.is_admin:
        _offer_handicap(scope, who)


def _show_charts(scope: Scope, who: int) -> None:
    form_side, rating_side = st.columns(2, gap="medium")
    if next(row.average for row in scope.ranking() if row.player_id == who) is not None:
        with form_side:
            how = "Higher on the chart is better."
            markup.chart("Game by game", how, charts.form_chart(scope, who), 300, alt=about_form(scope, who))
    left, right = st.columns(2, gap="medium")
    with left:
        _show_spread(scope, who)
    with right:
        show_opponents(scope, who)
    with rating_side:  # drawn last, since it may have to wait for a replay
        _show_rating(scope, who)


def _show_rating(scope: Scope, who: int) -> None:
    with st.spinner("Working out the ratings"):
        rating = next((row for row in scope.ratings() if row.player_id == who), None)
    if rating is None:
        markup.show(heading("Rating", "None in this period. It needs a whole game against someone."))
        return
    title = f"Rating {rating.rating:.0f} ± {rating.margin:.0f}{', provisional' if rating.provisional else ''}"
    how = "From who finished ahead of whom. The band is the likely range."
    games = markup.button(rated_games(scope, who), counted(rating.games, "game"))
    markup.chart(title, how, charts.rating_chart(scope, who), 300, games, alt=f"{title}.")


def _show_spread(scope: Scope, who: int) -> None:
    holes = scope.hole_totals(who)
    word, strokes = scope.game.hole_word, holes.by_strokes()
    if not strokes:
        markup.show(heading("Spread of scores", "Only the totals of these games were kept."))
        return
    how = f"How many {word}s ended on each score, from {number(min(strokes))} to {number(max(strokes))}."
    markup.chart("Spread of scores", how, charts.spread_chart(strokes, who, word), 260)
    if pars := holes.by_par():
        markup.show(against_par(pars))
        counts = [(par, *(made[mark] for mark in AGAINST_PAR)) for par, made in pars.items()]
        markup.download(scope, "scores against par", ["Par of hole", *AGAINST_PAR.values()], lambda: counts)


def _offer_handicap(scope: Scope, who: int) -> None:
    kind = scope.game.kind
    handicap = load_handicaps(scope.database, kind).get(who, Handicap())
    with st.expander("Set their handicap"), st.form(f"handicap-{kind}-{who}", border=False):
        now = round(9 * handicap.per_hole) if handicap.by_hand else None
        label = f"Strokes taken off over nine {scope.game.hole_word}s. A league uses it from tomorrow."
        strokes = optional_number(label, now, "From their games", f"strokes-{kind}-{who}")
        if st.form_submit_button("Save the handicap"):
            with showing_errors():
                per_hole = None if strokes is None else strokes / 9
                set_handicap(scope.database, scope.actor, kind, who, per_hole)
                st.rerun()
