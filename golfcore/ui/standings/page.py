"""The standings page: which club, which game, which period, and then one tab."""

from datetime import date
from importlib import import_module

import streamlit as st

from golfcore.club.periods import ALL_TIME, Period
from golfcore.display.address import SOLITAIRE, TABS, VIEWS, Address, during, parse_address
from golfcore.display.scope import Scope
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
from golfcore.ui.standings import markup, solitaire_view
from golfcore.ui.standings.filters import pick_game, show_filters, span_of, with_known_players
from golfcore.ui.text import plain


def show(visit: Visit) -> None:
    with (unseen := st.container(key="standings-spoken")):
        markup.show(tag("h1", "Standings"))
    top = st.container(gap="xsmall")
    database = visit.database
    if st.query_params.get("club") == "demo":
        with top, st.spinner("Setting up the demo club"):
            database = open_demo()
    titles = {kind: game.title for kind, game in load_table_games(database).items()}
    titles[SOLITAIRE] = "Solitaire"
    address, problems = parse_address(st.query_params, titles)
    club, seasons, roster = load_club(database), load_seasons(database), load_players(database)
    played = _last_days(database, club, ALL_TIME)
    actor = NOBODY if address.club else visit.actor  # the other pages know only the real club
    unplayed = titles.keys() - played if actor.is_admin else set()
    with_void = {kind for kind in unplayed if count_games(database, Search(kind, among="void"))}

    def claim(kind: str) -> tuple[bool, bool, bool, date]:
        """A league that is on comes first, and Solitaire only in a club that has played nothing else."""
        has_league = any(each.league_of(kind) and each.period.holds(club.today()) for each in seasons)
        return kind in played, kind != SOLITAIRE, has_league, played.get(kind, date.min)

    kind = address.game or max(titles, key=claim)
    address = with_known_players(address.but(game=kind), roster, problems)
    span, view = span_of(address, seasons, played.get(kind, club.today()), problems), address.view or "merit"
    if (kind in played or address.season) and not (address.first_day or address.last_day):
        address = address.but(**during(span.season))  # so that it means the same once a new season has begun
    # With every game void there are no results, and an admin must still be able to find them.
    has_games = kind in played or view == "games"
    offered = {each: title for each, title in titles.items() if each in {kind, *played, *with_void}}

    with top:
        if address.club:
            warning = tag("span", tag("b", "Demo club."), " Every name and score here is made up.")
            markup.show(tag("div.demo", warning, tag("a.plain", "Back to your club", href="?")))
        with st.container(key="standings-bar", gap="xsmall"):
            with st.container(horizontal=True, gap="xsmall", key="standings-filters"):
                pick_game(address, offered, lambda: _last_days(database, club, span.period))
                if has_games or kind == SOLITAIRE:
                    show_filters(address, span, seasons, roster, club.today())
            if has_tabs := has_games and kind != SOLITAIRE:
                tabs = ((tab, address.to(views[0]), view in views) for tab, views in TABS.items())
                markup.show(markup.switch("Views", tabs, "tabs"))
        for tab, views in TABS.items():
            if has_tabs and view in views and len(views) > 1:
                choices = ((VIEWS[each], address.to(each), each == view) for each in views)
                markup.show(markup.switch(tab, choices, "switch.views"))
        for problem in problems:
            st.warning(plain(problem))

    def follow_links(whole: Address) -> None:
        spoken = f"{titles[kind]}, {span.title}" + ("" if kind == SOLITAIRE else f", {VIEWS[view]}")
        # A link that makes no sense is left as it came, beside the warning that quotes it.
        asked = None if problems else st.query_params.to_dict()
        with unseen:
            props = {"address": whole.href(), "asked": asked, "spoken": spoken}
            mount("standings/links.js", props, key="standings-follow")

    if kind == SOLITAIRE:
        name = roster[address.player].name if address.player else ""
        follow_links(solitaire_view.show(database, club, span, address, name))
        return
    follow_links(address)
    if not has_games:
        _show_welcome(address, titles[kind], is_admin=actor.is_admin, has_void=kind in with_void)
        return
    with st.spinner("Reading the results"):
        ledger = load_ledger(database, kind)
    scope = Scope(database, ledger, span, address, Address.href, give_way, actor)
    if scope.results.empty and view != "games" and not (view == "player" and address.player):
        all_time = markup.button(scope.link(view, **during(None)), "See all time")
        text = f"{span.title} has no finished game of {titles[kind]}."
        markup.show_empty("Nothing in this period", text, all_time)
    else:
        # Each of VIEWS has a module in this folder, such as merit_view.py.
        import_module(f"golfcore.ui.standings.{view}_view").show(scope)


def _last_days(database: Database, club: Club, period: Period) -> dict[str, date]:
    solitaire = last_day_ranked(database, club, period)
    return last_days_played(database, period) | ({SOLITAIRE: solitaire} if solitaire else {})


def _show_welcome(address: Address, title: str, *, is_admin: bool, has_void: bool) -> None:
    markup.show_empty(
        f"No {title} results yet",
        "Finish a game and the table, ratings, rivalries and records start here.",
        tag("a.button.primary", "Score a game", href="score"),
        markup.button(Address(club="demo", game=address.game).href(), "Look round a demo club"),
    )
    if is_admin:
        more = {"Start a league": "club?section=Seasons", "Import old scores": "club?section=Import"}
        if has_void:
            more["Find a void game"] = address.to("games", only="void", **during(None)).href()
        markup.show(tag("div.buttons", (tag("a.plain", text, href=href) for text, href in more.items())))
