"""The standings page: which club, which game, which period, and then one tab."""

from dataclasses import replace
from datetime import date

import streamlit as st
from markupsafe import Markup

from golfcore.club.periods import ALL_TIME, Period
from golfcore.display.address import ALL, SOLITAIRE, TABS, VIEWS, Address, naming, parse_address
from golfcore.display.scope import Scope
from golfcore.publish.page import club_page
from golfcore.server.assets import static_text
from golfcore.server.lanes import give_way
from golfcore.server.visit import Visit
from golfcore.store.club.own_games import load_table_games
from golfcore.store.club.roles import NOBODY
from golfcore.store.club.roster import load_players
from golfcore.store.club.seasons import load_seasons
from golfcore.store.club.settings import Club, load_club
from golfcore.store.db.database import Database
from golfcore.store.demo import open_demo
from golfcore.store.scorecards.search import Search, count_games
from golfcore.store.solitaire.scoreboards import last_day_ranked
from golfcore.store.standings.ledger import last_days_played, load_ledger
from golfcore.tags import tag
from golfcore.ui.component import mount
from golfcore.ui.downloads import download_button
from golfcore.ui.html import show_styles
from golfcore.ui.standings import (
    explore_view,
    games_view,
    markup,
    player_view,
    ratings_view,
    records_view,
    rivals_view,
    solitaire_view,
    table_view,
)
from golfcore.ui.standings.filters import pick_game, show_filters, span_of, with_known_players
from golfcore.ui.standings.markup import link
from golfcore.ui.text import plain

_VIEWS = {
    "merit": table_view,
    "ratings": ratings_view,
    "rivals": rivals_view,
    "records": records_view,
    "games": games_view,
    "player": player_view,
    "explore": explore_view,
}


def show(visit: Visit) -> None:
    show_styles(static_text("standings/frame.css") + static_text("standings/views.css"))
    top = st.container(key="standings-top", gap="xsmall")
    database = visit.database
    if st.query_params.get("club") == "demo":
        with top, st.spinner("Setting up the demo club"):
            database = open_demo()
    titles = {kind: game.title for kind, game in load_table_games(database).items()} | {
        SOLITAIRE: "Solitaire"
    }
    address, problems = parse_address(st.query_params, titles)
    club, seasons, roster = load_club(database), load_seasons(database), load_players(database)
    played = _last_days(database, club, ALL_TIME)
    actor = NOBODY if address.club else visit.actor  # the other pages know only the real club

    def has_played(kind: str) -> bool:
        return kind in played or (actor.is_admin and count_games(database, Search(kind, void=True)) > 0)

    def claim(kind: str) -> tuple[bool, bool, bool, date]:
        """A league that is on comes first, and Solitaire only in a club that has played nothing else."""
        has_league = any(each.league_of(kind) and each.period.holds(club.today()) for each in seasons)
        return kind in played, kind != SOLITAIRE, has_league, played.get(kind, date.min)

    kind = address.game or max(titles, key=claim)
    address = with_known_players(replace(address, game=kind), roster, problems)
    span, view = span_of(address, seasons, played.get(kind, club.today()), problems), address.view or "merit"
    if kind in played or address.season:
        address = naming(span, address)
    # With every game void there are no results, and an admin must still be able to find them.
    has_games = kind in played or view == "games"

    with top:
        markup.show(_header(address))
        with st.container(key="standings-bar", gap="xsmall"):
            in_season = _last_days(database, club, span.period) if span.season else played
            offered = {each: title for each, title in titles.items() if each == kind or has_played(each)}
            with st.container(horizontal=True, gap="xsmall", key="standings-filters"):
                pick_game(address, offered, in_season)
                if has_games or kind == SOLITAIRE:
                    show_filters(address, span, seasons, roster, club.today())
            if has_games and kind != SOLITAIRE:
                markup.show(_tabs(address, view))
        if has_games and kind != SOLITAIRE and (views := _views_of_tab(address, view)):
            markup.show(views)
        for problem in problems:
            st.warning(plain(problem))
    links = st.container(key="standings-links")

    def follow_links(whole: Address) -> None:
        spoken = f"{titles[kind]}, {span.title}" + ("" if kind == SOLITAIRE else f", {VIEWS[view]}")
        # A link that makes no sense is left as it came, beside the warning that quotes it.
        asked = None if problems else st.query_params.to_dict()
        with links:
            props = {"address": whole.href(), "asked": asked, "spoken": spoken}
            mount("standings/links.js", props, key="standings-follow")

    if kind == SOLITAIRE:
        name = roster[address.player].name if address.player else ""
        follow_links(solitaire_view.show(database, club, span, address, name))
        return
    follow_links(address)
    if has_games:
        with st.spinner("Reading the results"):
            ledger = load_ledger(database, kind)
        _show_tab(Scope(database, ledger, span, address, Address.href, give_way, actor), view)
    else:
        _show_welcome(database, address, kind, titles[kind], is_admin=actor.is_admin)


def _last_days(database: Database, club: Club, period: Period) -> dict[str, date]:
    solitaire = last_day_ranked(database, club, period)
    return last_days_played(database, period) | ({SOLITAIRE: solitaire} if solitaire else {})


def _header(address: Address) -> Markup:
    warning = tag("span", tag("b", "Demo club."), " Every name and score here is made up.")
    demo = tag("div.demo", warning, link(Address(), "Back to your club")) if address.club else ""
    return tag("h1", "Standings") + demo


def _tabs(address: Address, view: str) -> Markup:
    tabs = ((tab, replace(address.filters(), view=views[0]), view in views) for tab, views in TABS.items())
    return markup.switch("Views", tabs, "tabs")


def _views_of_tab(address: Address, view: str) -> Markup | None:
    tab = next(tab for tab, views in TABS.items() if view in views)
    views = [(VIEWS[each], replace(address.filters(), view=each), each == view) for each in TABS[tab]]
    return markup.switch(tab, views, "switch.views") if len(views) > 1 else None


def _show_tab(scope: Scope, view: str) -> None:
    if scope.results.empty and view != "games" and not (view == "player" and scope.address.player):
        all_time = link(
            scope.link(view, season=ALL, first_day=None, last_day=None), "See all time", kind="button"
        )
        text = f"{scope.span.title} has no finished game of {scope.game.title}."
        markup.show(markup.empty("Nothing in this period", text, all_time))
    else:
        _VIEWS[view].show(scope)
        if view == "merit":
            _offer_page(scope)


def _offer_page(scope: Scope) -> None:
    """The page is made only when the button is pressed."""
    database, span = scope.database, scope.span
    download_button(
        "Publish as one web page",
        lambda: club_page(database, span),
        f"{'demo-' if scope.address.club else ''}club-{scope.ledger.club.today()}.html",
        "text/html",
        key="standings-publish",
    )


def _show_welcome(database: Database, address: Address, kind: str, title: str, *, is_admin: bool) -> None:
    buttons = [
        tag("a.button.primary", "Score a game", href="score"),
        link(Address(club="demo", game=address.game), "Look round a demo club", kind="button"),
    ]
    text = "Finish a game and the table, ratings, rivalries and records start here."
    markup.show(markup.empty(f"No {title} results yet", text, *buttons))
    if is_admin:
        more = tag("a", "Start a league", href="club?section=Seasons")
        more += tag("a", "Import old scores", href="club?section=Import")
        if count_games(database, Search(kind, void=True)):
            more += link(Address(game=kind, season=ALL, view="games", only="void"), "Find a void game")
        markup.show(tag("div.buttons.quiet", more))
