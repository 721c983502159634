"""The top of Home: tonight's event, the games to carry on with, and the daily deal."""

from contextlib import AbstractContextManager
from datetime import timedelta
from urllib.parse import urlencode

import streamlit as st
from markupsafe import Markup

from golfcore.clock import day_label
from golfcore.paths import page_file
from golfcore.server.practice import resume as practice
from golfcore.server.score import resume as score
from golfcore.server.solitaire import resume as solitaire
from golfcore.server.solitaire.daily import TodaysDaily, todays_daily
from golfcore.server.visit import Visit
from golfcore.store.club.seasons import load_seasons
from golfcore.store.events.league_nights import open_league_night
from golfcore.store.events.saved_events import load_event
from golfcore.store.solitaire.saved_games import recent_games
from golfcore.tags import Content, tag
from golfcore.ui.events import page as events
from golfcore.ui.html import show_html
from golfcore.ui.me import show_my_table
from golfcore.ui.text import plain, showing_errors
from golfcore.wording import counted

_MOST_IN_SIGHT = 4


def show(visit: Visit) -> AbstractContextManager[object]:
    """For a member. Returns the room that is left for the player's own results."""
    now = st.container(gap="xsmall")
    heading = now.container()
    with now:
        tonights = show_my_table(visit)
    daily, latest = todays_daily(visit), events.latest_view(visit)
    is_running = latest is not None and latest["stage"] != "over"
    going = {
        "events": [(events.label_of(latest), {"event": latest["code"]})]
        if latest and is_running and not tonights
        else [],
        "score": score.resumable(visit, but_events=True),
        "solitaire": [each for each in solitaire.resumable(visit) if each[1] != daily.query],
        "practice": practice.resumable(visit),
    }
    links = [_link(page, query, label, "going") for page, each in going.items() for label, query in each]
    with heading:
        show_html(tag("div.home", tag("h2", "On now" if tonights or links else "Tee off")))
    with now:
        mine = st.container()
        _show_next_nights(visit, tonights)
        show_html(tag("div.home.now", _folded(links), _starts(is_running)))
    show_html(tag("div.home.now", _daily(daily), _guided_hole(visit)))
    return mine


def show_for_visitor(visit: Visit) -> None:
    going = {"solitaire": solitaire.resumable(visit), "practice": practice.resumable(visit)}
    links = [_link(page, query, label, "going") for page, each in going.items() for label, query in each]
    starts = (
        _link("solitaire", {}, "Play Solitaire", "start.primary"),
        _link("club", {}, "Sign in as admin", "start"),
    )
    with st.container(gap="xsmall"):
        st.info(plain(visit.way_in))
        show_html(tag("div.home.now", _folded(links), tag("div.starts", starts), _guided_hole(visit)))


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
        show_html(tag("div.home", tag("p.next-night", when, tag("span", which))))
        if day == today and st.button(
            "Open check-in", key=f"night-{season.id}", type="primary", width="stretch"
        ):
            with showing_errors():
                code = open_league_night(visit.database, visit.actor, season)
                st.switch_page(page_file("events"), query_params={"event": code})


def _link(page: str, query: dict[str, str], content: Content, kind: str) -> Markup:
    return tag(f"a.{kind}", content, href=f"{page}?{urlencode(query)}" if query else page)


def _folded(links: list[Markup]) -> Content:
    if len(links) <= _MOST_IN_SIGHT + 1:
        return links
    rest = links[_MOST_IN_SIGHT:]
    return links[:_MOST_IN_SIGHT], tag("details", tag("summary", f"{len(rest)} more"), tag("div.now", rest))


def _starts(is_running: bool) -> Markup:
    night = ("leaderboard", "Big screen") if is_running else ("events", "Run a club night")
    return tag(
        "div.starts",
        _link("score", {}, "Keep score", "start.primary"),
        _link(night[0], {}, night[1], "start"),
    )


def _daily(daily: TodaysDaily) -> Markup:
    state = "Carry on" if daily.in_play else "Play it" if daily.points is None else f"{daily.points:,} points"
    streak = f"{counted(daily.streak, 'day')} in a row" if daily.streak else "One hole, the same for everyone"
    fan = tag(
        "span.fan", (tag("i", card, tag("span", card[-1])) for card in ("7♠", "8♥", "9♣")), aria_hidden="true"
    )
    words = tag("span.label", "Today’s Solitaire"), tag("b", state), tag("span", streak)
    return _link("solitaire", daily.query, (words, fan), "daily")


def _guided_hole(visit: Visit) -> Markup | None:
    """The daily allows one attempt, so a device that has never played is offered the rules first."""
    if recent_games(visit.database, visit.actor, 1):
        return None
    return _link("solitaire", {"guide": "1"}, "New to it? Learn it in one hole", "going")
