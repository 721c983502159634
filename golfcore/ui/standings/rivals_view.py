"""The head-to-head tab."""

from collections.abc import Iterator

import streamlit as st
from markupsafe import Markup

from golfcore.club.rivals import Rivalry, best_and_worst
from golfcore.display import charts
from golfcore.display.pieces import heading, listing
from golfcore.display.player_lists import AHEAD_LEVEL_BEHIND, head_to_head, opponents_list, player_link
from golfcore.display.scope import Scope
from golfcore.tags import Content, tag
from golfcore.ui.charts import show_chart
from golfcore.ui.standings import markup
from golfcore.ui.standings.markup import link

_MOST_PAIRS = 10


def show(scope: Scope) -> None:
    players, pairs = scope.rivals()
    if not pairs:
        markup.show(markup.empty("No rivals yet", "No game of this period has two placed players."))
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
            markup.show(heading("Head to head", how))
            chart = charts.rivals_chart(scope)
            show_chart(chart, key="standings-rivals", alt=how, height=max(240, 80 + 30 * len(players)))
    with right:
        if picked := scope.address.player:
            show_opponents(scope, picked)
        else:
            _show_rivalries(scope, pairs)


def _best_and_worst(scope: Scope, players: list[int], pairs: list[Rivalry]) -> Markup:
    """What a phone shows in place of the heat map."""

    def against(pair: Rivalry) -> Content:
        record = tag("small", f"{pair.ahead:,}–{pair.behind:,}")
        games = scope.link("games", player=pair.player_id, versus=pair.opponent_id)
        return link(games, tag("span", tag("bdi", scope.name(pair.opponent_id)), record))

    rows = []
    for who in players:
        if theirs := [pair for pair in pairs if pair.player_id == who]:
            cells = (against(pair) if pair else "–" for pair in best_and_worst(theirs))
            rows.append(([player_link(scope, who), *cells], who == scope.address.player))
    columns = {"Player": "who", "Best against": "rival", "Worst against": "rival"}
    title = "Head to head"
    return heading(title, "Games finished ahead, and behind.") + listing(title, columns, rows)


def show_opponents(scope: Scope, player_id: int) -> None:
    listed = opponents_list(scope, player_id)
    markup.show(markup.paged(scope, listed) if listed.players else heading(listed.title, listed.how))
    if listed.players:
        markup.download(scope, "head to head", lambda: _csv(scope, scope.opponents(player_id)))


def _show_rivalries(scope: Scope, pairs: list[Rivalry]) -> None:
    leading = [pair for pair in pairs if (pair.ahead, pair.opponent_id) > (pair.behind, pair.player_id)]

    def both(pair: Rivalry) -> Markup:
        return player_link(scope, pair.player_id, f"against {scope.name(pair.opponent_id)}")

    cells = (([both(pair), *head_to_head(scope, pair)], False) for pair in leading[:_MOST_PAIRS])
    columns = {"Players": "who", "Share": "share", "Record": "main"}
    markup.show(heading("Most played", AHEAD_LEVEL_BEHIND), listing("Most played", columns, cells))
    markup.download(scope, "head to head", lambda: _csv(scope, scope.opponents()))


def _csv(scope: Scope, pairs: list[Rivalry]) -> Iterator[tuple[object, ...]]:
    yield "Player", "Opponent", "Games", "Ahead", "Level", "Behind"
    for pair in pairs:
        names = scope.name(pair.player_id), scope.name(pair.opponent_id)
        yield *names, pair.games, pair.ahead, pair.level, pair.behind
