"""The standings' lists that have a row a player. Standings pages them, and the published page folds them."""

from collections import Counter
from collections.abc import Iterator
from datetime import date

from markupsafe import Markup

from golfcore.club.league_table import Night, dropped_nights
from golfcore.club.merit import merit_label, points_label
from golfcore.club.news import movement
from golfcore.club.profile import FORM_GAMES, form
from golfcore.club.ratings import PROVISIONAL_GAMES
from golfcore.club.replay import START
from golfcore.club.rivals import Rivalry
from golfcore.club.standings import Ranked, Standing
from golfcore.display.address import ALL
from golfcore.display.pieces import Listing, anchor, arrow, pips, player_label
from golfcore.display.players import player_colour
from golfcore.display.scope import Scope
from golfcore.scorecard import place_label, places
from golfcore.store.standings.handicaps import load_handicaps
from golfcore.tags import Content, tag
from golfcore.wording import counted, number, ordinal

AHEAD_LEVEL_BEHIND = "Games finished ahead, level and behind."
NO_OPPONENTS = "No games against anyone in this period."
_WHO = {"Place": "place", "Player": "who"}
_MERIT = _WHO | {"Form": "wide", "Games": "", "Wins": "", "Avg": "", "Total": "wide", "Points": "main"}
_RATINGS = {"Rank": "place", "Player": "who", "Likely range": "range", "Games": "", "Rating": "main"}


def player_link(scope: Scope, player_id: int, below: str = "") -> Markup:
    return player_label(player_id, scope.name(player_id), below, scope.link("player", player=player_id))


def table_list(scope: Scope) -> Listing:
    """The table that names the leader, with each player's move on the last night."""
    table = {row.player_id: row for row in scope.table()}
    sharing = Counter(row.place for row in table.values())
    before = scope.table_before()
    moves = movement(before, scope.table())
    rest = _league_figures(scope) if scope.league else _merit_figures(scope)

    def cells(who: int) -> Iterator[Content]:
        place = table[who].place
        is_new = before and who not in moves
        move = tag("span.move", "new") if is_new else arrow(moves.get(who, 0), "place")
        yield place_label(place, [place] * sharing[place]), move
        yield player_link(scope, who)
        yield from rest.cells(table[who])

    arrows = " ▲ and ▼ are places gained and lost on the last night." if any(moves.values()) else ""
    return Listing(rest.title, rest.how, rest.columns, list(table), cells, rest.small_print + arrows)


def _league_figures(scope: Scope) -> Listing:
    """Its cells are those that follow the place and the name, as in `_merit_figures`."""
    league = scope.league
    assert league
    nights = scope.nights()

    def cells(row: Ranked) -> Iterator[Content]:
        points = points_label(row.points)
        dropped = dropped_nights(nights, row.player_id, league.best_of)
        yield from (_night_cell(night, row.player_id, is_dropped=night.day in dropped) for night in nights)
        its_games = scope.link("games", player=row.player_id)
        yield anchor(its_games, points, spoken=f"{points} points of {row.player}")

    def heading(day: date) -> Markup:
        when = tag("time", day.day, tag("br"), f"{day:%b}", datetime=day)
        return anchor(scope.link("games", player=None, text=day.isoformat()), when)

    days = scope.remember_earlier(
        f"days {scope.link('games')}", lambda _: [heading(each.day) for each in nights]
    )
    columns = _WHO | dict.fromkeys(days, "night") | {"Points": "main"}
    counting = f"Best {counted(league.best_of, 'night')}" if league.best_of else "Every night"
    how = f"{counting}, {'with' if league.net else 'without'} handicaps. Winners are in gold."
    small_print = (
        f"A night's places earn {', '.join(map(points_label, league.points))}, and any lower place "
        f"{points_label(league.points_for(len(league.points) + 1))}. Tied players share the points. "
        f"The places are those of the night's event, or else go by strokes a {scope.game.hole_word}. "
        "Nights that do not count are struck out. A missed night is 0, and is dropped first."
    )
    return Listing("League table", how, columns, scope.table(), cells, small_print)


def _night_cell(night: Night, who: int, *, is_dropped: bool) -> Content:
    place = night.places.get(who)
    if place is None:
        return None
    points = points_label(night.points[who])
    spoken = f"{points} for {ordinal(place)}{', dropped' if is_dropped else ''}"
    selector = ("s" if is_dropped else "span") + (".pip.won" if place == 1 else "")
    return tag(selector, points, role="img", aria_label=spoken)


def _merit_figures(scope: Scope) -> Listing:
    def cells(row: Standing) -> Iterator[Content]:
        def figure(text: str, spoken: str, only: str | None = None) -> Markup:
            games = scope.link("games", player=row.player_id, only=only)
            return anchor(games, text, spoken=f"{spoken} of {row.player}")

        average = "–" if row.average is None else number(row.average, ".2f")
        yield pips([place for _, place in form(scope.results, row.player_id)])
        yield figure(f"{row.games:,}", counted(row.games, "game"))
        yield figure(f"{row.wins:,}", counted(row.wins, "win"), only="wins")
        yield figure(average, f"{average} average")
        yield figure(number(row.total), f"{number(row.total)} strokes")
        yield figure(merit_label(row.points), f"{merit_label(row.points)} points", only="merit")

    how = f"Each player's best {counted(scope.ledger.club.merit_games, 'game')}, at up to 10 points a game."
    small_print = (
        "A game's points are 10 × (players beaten + half of those tied) ÷ (placed players − 1). "
        "Players on full marks are ordered by their average points a game. "
        f"Avg is strokes a {scope.game.hole_word}, and Total all strokes: low is good. "
        f"A shared first place is a win. Form is the last {FORM_GAMES} places, the latest on the right."
    )
    return Listing("Order of merit", how, _MERIT, scope.table(), cells, small_print)


def ratings_list(scope: Scope) -> Listing:
    ranking = {row.player_id: row for row in scope.ratings()}
    # Ratings that read the same share a rank, and a provisional one has none.
    ranks = places({who: [-round(row.rating)] for who, row in ranking.items() if not row.provisional})
    low = min((row.rating - row.margin for row in ranking.values()), default=0)
    scale = max((row.rating + row.margin for row in ranking.values()), default=0) - low

    def cells(who: int) -> Iterator[Content]:
        row = ranking[who]
        games = rated_games(scope, who)
        left = (row.rating - row.margin - low) / scale
        style = f"margin-left:{left:.1%};width:{2 * row.margin / scale:.1%};color:{player_colour(who)}"
        yield place_label(ranks.get(who), ranks.values())
        yield player_link(scope, who, "Provisional" if row.provisional else "")
        yield tag("i.bar", style=style), tag("small", f"± {row.margin:.0f}")
        yield anchor(games, f"{row.games:,}", spoken=f"{counted(row.games, 'game')} of {scope.name(who)}")
        yield anchor(games, f"{row.rating:.0f}", arrow(round(row.change or 0), "point"))

    how = "Playing strength, from who finished ahead of whom in every game so far."
    small_print = (
        f"Everyone starts at {START:.0f}, and beating a stronger player earns more. A player 100 points "
        "higher finishes ahead about 64% of the time. The range is two standard deviations each way: "
        "where ranges overlap, the order may be luck. A rating is provisional under "
        f"{PROVISIONAL_GAMES} games, and carries on from season to season. "
        "▲ and ▼ are points gained and lost on the last night."
    )
    return Listing("Ratings", how, _RATINGS, list(ranking), cells, small_print)


def rated_games(scope: Scope, player_id: int) -> str | None:
    """A rating rests on every game up to the period's end, and not only on the period's own."""
    last_day = scope.span.period.last_day
    until = last_day if last_day < scope.ledger.club.today() else None
    return scope.link(
        "games", player=player_id, season=None if until else ALL, first_day=None, last_day=until
    )


def opponents_list(scope: Scope, player_id: int) -> Listing:
    pairs = {pair.opponent_id: pair for pair in scope.opponents(player_id)}
    return Listing(
        f"{scope.name(player_id)} against each opponent",
        AHEAD_LEVEL_BEHIND if pairs else NO_OPPONENTS,
        {"Opponent": "who", "Ahead": "share", "Record": "main"},
        list(pairs),
        lambda who: (player_link(scope, who), *head_to_head(scope, pairs[who])),
    )


def head_to_head(scope: Scope, pair: Rivalry) -> tuple[Markup, Markup]:
    """A gauge, and the record."""
    gauge = tag("i.gauge", style=f"--share:{pair.share:.0%}") + tag("small", f"{pair.share:.0%}")
    record = f"{pair.ahead:,}–{pair.level:,}–{pair.behind:,}"
    player, opponent = scope.name(pair.player_id), scope.name(pair.opponent_id)
    spoken = f"{record}: {player} ahead of, level with and behind {opponent}"
    games = scope.link("games", player=pair.player_id, versus=pair.opponent_id)
    return gauge, anchor(games, record, spoken=spoken)


def handicap_list(scope: Scope) -> Listing:
    found = load_handicaps(scope.database, scope.game.kind)
    played = [row.player_id for row in scope.ranking()]
    players = [who for who in played if who in found and not scope.ledger.players[who].hidden]
    return Listing(
        "Handicaps",
        f"As they stand now, in strokes over nine {scope.game.hole_word}s. A plus adds strokes.",
        {"Player": "who", "Handicap": "main"},
        sorted(players, key=lambda who: found[who].per_hole),
        lambda who: (player_link(scope, who), found[who].in_brief()),
    )
