"""The Events page: those that are on, a new one and past ones, or one event."""

from collections.abc import Callable
from dataclasses import replace

import streamlit as st

from golfcore.club.events import EventSetup
from golfcore.paths import page_file
from golfcore.server.events import EVENT_CHANNEL, event_summary
from golfcore.server.messages import Json
from golfcore.server.visit import Visit
from golfcore.store.club import access
from golfcore.store.club.own_games import load_table_games
from golfcore.store.events import running
from golfcore.store.events.saved_events import Event, event_codes, load_event
from golfcore.store.events.sittings import undo_early_end
from golfcore.tags import tag
from golfcore.ui.asking import ask
from golfcore.ui.component import mount
from golfcore.ui.editing import first_shown, saving, start_again
from golfcore.ui.events.setup_form import ask_setup
from golfcore.ui.html import show_part
from golfcore.ui.me import show_my_table
from golfcore.ui.sharing import origin, show_link
from golfcore.ui.text import plain, showing_errors
from golfcore.wording import listed

_A_PAGE = 10


def label_of(view: Json) -> str:
    winners = listed([row["name"] for row in view["board"] if row["rank"] == 1])
    standing = {"check-in": "checking in", "over": f"won by {winners}" if winners else "no result"}
    under_way = f"game {view['sitting']} of {view['sittings']}"
    return f"{view['name']}: {standing.get(view['stage'], under_way)} · {view['day']}"


def show_events(visit: Visit) -> None:
    codes = event_codes(visit.database)
    with st.container(width=640):
        st.title("Events")
        show_my_table(visit)
        links = st.container()
        pages = -(-len(codes) // _A_PAGE)
        page = st.pagination(pages) if pages > 1 else 1
        views = [event_summary(visit.database, code) for code in codes[(page - 1) * _A_PAGE : page * _A_PAGE]]
        with links:
            show_part(tag("a.going", label_of(view), href=f"events?event={view['code']}") for view in views)
        _show_new(visit, load_event(visit.database, codes[0]).setup if codes else None)


def _show_new(visit: Visit, last: EventSetup | None) -> None:
    st.subheader("A new event")
    # Named before the tap, so that a second tap makes no second event.
    code = st.session_state.setdefault("new-event", access.random_code(10))
    games = load_table_games(visit.database)
    # An own game may have been changed or removed since.
    again = replace(last, definition=games[last.kind].definition) if last and last.kind in games else None
    pressed = again and st.button(f"Same as last time: {plain(again.name)}", width="stretch")
    setup = ask_setup(visit, last or EventSetup("Club night", next(iter(games))), code)
    if st.button("Open check-in", type="primary", width="stretch") or pressed:
        with showing_errors():
            chosen = again if pressed and again else setup
            st.query_params["event"] = running.create_event(visit.database, visit.actor, chosen, code)
            del st.session_state["new-event"]
            st.rerun()


def show_event(visit: Visit, code: str) -> None:
    event = load_event(visit.database, code)
    styles = ["events/controls.css", "events/podium.css", "events/page.css"]
    opening = EVENT_CHANNEL.opening(visit, code)
    mount("events/page.js", {"opening": opening}, key=f"event-{code}", styles=styles)
    with st.container(key="game-panels"):
        with st.container(), showing_errors():
            if event.can_undo_end and st.button("Undo the early end, and play on"):
                undo_early_end(visit.database, visit.actor, code)
                start_again(code)
                st.rerun()
        if not event.is_over:
            with st.expander("Let players check themselves in"):
                invite = visit.has_roles and access.current_invite(visit.database, visit.actor)
                query = f"event={code}&invite={invite}" if invite else f"event={code}"
                show_link(f"{origin()}/pocket?{query}", alt="QR code of this event")
        if visit.actor.is_admin or not event.is_over:
            with st.expander("Set-up"):
                _show_setup(visit, event)
        st.page_link(page_file("leaderboard"), label="On the big screen", icon=":material/tv:")


def _show_setup(visit: Visit, event: Event) -> None:
    code, begun = event.code, event.begun
    shown, key = first_shown(code, event.setup)
    typed = ask_setup(visit, shown, key, drawn=bool(event.sittings))

    def save() -> None:
        with saving(code, shown) as seen:
            running.change_event(visit.database, visit.actor, code, typed, seen)

    def end() -> None:
        now = load_event(visit.database, code).setup
        running.change_event(visit.database, visit.actor, code, _ending_at(now, begun), now)
        start_again(code)

    def call_off() -> None:
        running.remove_event(visit.database, visit.actor, code)
        st.query_params.clear()

    def ask_to_end(act: Callable[[], None]) -> None:
        drawn = f"The draw for game {begun + 1} is taken back. " if len(event.sittings) > begun else ""
        detail = f"{drawn}The leaders win, and no more games are played. You can undo this tonight."
        ask(f"End it after game {begun}?", detail, yes="End it", no="Play on", act=act)

    if st.button("Save the set-up", type="primary"):
        if typed.sittings == begun < min(shown.sittings, event.setup.sittings):
            ask_to_end(save)
        else:
            with showing_errors():
                save()
                st.rerun()
    if 0 < begun < event.setup.sittings and st.button(f"End it after game {begun}"):
        ask_to_end(end)
    if not begun and st.button("Call it off"):
        ask("Call this event off?", "Its check-in is lost.", yes="Call it off", act=call_off)


def _ending_at(setup: EventSetup, sitting: int) -> EventSetup:
    ended = replace(setup, sittings=sitting, best_of=setup.best_of and min(setup.best_of, sitting))
    return ended if (setup.cut_after or 0) < sitting else replace(ended, cut_after=None, cut_to=None)
