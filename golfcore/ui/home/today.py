"""The top of Home: what is on, the daily deal and a new club's first steps."""

from contextlib import AbstractContextManager
from datetime import timedelta
from urllib.parse import urlencode

import streamlit as st
from markupsafe import Markup

from golfcore.clock import day_label
from golfcore.paths import page_file
from golfcore.server import resume
from golfcore.server.events import event_summary
from golfcore.server.solitaire.daily import TodaysDaily, todays_daily
from golfcore.server.visit import Visit
from golfcore.store.club.seasons import load_seasons
from golfcore.store.events.league_nights import open_league_night
from golfcore.store.events.saved_events import event_codes, load_event
from golfcore.store.solitaire.saved_games import recent_games
from golfcore.tags import tag
from golfcore.ui.events.page import label_of
from golfcore.ui.html import show_part
from golfcore.ui.me import show_my_table
from golfcore.ui.play import solitaire_tile
from golfcore.ui.text import plain, showing_errors
from golfcore.wording import counted

_MOST_IN_SIGHT = 4


def show(visit: Visit) -> AbstractContextManager[object]:
    """For a member. Returns the room that is left for the player's own results."""
    now = st.container(gap="xsmall")
    heading = now.container()
    with now:
        tonights = show_my_table(visit)
    daily, codes = todays_daily(visit), event_codes(visit.database)
    latest = event_summary(visit.database, codes[0]) if codes else None
    is_running = latest is not None and latest["stage"] != "over"
    event = {latest["code"]: label_of(latest)} if latest and is_running and not tonights else {}
    solitaire = resume.solitaire(visit)
    solitaire.pop(daily.query.get("game", ""), None)  # it has a tile of its own
    tables = resume.table_games(visit, but_events=True)
    links = _to_carry_on(events=event, score=tables, solitaire=solitaire, practice=resume.practice(visit))
    with heading:
        show_part(tag("h2", "On now" if tonights or links else "Tee off"))
    with now:
        mine = st.container()
        _show_next_nights(visit, tonights)
        page, night = ("leaderboard", "Big screen") if is_running else ("events", "Run a club night")
        starts = tag("a.button.primary", "Keep score", href="score"), tag("a.button", night, href=page)
        show_part(links, tag("div.pair", starts))
    show_part(_daily(daily), _guided_hole(visit))
    return mine


def show_for_visitor(visit: Visit) -> AbstractContextManager[object]:
    links = _to_carry_on(solitaire=resume.solitaire(visit), practice=resume.practice(visit))
    play = tag("a.button.primary", "Play Solitaire", href="solitaire")
    starts = tag("div.pair", play, tag("a.button", "Sign in as admin", href="club"))
    with st.container(gap="xsmall"):
        st.info(plain(visit.way_in))
        show_part(links, starts, _guided_hole(visit))
    return st.container()


def show_first_steps(visit: Visit) -> None:
    steps = [
        ("practice", "Learn a game", "A few minutes against bots."),
        ("score", "Score your first game", "Every hand is checked, and the standings begin."),
    ]
    if visit.actor.is_admin:
        steps.append(("club?section=Seasons", "Start a league", "Points for each night, and one champion."))
        steps.append(("club?section=Import", "Import old scores", "From the club’s own spreadsheets."))
    else:
        steps.append(("standings?club=demo", "Look round a demo club", "Made-up players, two seasons."))
    tiles = (
        tag("a.tile", tag("span.label", f"Step {number}"), tag("b", title), tag("span", line), href=href)
        for number, (href, title, line) in enumerate(steps, start=1)
    )
    show_part(tag("h2", "First steps"), tag("div.cards", tiles))


def _show_next_nights(visit: Visit, tonights: str | None) -> None:
    """Each league's next night. On the day, a member opens its event with one tap."""
    today = visit.club.today()
    on_show = tonights and load_event(visit.database, tonights).setup.kind
    for season in reversed(load_seasons(visit.database)):
        if season.league is None:
            continue
        nights = season.planned_nights()
        # Once tonight's event is open it is on show above, and the next night is a later one.
        first = today + timedelta(days=1) if on_show == season.league.kind else today
        day = next((night for night in nights if night >= first), None)
        if day is None:
            continue
        which = f"{season.name}, night {nights.index(day) + 1} of {len(nights)}"
        when = tag("b", "Tonight" if day == today else f"Next night: {day_label(day)}")
        show_part(tag("p.next-night", when, tag("span", which)))
        if day == today and st.button("Open check-in", f"night-{season.id}", type="primary", width="stretch"):
            with showing_errors():
                code = open_league_night(visit.database, visit.actor, season)
                st.switch_page(page_file("events"), query_params={"event": code})


def _to_carry_on(**going: dict[str, str]) -> list[Markup]:
    """From each page's labels, by code. A long list is folded."""
    links = []
    for page, labels in going.items():
        start = "events?event=" if page == "events" else f"{page}?game="
        links += [tag("a.going", label, href=start + code) for code, label in labels.items()]
    if len(rest := links[_MOST_IN_SIGHT:]) > 1:
        links[_MOST_IN_SIGHT:] = [tag("details", tag("summary", f"{len(rest)} more"), tag("div.home", rest))]
    return links


def _daily(daily: TodaysDaily) -> Markup:
    state = "Carry on" if daily.in_play else "Play it" if daily.points is None else f"{daily.points:,} points"
    streak = f"{counted(daily.streak, 'day')} in a row" if daily.streak else "One hole, the same for everyone"
    return solitaire_tile("Today’s Solitaire", state, streak, urlencode(daily.query))


def _guided_hole(visit: Visit) -> Markup | None:
    """The daily allows one attempt, so a device that has never played is offered the rules first."""
    if recent_games(visit.database, visit.actor, 1):
        return None
    return tag("a.going", "New to Solitaire? Learn it in one hole", href="solitaire?guide=1")
