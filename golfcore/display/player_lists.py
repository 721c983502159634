"""The standings' lists that have a row a player. Standings pages them, and the published page folds them."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from golfcore.club.league_table import LeagueRow, Night
from golfcore.club.merit import merit_label, points_label
from golfcore.club.news import movement
from golfcore.club.profile import FORM_GAMES, form
from golfcore.club.ratings import PROVISIONAL_GAMES, Rating
from golfcore.club.replay import START
from golfcore.club.rivals import Rivalry
from golfcore.club.standings import Ranked
from golfcore.display.address import ALL, Address
from golfcore.display.pieces import anchor, arrow, pips, player_label
from golfcore.display.players import player_colour
from golfcore.display.scope import Scope
from golfcore.scorecard import place_label, places
from golfcore.store.standings.handicaps import load_handicaps
from golfcore.tags import Content, tag
from golfcore.wording import counted, number, ordinal

Rows = Iterator[Iterable[Content]]

_MERIT = {
    "Place": "place",
    "Player": "who",
    "Form": "wide",
    "Games": "",
    "Wins": "",
    "Avg": "",
    "Total": "wide",
    "Points": "main",
}
AHEAD_LEVEL_BEHIND = "Games finished ahead, level and behind, where both were placed."
_RATINGS = {"Rank": "place", "Player": "who", "Likely range": "range", "Games": "", "Rating": "main"}


@dataclass(frozen=True)
class PlayerList:
    title: str
    how: str
    columns: dict[str, str]  # as `listing` takes them
    players: list[int]  # best first
    rows: Callable[[list[int]], Rows]  # the cells of those on show, since a club may have thousands
    small_print: str = ""


def player_link(scope: Scope, player_id: int, below: str = "") -> Markup:
    their_page = scope.href(scope.link("player", player=player_id))
    return player_label(player_id, scope.name(player_id), below, their_page)


def table_list(scope: Scope) -> PlayerList:
    """The table that names the leader."""
    return _league_list(scope) if scope.league else _merit_list(scope)


def _place_cells(scope: Scope) -> Callable[[Ranked], Content]:
    """Gives a row's place, with its move on the last night."""
    all_places = [row.place for row in scope.table()]
    before = scope.table_before()
    moves = movement(before, scope.table())

    def cell(row: Ranked) -> Content:
        is_new = before and row.player_id not in moves
        move = tag("span.move", "new") if is_new else arrow(moves.get(row.player_id, 0), "place")
        return place_label(row.place, all_places), move

    return cell


def _about_moves(scope: Scope) -> str:
    has_moves = any(movement(scope.table_before(), scope.table()).values())
    return " ▲ and ▼ are places gained and lost on the last night." if has_moves else ""


def _league_list(scope: Scope) -> PlayerList:
    league = scope.league
    assert league
    table = {row.player_id: row for row in scope.league_table()}
    nights = scope.nights()
    place_cell = _place_cells(scope)

    def cells(who: int) -> Iterator[Content]:
        row = table[who]
        points = points_label(row.points)
        yield place_cell(row)
        yield player_link(scope, who)
        yield from (_night_cell(night, row) for night in nights)
        yield anchor(
            scope.href(scope.link("games", player=who)), points, spoken=f"{points} points of {row.player}"
        )

    columns = {"Place": "place", "Player": "who"}
    for night in nights:
        day = tag("time", night.day.day, tag("br"), f"{night.day:%b}", datetime=night.day)
        its_games = scope.link("games", player=None, text=night.day.isoformat())
        columns[anchor(scope.href(its_games), day)] = "night"
    columns["Points"] = "main"
    counting = f"Best {counted(league.best_of, 'night')}" if league.best_of else "Every night"
    how = f"{counting}, {'net' if league.net else 'gross'}. Each night's winner is in gold."
    small_print = (
        f"A night's places earn {', '.join(map(points_label, league.points))}, and any lower place "
        f"{points_label(league.points_for(len(league.points) + 1))}. Tied players share the points. "
        f"The places are those of the night's event, or else go by strokes a {scope.game.hole_word}. "
        f"Dropped nights are struck out. A missed night is 0, and is dropped first.{_about_moves(scope)}"
    )
    return PlayerList("League table", how, columns, list(table), lambda shown: map(cells, shown), small_print)


def _night_cell(night: Night, row: LeagueRow) -> Content:
    place = night.places.get(row.player_id)
    if place is None:
        return "–"
    points = points_label(night.points[row.player_id])
    is_dropped = night.day in row.dropped
    spoken = f"{points} for {ordinal(place)}{', dropped' if is_dropped else ''}"
    selector = ("s" if is_dropped else "span") + (".pip.won" if place == 1 else "")
    return tag(selector, points, role="img", aria_label=spoken)


def _merit_list(scope: Scope) -> PlayerList:
    ranking = {row.player_id: row for row in scope.ranking()}
    place_cell = _place_cells(scope)

    def cells(who: int, latest_places: list[int]) -> Iterator[Content]:
        row = ranking[who]
        games = scope.link("games", player=who)

        def figure(text: str, spoken: str, only: str | None = None) -> Markup:
            return anchor(scope.href(replace(games, only=only)), text, spoken=f"{spoken} of {row.player}")

        average = "–" if row.average is None else number(row.average, ".2f")
        yield place_cell(row)
        yield player_link(scope, who)
        yield pips(latest_places)
        yield figure(f"{row.games:,}", counted(row.games, "game"))
        yield figure(f"{row.wins:,}", counted(row.wins, "win"), only="wins")
        yield figure(average, f"{average} average")
        yield figure(number(row.total), f"{number(row.total)} strokes")
        yield figure(merit_label(row.points), f"{merit_label(row.points)} points", only="merit")

    def rows(shown: list[int]) -> Rows:
        latest = form(scope.results, shown)
        return (cells(who, [place for _, place in latest[who]]) for who in shown)

    how = f"Each player's best {counted(scope.ledger.club.merit_games, 'game')}, at up to 10 points a game."
    small_print = (
        "A game's points are 10 × (players beaten + half of those tied) ÷ (placed players − 1). "
        "Players who all have the most that can be had are ordered by their points a game. "
        f"Avg is strokes a {scope.game.hole_word}, and Total all strokes: low is good. "
        f"A shared first place is a win. Form is the last {FORM_GAMES} places, the latest on the right."
        f"{_about_moves(scope)}"
    )
    return PlayerList("Order of merit", how, _MERIT, list(ranking), rows, small_print)


def ratings_list(scope: Scope) -> PlayerList:
    ranking = {row.player_id: row for row in scope.ratings()}
    ranks = _rank_labels(list(ranking.values()))

    def rows(shown: list[int]) -> Rows:
        low = min(ranking[who].rating - ranking[who].margin for who in shown)
        high = max(ranking[who].rating + ranking[who].margin for who in shown)
        for who in shown:
            row = ranking[who]
            games = scope.href(rated_games(scope, who))
            yield (
                ranks.get(who, "–"),
                player_link(scope, who, "Provisional" if row.provisional else ""),
                _likely_range(row, low, high),
                anchor(games, f"{row.games:,}", spoken=f"{counted(row.games, 'game')} of {scope.name(who)}"),
                anchor(games, f"{row.rating:.0f}", arrow(round(row.change or 0), "point")),
            )

    how = "Playing strength, from who finished ahead of whom in every game so far."
    small_print = (
        f"Everyone starts at {START:.0f}, and beating a stronger player earns more. A player 100 points "
        "higher finishes ahead about 64% of the time. The range is two standard deviations each way: "
        "where ranges overlap, the order may be luck. A rating is provisional under "
        f"{PROVISIONAL_GAMES} games, and carries on from season to season. "
        "▲ and ▼ are points gained and lost on the last night."
    )
    return PlayerList("Ratings", how, _RATINGS, list(ranking), rows, small_print)


def rated_games(scope: Scope, player_id: int) -> Address:
    """A rating rests on every game up to the period's end, and not only on the period's own."""
    last_day = scope.span.period.last_day
    until = last_day if last_day < scope.ledger.club.today() else None
    return scope.link(
        "games", player=player_id, season=None if until else ALL, first_day=None, last_day=until
    )


def _rank_labels(ranking: Sequence[Rating]) -> dict[int, str]:
    """By player. Ratings that read the same share a rank, and a provisional one has none."""
    ranks = places({row.player_id: [-round(row.rating)] for row in ranking if not row.provisional})
    sharing = Counter(ranks.values())
    labels = {rank: place_label(rank, [rank] * count) for rank, count in sharing.items()}
    return {who: labels[rank] for who, rank in ranks.items()}


def _likely_range(row: Rating, low: float, high: float) -> Markup:
    """A bar on a scale from `low` to `high`."""
    left = (row.rating - row.margin - low) / (high - low)
    width = 2 * row.margin / (high - low)
    style = f"margin-left:{left:.1%};width:{width:.1%};color:{player_colour(row.player_id)}"
    return tag("i.bar", style=style) + tag("small", f"± {row.margin:.0f}")


def opponents_list(scope: Scope, player_id: int) -> PlayerList:
    pairs = {pair.opponent_id: pair for pair in scope.opponents(player_id)}

    def rows(shown: list[int]) -> Rows:
        return ((player_link(scope, who), *head_to_head(scope, pairs[who])) for who in shown)

    title = f"{scope.name(player_id)} against each opponent"
    how = AHEAD_LEVEL_BEHIND if pairs else "No placed games against anyone in this period."
    return PlayerList(title, how, {"Opponent": "who", "Share": "share", "Record": "main"}, list(pairs), rows)


def head_to_head(scope: Scope, pair: Rivalry) -> tuple[Markup, Markup]:
    """A gauge, and the record."""
    gauge = tag("i.gauge", tag("i", style=f"width:{pair.share:.0%}")) + tag("small", f"{pair.share:.0%}")
    record = f"{pair.ahead:,}–{pair.level:,}–{pair.behind:,}"
    player, opponent = scope.name(pair.player_id), scope.name(pair.opponent_id)
    spoken = f"{record}: {player} ahead of, level with and behind {opponent}"
    games = scope.link("games", player=pair.player_id, versus=pair.opponent_id)
    return gauge, anchor(scope.href(games), record, spoken=spoken)


def handicap_list(scope: Scope) -> PlayerList:
    found = load_handicaps(scope.database, scope.game.kind)
    played = [row.player_id for row in scope.ranking()]
    players = [who for who in played if who in found and not scope.ledger.players[who].hidden]
    players.sort(key=lambda who: found[who].per_hole)

    def rows(shown: list[int]) -> Rows:
        return ((player_link(scope, who), found[who].in_brief()) for who in shown)

    how = f"As they stand now, in strokes over nine {scope.game.hole_word}s. A plus adds strokes."
    return PlayerList("Handicaps", how, {"Player": "who", "Handicap": "main"}, players, rows)
