"""A club as pandas DataFrames. Nothing here writes to it. docs/notebook.md is the manual."""

import os
from collections.abc import Callable, Iterable
from dataclasses import astuple, dataclass, replace
from datetime import date, datetime
from numbers import Integral, Real
from reprlib import repr as brief
from typing import Any, TypedDict, Unpack

import plotly.graph_objects as go
from pandas import DataFrame

from golfcore.clock import day_label
from golfcore.club.league import League, parse_points
from golfcore.club.periods import Period, Season, Span, dates_of, season_named
from golfcore.club.results import within
from golfcore.display.charts import Chart, race_chart, ratings_chart, rivals_chart
from golfcore.display.scope import Scope
from golfcore.display.scorecard import scorecard_html, scorecard_text
from golfcore.errors import InvalidEntry
from golfcore.paths import stylesheets
from golfcore.store.backup.backups import load_contents
from golfcore.store.club.own_games import find_kind
from golfcore.store.club.roster import load_players
from golfcore.store.club.seasons import load_seasons
from golfcore.store.club.settings import load_club
from golfcore.store.db.database import Database
from golfcore.store.demo import open_demo
from golfcore.store.read_only import open_read_only
from golfcore.store.scorecards.games import StoredGame, read_games
from golfcore.store.scorecards.search import Search
from golfcore.store.solitaire.scoreboards import finished_holes
from golfcore.store.standings.event_results import load_latest_events
from golfcore.store.standings.frames import load_games, load_holes, load_results, typed_frame
from golfcore.store.standings.handicaps import load_handicaps
from golfcore.store.standings.ledger import load_ledger
from golfcore.tags import styles, tag
from golfcore.wording import listed

__all__ = ["Club", "Scorecard", "open_club"]

Day = date | str | None

_STANDINGS = ["place", "player", "games", "wins", "holes", "average", "total", "merit"]
_EVENTS = ["event_id", "event", "game", "day", "player", "place", "gross", "net"]
_SOLITAIRE = ["player", "played_at", "size", "points", "golf_score", "cleared", "ranked"]
_CHARTS: dict[str, Callable[[Scope], Chart]] = {
    "race": race_chart,
    "ratings": ratings_chart,
    "rivals": rivals_chart,
}
_LARGEST_ID = 2**31 - 1


class Days(TypedDict, total=False):
    first_day: Day
    last_day: Day


class Which(Days, total=False):
    uncounted: bool


def open_club(source: str | os.PathLike[str] | None = None) -> "Club":
    """The app's own club; or a database URL, a SQLite file, a backup, or "demo" for a made-up one."""
    return Club(open_read_only(open_demo().path if source == "demo" else source))


class Club:
    """Each call reads the club as it is at that moment.

    `game` is a game's kind or its title. A period is a `season`'s name, or a `first_day`
    and a `last_day`, both included. `uncounted=True` adds the live, friendly and void games.
    """

    def __init__(self, database: Database) -> None:
        self._database = database

    def __repr__(self) -> str:
        return str(load_contents(self._database))

    def games(self, game: str | None = None, season: str | None = None, **which: Unpack[Which]) -> DataFrame:
        """A row a game, in the order of play."""
        return load_games(self._database, self._wanted(game, season, **which))

    def results(
        self, game: str | None = None, season: str | None = None, **which: Unpack[Which]
    ) -> DataFrame:
        """A row a game and player."""
        return load_results(self._database, self._wanted(game, season, **which))

    def holes(self, game: str | None = None, season: str | None = None, **which: Unpack[Which]) -> DataFrame:
        """A row a score. A player's `strokes` in a game add up to their `total`."""
        return load_holes(self._database, self._wanted(game, season, **which))

    def standings(self, game: str, season: str | None = None, **days: Unpack[Days]) -> DataFrame:
        """The order of merit, best first."""
        ranking = self._scope(game, season, **days).ranking()
        return typed_frame((row.published() for row in ranking), _STANDINGS, holes="int64", place="int64")

    def league(
        self,
        game: str,
        season: str | None = None,
        *,
        best_of: int | None = None,
        net: bool | None = None,
        points: Iterable[float] | None = None,
        **days: Unpack[Days],
    ) -> DataFrame:
        """A league's table, best first. A season that is a league supplies whatever is not given."""
        scope = self._scope(game, season, **days)
        if not isinstance(best_of, Integral | None):
            raise InvalidEntry(f"best_of is a whole number of nights, not {brief(best_of)}.")
        league = scope.league or League(scope.game.kind)
        given: dict[str, Any] = {"best_of": best_of, "net": net, "points": _points(points)}
        league = replace(league, **{name: value for name, value in given.items() if value is not None})
        league.check()
        as_league = replace(scope, span=Span.of(Season(0, "", scope.span.period, league)))
        rows = (row.published() for row in as_league.table())
        return typed_frame(rows, ["place", "player", "nights", "points"], points="float64", place="int64")

    def events(self, game: str | None = None, season: str | None = None, **days: Unpack[Days]) -> DataFrame:
        """A row an event and player with a score, as it stands. An event's `day` is its latest."""
        wanted = self._wanted(game, season, **days)
        roster = load_players(self._database)
        rows = []
        for event in reversed(load_latest_events(self._database, wanted.period, most=None)):
            if wanted.kind in (None, event.setup.kind):
                about = event.id, event.setup.name, event.setup.kind, event.day
                for each in (each for each in event.leaderboard if each.counted):
                    net = each.total("net") if event.setup.net else None
                    rows.append((*about, roster[each.player_id].name, each.place, each.total("gross"), net))
        return typed_frame(rows, _EVENTS, place="int64")

    def rivals(self, game: str, season: str | None = None, **days: Unpack[Days]) -> DataFrame:
        """Each player against each opponent, the most played first."""
        scope = self._scope(game, season, **days)
        rows = (
            (scope.name(pair.player_id), scope.name(pair.opponent_id), pair.ahead, pair.level, pair.behind)
            for pair in scope.opponents()
        )
        return typed_frame(rows, ["player", "opponent", "ahead", "level", "behind"])

    def rating_history(self, game: str, season: str | None = None, **days: Unpack[Days]) -> DataFrame:
        """Each player's rating after each rated game, in the order of play."""
        scope = self._scope(game, season, **days)
        history = within(scope.ledger.rating_history(), scope.span.period)
        listed_only = history[history["player_id"].isin([row.player_id for row in scope.ratings()])]
        played = load_games(self._database, Search(scope.game.kind, scope.span.period, among="counted"))
        rows = listed_only.merge(played[["game_id", "played_at"]], on="game_id")
        rows["player"] = rows["player_id"].map(scope.ledger.names).astype("str")
        return rows[["player", "played_at", "rating"]]

    def solitaire(self, season: str | None = None, **days: Unpack[Days]) -> DataFrame:
        """A row a finished hole, in the order of play."""
        club = load_club(self._database)
        rows = finished_holes(self._database, club, self._span(season, **days).period)
        frame = typed_frame(rows, _SOLITAIRE)
        return frame.assign(played_at=frame["played_at"].dt.tz_convert(club.zone))

    def chart(self, name: str, game: str, season: str | None = None, **days: Unpack[Days]) -> go.Figure:
        """The "race", "ratings" or "rivals", as Standings draws it."""
        if str(name) not in _CHARTS:
            raise InvalidEntry(f"There is no chart {brief(name)}. Choose {listed(list(_CHARTS), 'or')}.")
        scope = self._scope(game, season, **days)
        if scope.results.empty or (name != "race" and not scope.ratings()):
            raise InvalidEntry(f"There is no game of {scope.game.title} to chart in that period.")
        return go.Figure(_CHARTS[name](scope))

    def ratings(self, game: str, season: str | None = None, **days: Unpack[Days]) -> DataFrame:
        """Of those who played in the period, as they stood at its end."""
        scope = self._scope(game, season, **days)
        rows = []
        for row in scope.ratings():
            likely_range = row.rating - row.margin, row.rating + row.margin
            rows.append((scope.name(row.player_id), row.rating, *likely_range, row.games))
        return typed_frame(rows, ["player", "rating", "low", "high", "games"])

    def handicaps(self, game: str) -> DataFrame:
        """Today's, lowest first. Net = gross - round(holes * per_hole)."""
        kind = find_kind(self._database, game)
        found = load_handicaps(self._database, kind)
        names = load_ledger(self._database, kind).names
        rows = ((names[who], each.per_hole, len(each.game_ids)) for who, each in found.items())
        frame = typed_frame(rows, ["player", "per_hole", "games"])
        return frame.sort_values(["per_hole", "player"], ignore_index=True)

    def seasons(self) -> DataFrame:
        """The latest first."""
        rows = ((each.name, *astuple(each.period)) for each in load_seasons(self._database))
        return typed_frame(rows, ["season", "first_day", "last_day"])

    def scorecard(self, game_id: int) -> "Scorecard":
        # pandas turns whole numbers into floats beside a missing value, and in a row of mixed numbers.
        if not isinstance(game_id, Real) or game_id % 1:
            raise InvalidEntry(f"A scorecard takes one game_id from games(), not {brief(game_id)}.")
        if 0 < game_id <= _LARGEST_ID:
            with self._database.read() as connection:
                for game in read_games(connection, [int(game_id)]):
                    return Scorecard(game)
        raise InvalidEntry(f"This club has no game numbered {game_id}. Take a game_id from games().")

    def _scope(self, game: str, season: str | None, **days: Day) -> Scope:
        span = self._span(season, **days)
        return Scope(self._database, load_ledger(self._database, find_kind(self._database, game)), span)

    def _wanted(self, game: str | None, season: str | None, uncounted: bool = False, **days: Day) -> Search:
        period = self._span(season, **days).period
        kind = None if game is None else find_kind(self._database, game)
        return Search(kind, period, among="all" if uncounted else "counted")

    def _span(self, season: str | None, first_day: Day = None, last_day: Day = None) -> Span:
        if season is None:
            period = Period(_day(first_day, date.min), _day(last_day, date.max))
            if period.last_day < period.first_day:
                raise InvalidEntry("The last day is before the first, so no game falls between them.")
            return Span(dates_of(period), period)
        if first_day or last_day:
            raise InvalidEntry("Give a season or days, not both.")
        return Span.of(season_named(str(season), load_seasons(self._database)))


@dataclass(frozen=True, repr=False)
class Scorecard:
    """It draws itself in Jupyter, and prints as a table."""

    _game: StoredGame

    def __repr__(self) -> str:
        return f"{self._title()}\n{scorecard_text(self._game.record)}"

    def _repr_html_(self) -> str:
        # The colours go on the card alone, and not on the notebook around it.
        css = stylesheets("theme", "scorecard", "notebook").replace(":root", ".clubhouse")
        card = scorecard_html(self._game.record)
        return str(tag("div.clubhouse", styles(css), tag("b", self._title()), card))

    def _title(self) -> str:
        game = self._game
        parts = game.record.game.title, day_label(game.day), game.event, game.record.course
        return " · ".join(filter(None, [*parts, "void" if game.void else None]))


def _points(points: Iterable[float] | None) -> tuple[float, ...] | None:
    if points is None:
        return None
    try:
        return parse_points(points) if isinstance(points, str) else tuple(map(float, points))
    except (TypeError, ValueError):
        raise InvalidEntry(f"points is a list such as [10, 6, 4], not {brief(points)}.") from None


def _day(day: Day, otherwise: date) -> date:
    if day is None:
        return otherwise
    try:
        return datetime.fromisoformat(str(day)).date()
    except ValueError:
        raise InvalidEntry(f"“{day}” is not a day. Write one such as 2026-03-31.") from None
