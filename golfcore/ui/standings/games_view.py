"""The game history: a search, and each game's scorecard a tap away."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import streamlit as st
from markupsafe import Markup

from golfcore.club.handicaps import Handicap
from golfcore.club.merit import merit, merit_label
from golfcore.club.standings import counting_games
from golfcore.display.address import MOST_SEARCH, ONLY
from golfcore.display.pieces import heading
from golfcore.display.scope import Scope
from golfcore.display.scorecard import scorecard_html
from golfcore.display.standings import game_list
from golfcore.games.scorekeeping.tally import Tally
from golfcore.store.scorecards.games import StoredGame
from golfcore.store.scorecards.search import Search, count_games, find_games, found_results
from golfcore.store.standings.handicaps import load_handicaps
from golfcore.tags import tag
from golfcore.ui.standings import markup
from golfcore.ui.standings.filters import bound, pick
from golfcore.wording import counted

_GAMES_A_PAGE = 12
_EVERY_GAME = ""


def show(scope: Scope) -> None:
    address = scope.address
    if address.game_id:
        _show_one(scope, address.game_id)
        return
    choices = _choices(scope)
    only = address.only if address.only in choices else _EVERY_GAME
    if address.only == "void" and not scope.actor.is_admin:
        st.info("Only an admin can list void games. Enter the passphrase on the Club page.")
    _show_search(scope, choices, only)
    search = _search(scope, only)
    # Making a live game void changes no result, and so does not renew what is remembered.
    find = partial(_find, scope, search)
    asked = address, scope.ledger.club.revision
    count, found, pager = find() if only == "void" else scope.remember(asked, find)
    who = " against ".join(scope.name(who) for who in (search.player_id, search.opponent_id) if who)
    how = " · ".join(filter(None, [who, ONLY.get(only), scope.span.title]))
    clear = markup.button(scope.link("games", player=None), "Clear", "Clear the search")
    is_narrowed = who or search.text or only != _EVERY_GAME
    top = heading(counted(count, "game") if count else "No games found", how, clear if is_narrowed else None)
    markup.show(top, game_list(scope, found, partial(_body, scope), unfolded=int(count == 1)), pager)
    if found and only != "void":
        holes = f"{scope.game.hole_word.title()}s"
        header = "Date", "Game", "Course", "Player", "Place", holes, "Total", "To par", "Merit"
        markup.download(scope, "results", header, lambda: _rows(scope, search))


def _find(scope: Scope, search: Search) -> tuple[int, list[StoredGame], Markup]:
    count = count_games(scope.database, search)
    start, pager = markup.pager(scope.address, count, _GAMES_A_PAGE)
    return count, find_games(scope.database, search, _GAMES_A_PAGE, start), pager


def _choices(scope: Scope) -> dict[str, str]:
    keys = ["wins", "merit", "handicap"] if scope.address.player else []
    keys += [each.key for each in scope.game.stats.filters]
    keys += ["void"] if scope.actor.is_admin else []
    return {_EVERY_GAME: "All games"} | {key: ONLY[key] for key in keys}


def _show_search(scope: Scope, choices: dict[str, str], only: str) -> None:
    here = scope.address.but(page=None)
    with st.container(horizontal=True, wrap=False, gap="xsmall"):
        st.text_input(
            "Search games",
            placeholder="Name, date, course" if scope.game.has_par else "Name or date",
            max_chars=MOST_SEARCH,
            icon=":material/search:",
            label_visibility="collapsed",
            **bound("search", here.text or "", lambda text: here.but(text=text.strip())),
        )
        pick("Which games", choices, only, lambda key: here.but(only=key, versus=None))


def _search(scope: Scope, only: str) -> Search:
    address = scope.address
    search = Search(scope.game.kind, scope.span.period, address.player, "finished", text=address.text or "")
    if only == "merit":
        theirs = scope.results[scope.results["player_id"] == address.player]
        counting = counting_games(theirs, scope.ledger.club.merit_games)
        return replace(search, game_ids=tuple(counting["game_id"].tolist()))
    if only == "handicap":
        handicap = load_handicaps(scope.database, scope.game.kind).get(address.player or 0, Handicap())
        return replace(search, game_ids=handicap.game_ids)
    if only == _EVERY_GAME:
        return replace(search, opponent_id=address.player and address.versus)
    return replace(search, among="void") if only == "void" else replace(search, having=only)


def _show_one(scope: Scope, game_id: int) -> None:
    every = markup.button(scope.link("games"), "All games")
    if found := find_games(scope.database, Search(scope.game.kind, among="finished", game_ids=(game_id,)), 1):
        markup.show(game_list(scope, found, partial(_body, scope), unfolded=1), tag("div.buttons", every))
    else:
        text = "It has been reopened or made void, or the link is another club's."
        markup.show_empty("That game is not in the standings", text, every)


def _body(scope: Scope, game: StoredGame, card: Tally) -> Markup:
    places = [player.place for player in card.players if player.place]
    points = [merit_label(merit(each.place, places)) if each.place else "no place" for each in card.players]
    named = zip(game.record.seats, points, strict=True)
    earned = Markup(", ").join(tag("bdi", seat.name) + f" {figure}" for seat, figure in named)
    words = tag("p.how", "A void game counts for nothing." if game.void else ("Points: ", earned, "."))
    if game.record.friendly or (scope.league and not game.void):
        words = Markup()  # a friendly's scorecard says what it is, and a league's points are for the night
    action = markup.button(f"score?game={game.code}", "Open or correct") if scope.actor.is_member else None
    return scorecard_html(game.record, card) + tag("div.top", words, action)


def _rows(scope: Scope, search: Search) -> Iterator[tuple[object, ...]]:
    for *row, earned in found_results(scope.database, search):
        yield *row, earned and round(earned, 2)
