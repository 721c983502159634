"""One game's part of the page, made of the sections that Standings shows."""

from collections.abc import Iterator

import pandas as pd
from markupsafe import Markup

from golfcore.display.charts import race_lines
from golfcore.display.pieces import Listing, note
from golfcore.display.player_lists import handicap_list, ratings_list, table_list
from golfcore.display.scope import Scope
from golfcore.display.scorecard import scorecard_html
from golfcore.display.standings import about_race, game_list, honours, leader_banner, record_cards
from golfcore.games.scorekeeping.tally import Tally
from golfcore.publish.parts import folded, part
from golfcore.publish.race_svg import race_svg
from golfcore.store.scorecards.games import StoredGame
from golfcore.store.scorecards.search import Search, find_games
from golfcore.tags import tag

_RECENT_GAMES = 5
_ROOM_FOR_CARDS = 90_000  # characters, since a game may have any number of players and holes


def game_section(scope: Scope) -> Markup:
    how = about_race(scope)
    race = race_svg(race_lines(scope), f"{how} The table gives the latest figures.")
    champions = honours(scope)
    return tag(
        "section.chapter.of-a-game",
        tag("h2", scope.game.title),
        leader_banner(scope),
        tag("div.beside.uneven", _list(table_list(scope)), part("The race", how, race)),
        tag("div.beside.uneven", _list(ratings_list(scope)), _list(handicap_list(scope))),
        part("Records", scope.span.title, record_cards(scope)) if scope.records() else None,
        part("Champions", "", champions) if champions else None,
        part("Recent scorecards", "", scorecards(scope, scope.results)),
        id=scope.game.kind,
    )


def _list(listed: Listing) -> Markup | None:
    return part(listed.title, listed.how, folded(listed)) if listed.keys else None


def scorecards(scope: Scope, results: pd.DataFrame) -> Iterator[Markup]:
    latest = tuple(results["game_id"].drop_duplicates().tail(_RECENT_GAMES).tolist())
    recent = find_games(scope.database, Search(scope.game.kind, game_ids=latest), _RECENT_GAMES)
    room = _ROOM_FOR_CARDS

    def drawn(game: StoredGame, card: Tally) -> Markup:
        nonlocal room
        html = scorecard_html(game.record, card)
        if len(html) > room:
            return note("There is no room here for this scorecard.")
        room -= len(html)
        return html

    return game_list(scope, recent, drawn, unfolded=1)
