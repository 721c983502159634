"""The head-to-head tab."""

from collections.abc import Iterator

import streamlit as st
from markupsafe import Markup

from golfcore.club.rivals import Rivalry, best_and_worst
from golfcore.display import charts
from golfcore.display.pieces import Listing
from golfcore.display.player_lists import AHEAD_LEVEL_BEHIND, head_to_head, opponents_list, player_link
from golfcore.display.scope import Scope
from golfcore.tags import Content, tag
from golfcore.ui.standings import markup

_MOST_PAIRS = 10


def show(scope: Scope) -> None:
    players, pairs = scope.rivals()
    if not pairs:
        markup.show_empty("No rivals yet", "No two players finished a game together in this period.")
        return
    left, right = st.columns([3, 2], gap="medium")
    with left:
        how = (
            "How often, in per cent, the player on the left finished ahead of the one on top. "
            "A tie is half. Blue is mostly ahead, orange mostly behind, and a gap is no games."
        )
        if len(players) < len(scope.ranking()):
            centre = scope.name(scope.circle()[0])
            how += f" Shown: {centre} and their commonest opponents. Choose a player for theirs."
        markup.show(tag("div.on-phones", _best_and_worst(scope, players, pairs)))
        with st.container(key="off-phones"):
            markup.chart("Head to head", how, charts.rivals_chart(scope), max(240, 80 + 30 * len(players)))
    with right:
        if picked := scope.address.player:
            show_opponents(scope, picked)
        else:
            markup.show(_most_played(scope, pairs))
            _offer_download(scope, None)


def _best_and_worst(scope: Scope, players: list[int], pairs: list[Rivalry]) -> Markup:
    """What a phone shows in place of the heat map."""

    def against(pair: Rivalry) -> Markup:
        words = tag("bdi", scope.name(pair.opponent_id)), tag("small", f"{pair.ahead:,}–{pair.behind:,}")
        games = scope.link("games", player=pair.player_id, versus=pair.opponent_id)
        return tag("a", tag("span", words), href=games)

    def cells(who: int) -> Iterator[Content]:
        yield player_link(scope, who)
        for pair in best_and_worst([pair for pair in pairs if pair.player_id == who]):
            yield against(pair) if pair else "–"

    met = [who for who in players if any(pair.player_id == who for pair in pairs)]
    columns = {"Player": "who", "Best against": "rival", "Worst against": "rival"}
    listed = Listing("Head to head", "Games finished ahead, and behind.", columns, met, cells)
    return listed.whole(scope.address.player)


def _most_played(scope: Scope, pairs: list[Rivalry]) -> Markup:
    def cells(pair: Rivalry) -> Iterator[Content]:
        yield player_link(scope, pair.player_id, f"against {scope.name(pair.opponent_id)}")
        yield from head_to_head(scope, pair)

    leading = [pair for pair in pairs if (pair.ahead, pair.opponent_id) > (pair.behind, pair.player_id)]
    columns = {"Players": "who", "Ahead": "share", "Record": "main"}
    return Listing("Most played", AHEAD_LEVEL_BEHIND, columns, leading[:_MOST_PAIRS], cells).whole()


def show_opponents(scope: Scope, player_id: int) -> None:
    markup.show(markup.paged(scope, opponents_list(scope, player_id)))
    if scope.opponents(player_id):
        _offer_download(scope, player_id)


def _offer_download(scope: Scope, player_id: int | None) -> None:
    def rows() -> Iterator[tuple[object, ...]]:
        for pair in scope.opponents(player_id):
            names = scope.name(pair.player_id), scope.name(pair.opponent_id)
            yield *names, pair.games, pair.ahead, pair.level, pair.behind

    markup.download(scope, "head to head", ["Player", "Opponent", "Games", "Ahead", "Level", "Behind"], rows)
