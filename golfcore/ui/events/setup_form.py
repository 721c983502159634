"""The one form that sets an event up, or changes it."""

from typing import Any

import streamlit as st

from golfcore.club.events import LARGEST_TABLE, MOST_SITTINGS, EventSetup
from golfcore.games.scorekeeping.entries import MOST_AMOUNT
from golfcore.server.visit import Visit
from golfcore.store.club.courses import load_courses
from golfcore.store.club.own_games import load_table_games
from golfcore.ui.asking import choose, optional_number
from golfcore.ui.text import plain

_NO_COURSE = "Choose the par hole by hole"


def ask_setup(visit: Visit, last: EventSetup, key: str, *, drawn: bool = False) -> EventSetup:
    """Every field starts as in `last`. Once it is `drawn`, what is played is settled."""

    def keyed(name: str, *, fixed: bool = False) -> dict[str, Any]:
        # A new key, so that a locked field does not go on showing an edit that the draw came before.
        is_locked = fixed and drawn
        return {"key": f"{key}-{name}-{is_locked}", "disabled": is_locked}

    if drawn:
        st.caption("The tables are drawn, so the game, its length, house rules and handicaps are fixed.")
    name = st.text_input("Name", last.name, **keyed("name"))
    with st.container(horizontal=True):
        games = load_table_games(visit.database)
        titles = {kind: game.title for kind, game in games.items()}
        kind = choose("Game", titles, last.kind, filter_mode=None, **keyed("kind", fixed=True))
        game, courses, course, holes = games[kind], load_courses(visit.database), None, last.holes
        if game.has_par:
            choices = {name: name for name in [*courses, _NO_COURSE]}
            usual = last.course or (_NO_COURSE if last.kind == kind else None)
            course = choose("Course", choices, usual, **keyed("course", fixed=True))
        if not (pars := courses.get(course or "", [])):
            label = f"{game.hole_word.title()}s"
            holes = st.number_input(label, 1, value=last.holes, **keyed("holes", fixed=True))
    with st.container(horizontal=True, wrap=False):
        sittings = st.number_input("Games", 1, MOST_SITTINGS, last.sittings, **keyed("sittings"))
        table_size = st.number_input("Table size", 2, LARGEST_TABLE, last.table_size, **keyed("size"))
    net = st.toggle("Net, with handicaps", last.net, **keyed("net", fixed=True))
    by_merit, ties = last.decided_by == "merit", last.last_sitting_breaks_ties
    unusual = last.rules or last.best_of or last.cut_to or by_merit
    with st.expander("More options", expanded=bool(unusual)):
        rules = []
        for rule in game.house_rules:
            before = rule.among(last.rules)
            label = rule.label.removesuffix(str(rule.amount))
            words = plain(label + "…" if rule.amount else label)
            if not st.checkbox(words, bool(before), **keyed(rule.key, fixed=True)):
                continue
            if usual_amount := (before or rule).amount:
                options = keyed(f"{rule.key}-amount", fixed=True)
                options["label_visibility"] = "collapsed"
                rule = rule.with_amount(st.number_input(label, 1, MOST_AMOUNT, usual_amount, **options))
            rules.append(rule.key)
        by_merit = st.checkbox("Decide by points for places, not strokes", by_merit, **keyed("merit"))
        ties = st.checkbox("The better last game breaks a tie", ties, **keyed("ties"))
        best_of = optional_number("Games that count", last.best_of, "All", f"{key}-best")
        cut_after = optional_number("Cut after game", last.cut_after, "No cut", f"{key}-cut")
        cut_to = optional_number("Players who make the cut", last.cut_to, "All", f"{key}-kept")
    return EventSetup(
        name=name,
        kind=kind,
        holes=len(pars) or holes,
        sittings=sittings,
        table_size=table_size,
        net=net,
        course=course if pars else None,
        pars=pars,
        rules=rules,
        decided_by="merit" if by_merit else "strokes",
        best_of=best_of,
        last_sitting_breaks_ties=ties,
        cut_after=cut_after,
        cut_to=cut_to,
        definition=game.definition,
    )
