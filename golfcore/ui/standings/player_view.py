"""One player's page."""

from collections.abc import Iterator
from dataclasses import replace

import streamlit as st
from markupsafe import Markup

from golfcore.club.merit import merit_label
from golfcore.club.profile import (
    BIRDIE,
    BOGEY,
    FORM_GAMES,
    PAR,
    WORSE,
    HoleTotals,
    club_average,
    form,
    scoring,
)
from golfcore.club.standings import Standing
from golfcore.display import charts
from golfcore.display.pieces import heading, listing, pips
from golfcore.display.player_lists import player_link, rated_games
from golfcore.display.players import player_colour
from golfcore.display.scope import Scope
from golfcore.games.names import lookalike_key
from golfcore.store.standings.ledger import load_hole_totals
from golfcore.tags import tag
from golfcore.ui.charts import show_chart
from golfcore.ui.solitaire.high_scores import show_player_bests
from golfcore.ui.standings import markup, player_events, ratings_view
from golfcore.ui.standings.markup import link, tile
from golfcore.ui.standings.records_view import show_bests
from golfcore.ui.standings.rivals_view import show_opponents
from golfcore.wording import counted, number, ordinal

_AGAINST_PAR = {BIRDIE: "Birdie or better", PAR: "Par", BOGEY: "Bogey", WORSE: "Worse"}


def show(scope: Scope) -> None:
    who, ranking = scope.address.player, scope.ranking()
    if who is None:
        by_name = sorted(ranking, key=lambda row: lookalike_key(row.player))
        rows, pager = markup.page_of(by_name, scope.address)
        players = (player_link(scope, row.player_id) for row in rows)
        how = "For their form, bests, rating and record against each opponent."
        markup.show(heading("Choose a player", how), tag("div.choices", players), pager)
        return
    row = next((row for row in ranking if row.player_id == who), None)
    markup.show(_banner(scope, who, row, ranking))
    if row:
        _show_figures(scope, row)
    player_events.show_handicap(scope, who)
    player_events.show_events(scope, who)
    markup.show(heading("Solitaire", "Best ranked game of each kind, all time."))
    show_player_bests(scope.database, who)


def _show_figures(scope: Scope, row: Standing) -> None:
    who, game = row.player_id, scope.game
    holes = scope.remember(
        ("holes", who), lambda: load_hole_totals(scope.database, game.kind, who, scope.span.period)
    )
    markup.show(tag("div.tiles", _tiles(scope, row, holes)))
    form_side, rating_side = st.columns(2, gap="medium")
    with form_side:
        _show_form(scope, who)
    show_bests(scope, who)
    left, right = st.columns(2, gap="medium")
    with left:
        _show_spread(scope, who, holes)
    with right:
        show_opponents(scope, who)
    with rating_side:  # drawn last, since it may have to wait for a replay
        _show_rating(scope, who)


def _banner(scope: Scope, who: int, row: Standing | None, ranking: list[Standing]) -> Markup:
    standing, recent = f"No {scope.game.title} in this period", None
    if row:
        joint = "Joint " if sum(other.place == row.place for other in ranking) > 1 else ""
        standing = f"{joint}{ordinal(row.place)} of {len(ranking):,} in the order of merit"
        if games := scope.remember(("form", who), lambda: form(scope.results, [who]))[who]:
            latest = (link(scope.game_link(game_id), pips([place])) for game_id, place in games)
            recent = tag("div.latest", tag("span.label", "Latest places"), latest)
    words = heading(scope.name(who), f"{standing} · {scope.span.title}")
    return tag("div.banner", tag("div", words), recent, style=f"border-color:{player_colour(who)}")


def _tiles(scope: Scope, row: Standing, holes: HoleTotals) -> Iterator[Markup]:
    games, word = scope.link("games"), scope.game.hole_word
    best = counted(scope.ledger.club.merit_games, "game")
    yield tile(
        "Merit",
        merit_label(row.merit),
        f"Up to 10 a game, from the best {best}",
        replace(games, only="merit"),
    )
    yield tile("Games", f"{row.games:,}", f"Finished, with {number(row.total)} strokes in all", games)
    how = f"{row.wins / row.games:.0%} of games, shared wins included"
    yield tile("Wins", f"{row.wins:,}", how, replace(games, only="wins"))
    if row.average is not None:
        yield tile(
            "Average", number(row.average, ".2f"), f"Strokes ÷ {counted(row.holes, word)}; low is good", games
        )
    if holes.spread:
        for figure in scope.game.stats.of_player(holes.counts, holes.by_strokes()):
            yield tile(figure.title, figure.value, figure.how, replace(games, only=figure.only))


def _show_form(scope: Scope, who: int) -> None:
    games, word = scope.remember(("scoring", who), lambda: scoring(scope.results, who)), scope.game.hole_word
    if games.empty:
        markup.show(heading("Form", f"No average, since nobody noted how many {word}s were played."))
        return
    club = scope.remember("club average", lambda: club_average(scope.results))
    latest = "in one game" if len(games) == 1 else f"over the last {min(len(games), FORM_GAMES)} games"
    recent = f"{number(games['trend'].iloc[-1], '.2f')} strokes a {word} {latest}"
    how = f"{recent}, against the club's {number(club, '.2f')}. Higher on the chart is better."
    markup.show(heading("Form", how))
    show_chart(charts.form_chart(games, who, club, word), key="standings-form", alt=how, height=300)


def _show_rating(scope: Scope, who: int) -> None:
    rating = next((row for row in ratings_view.period_ratings(scope) if row.player_id == who), None)
    if rating is None:
        markup.show(heading("Rating", "No rated game in this period: that takes two placed players."))
        return
    title = f"Rating {rating.rating:.0f} ± {rating.margin:.0f}{', provisional' if rating.provisional else ''}"
    how = "From who finished ahead of whom. The band is the likely range."
    games = link(rated_games(scope, who), counted(rating.games, "game"), kind="button")
    markup.show(tag("div.top", tag("div", heading(title, how)), games))
    chart = charts.rating_chart(scope, who)
    show_chart(chart, key="standings-rating", alt=f"The rating after each night. {title}.", height=300)


def _show_spread(scope: Scope, who: int, holes: HoleTotals) -> None:
    word, strokes = scope.game.hole_word, holes.by_strokes()
    if not strokes:
        markup.show(heading("Spread of scores", "Only the totals of these games were kept."))
        return
    how = f"How many {word}s ended on each score, from {number(min(strokes))} to {number(max(strokes))}."
    markup.show(heading("Spread of scores", how))
    show_chart(charts.spread_chart(strokes, who, word), key="standings-spread", alt=how, height=260)
    if pars := holes.by_par():
        rows = [
            [
                f"Par {par}",
                *(
                    f"{made[mark]:,}" + tag("small", f"{made[mark] / made.total():.0%}")
                    for mark in _AGAINST_PAR
                ),
            ]
            for par, made in pars.items()
        ]
        columns = {"Hole": "who"} | dict.fromkeys(_AGAINST_PAR.values(), "")
        markup.show(
            heading("Against par", "Holes by their score against par. A pick-up counts as it scored."),
            listing("Against par", columns, ((row, False) for row in rows)),
        )
        counts = [(par, *(made[mark] for mark in _AGAINST_PAR)) for par, made in pars.items()]
        markup.download(
            scope, "scores against par", lambda: [("Par of hole", *_AGAINST_PAR.values()), *counts]
        )
