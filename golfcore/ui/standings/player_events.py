"""A player's handicap, and the events that they have played in."""

import streamlit as st

from golfcore.club.handicaps import Handicap
from golfcore.display.address import ALL
from golfcore.display.pieces import heading, listing
from golfcore.display.scope import Scope
from golfcore.server.events import event_view
from golfcore.store.events.saved_events import event_codes
from golfcore.store.standings.handicaps import load_handicaps, set_handicap
from golfcore.tags import tag
from golfcore.ui.asking import optional_number
from golfcore.ui.standings import markup
from golfcore.ui.text import showing_errors
from golfcore.ui.visit import current_visit
from golfcore.wording import counted

_MOST_EVENTS = 10


def show_handicap(scope: Scope, who: int) -> None:
    kind, word = scope.game.kind, scope.game.hole_word
    handicap = load_handicaps(scope.database, kind).get(who, Handicap())
    how = handicap.in_words(word) + (", as an admin has set." if handicap.by_hand else ".")
    behind = scope.link("games", only="handicap", season=ALL, first_day=None, last_day=None)
    games = (
        markup.link(behind, counted(len(handicap.game_ids), "game"), kind="button")
        if handicap.game_ids
        else None
    )
    markup.show(tag("div.top", tag("div", heading("Handicap", how)), games))
    if scope.is_admin:
        with st.expander("Set it by hand"), st.form(f"handicap-{kind}-{who}", border=False), showing_errors():
            now = round(9 * handicap.per_hole) if handicap.by_hand else None
            strokes = optional_number(
                f"Strokes got over nine {word}s", now, "From their games", f"strokes-{kind}-{who}"
            )
            if st.form_submit_button("Save the handicap"):
                set_handicap(
                    scope.database, current_visit().actor, kind, who, None if strokes is None else strokes / 9
                )
                st.rerun()


def show_events(scope: Scope, who: int) -> None:
    rows = []
    for view in (
        event_view(scope.database, code) for code in event_codes(scope.database, who)[:_MOST_EVENTS]
    ):
        place = next((row["place"] for row in view["board"] if row["id"] == who), None)
        if view["stage"] == "over" and place:
            # The Events page knows only the real club.
            name = (
                view["name"]
                if scope.address.club
                else tag("a", view["name"], href=f"events?event={view['code']}")
            )
            rows.append(([name, view["day"], f"{place} of {len(view['board'])}"], place in ("1", "T1")))
    if rows:
        markup.show(
            heading("Events"),
            listing("Events", {"Event": "who", "Day": "", "Place": "main"}, rows),
        )
