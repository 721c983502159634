"""One game's results over one period, and all that is worked out from them.

Standings, Home, the published page and a notebook each read the club through a `Scope`.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import cached_property
from typing import Any, TypeVar
from weakref import ref

import pandas as pd

from golfcore.caching import remembered
from golfcore.club.league import League
from golfcore.club.league_table import Night, league_nights, league_race, league_table
from golfcore.club.news import News, night_news, past_of
from golfcore.club.periods import ALL_TIME, Period, Span, season_on
from golfcore.club.profile import HoleTotals
from golfcore.club.ratings import Rating, ratings
from golfcore.club.records import Feat, records
from golfcore.club.results import split_last_night, within
from golfcore.club.rivals import Rivalry, circle, rivalries
from golfcore.club.standings import Race, Ranked, Standing, leaders, race, standings
from golfcore.display.address import Address, during
from golfcore.games.registry import table_game
from golfcore.games.scorekeeping.game import TableGame
from golfcore.store.club.roles import NOBODY, Actor
from golfcore.store.club.roster import load_players
from golfcore.store.club.seasons import load_seasons
from golfcore.store.db.database import Database
from golfcore.store.standings.event_results import EventResult, load_event_results, one_night_events
from golfcore.store.standings.handicaps import load_nightly_handicaps
from golfcore.store.standings.ledger import Ledger, last_days_played, load_hole_totals, load_ledger

Result = TypeVar("Result")
Href = Callable[[Address], str | None]  # where a link leads, on a page that has links

_MOST_REMEMBERED = 256
_MOST_RIVALS = 12  # as many columns as the heat map can show with their figures


@dataclass(frozen=True)
class Scope:
    database: Database
    ledger: Ledger
    span: Span
    address: Address = field(default_factory=Address)  # the chosen player, and the filters that links keep
    href: Href = lambda _: None
    give_way: Callable[[], None] = lambda: None  # lets a server's saves go before long work
    actor: Actor = NOBODY  # who is asking

    @property
    def game(self) -> TableGame:
        return table_game(self.ledger.kind)

    @property
    def league(self) -> League | None:
        return self.span.season.league_of(self.ledger.kind) if self.span.season else None

    @property
    def _shares_top(self) -> bool:
        return self.span.season is not None and self.span.season.shares_top

    @cached_property
    def _events(self) -> dict[date, EventResult]:
        """An event can end, or change its format, with no change to any result."""
        found = load_event_results(self.database, self.ledger.kind, self.span.period) if self.league else []
        return one_night_events(found)

    @property
    def event_places(self) -> dict[date, dict[int, int]]:
        """Of a league's nights."""
        return {day: event.places for day, event in self._events.items()}

    @cached_property
    def results(self) -> pd.DataFrame:
        return within(self.ledger.results, self.span.period)

    @cached_property
    def last_night(self) -> date:
        return date.fromordinal(self.results["day"].iloc[-1])

    def name(self, player_id: int) -> str:
        # A newcomer joins the ledger only when a game finishes.
        return self.ledger.names.get(player_id) or load_players(self.database)[player_id].name

    def has_ended(self) -> bool:
        """Whether this is the whole of a season that is over."""
        season = self.span.season
        today = self.ledger.club.today()
        return season is not None and season.period == self.span.period and season.has_ended(today)

    def link(self, view: str, **changes: Any) -> str | None:
        """To another tab, with the same filters but for `changes`."""
        return self.href(self.address.to(view, **changes))

    def _key(self, what: object, _work_out: object, until: date | None = None) -> Hashable:
        day = until or self.span.period.last_day
        events = tuple(event for night, event in self._events.items() if night <= day)
        results = ref(self.database), self.ledger.kind, self.ledger.revision_on(day)
        return results, self.span, day, events, repr(what)

    @remembered(_MOST_REMEMBERED, _key)
    def remember(self, what: object, work_out: Callable[[], Result], until: date | None = None) -> Result:
        """Worked out once for everyone, until a result changes. `what` names all else it depends on.

        The answer outlives its ledger, so it must not hold the scope or a slice of the results.
        """
        self.give_way()
        answer = work_out()
        self.give_way()
        return answer

    def remember_earlier(self, what: str, work_out: Callable[[pd.DataFrame], Result]) -> Result:
        """From the results before the last night, so that a game that finishes tonight leaves it alone."""
        eve = self.last_night - timedelta(days=1)
        return self.remember(what, lambda: work_out(split_last_night(self.results)[0]), eve)

    def _order_of_merit(self, results: pd.DataFrame) -> list[Standing]:
        games = self.ledger.club.merit_games
        return standings(results, self.ledger.names, games, shares_top=self._shares_top)

    def _league_table(self, nights: list[Night]) -> Sequence[Ranked]:
        return league_table(nights, self.ledger.names, self.league.best_of if self.league else None)

    def ranking(self) -> list[Standing]:
        """The order of merit, which also has everyone's games, wins and strokes."""
        return self.remember("ranking", lambda: self._order_of_merit(self.results))

    def nights(self) -> list[Night]:
        """A league's, the earliest first. Any other period has none."""
        league = self.league
        if league is None or self.results.empty:
            return []

        # Split at today even before it has a result, so that the night's first finish changes little.
        period = self.span.period
        tonight = min(max(self.ledger.club.today(), self.last_night), period.last_day)
        eve = tonight - timedelta(days=1)

        def stood() -> dict[date, dict[int, float]]:
            return load_nightly_handicaps(self.database, league.kind, Period(period.first_day, tonight))

        def nights_of(days: Period) -> list[Night]:
            handicaps = self.remember("net", stood, eve) if league.net else {}
            return league_nights(within(self.results, days), league, self.event_places, handicaps)

        earlier = self.remember("nights", lambda: nights_of(Period(last_day=eve)), eve)
        return earlier + self.remember(("tonight", tonight), lambda: nights_of(Period(tonight)))

    def table(self) -> Sequence[Ranked]:
        """The one that names the leader: a league's, or else the order of merit."""
        if self.league:
            return self.remember("league", lambda: self._league_table(self.nights()))
        return self.ranking()

    def table_before(self) -> Sequence[Ranked]:
        """As it stood before the period's last night."""
        if self.league:
            return self.remember_earlier("table before", lambda _: self._league_table(self.nights()[:-1]))
        return self.remember_earlier("table before", self._order_of_merit)

    def champions(self) -> list[tuple["Scope", list[Ranked]]]:
        """Those who topped each season that has ended, whatever the period."""
        seasons = [replace(self, span=Span.of(season)) for season in self.ledger.seasons]
        return [(each, top) for each in seasons if each.has_ended() and (top := leaders(each.table()))]

    def news(self) -> list[News]:
        def work_out() -> list[News]:
            history = within(self.ledger.results, Period(last_day=self.last_night))
            earlier, night = split_last_night(history)
            past = self.remember_earlier("past", lambda _: past_of(earlier))
            won_by = self.nights()[-1].winners if self.league else []
            return night_news(past, night, self.table_before(), self.table(), self.game, won_by)

        return self.remember("news", work_out)

    def race(self) -> Race:
        def work_out(earlier: pd.DataFrame) -> Race:
            if self.league:
                return league_race(self.nights()[:-1], self.league.best_of)
            return race(earlier, self.ledger.club.merit_games, shares_top=self._shares_top)

        now = {row.player_id: (row.points, row.place) for row in self.table()}
        return self.remember_earlier("race", work_out) | {self.last_night: now}

    def ratings(self) -> list[Rating]:
        """Best first. A hidden player is left off, unless they are the chosen one."""
        everyone = self.remember("ratings", lambda: ratings(self.ledger.rating_history(), self.span.period))
        hidden = {who for who, player in self.ledger.players.items() if player.hidden}
        left_off = hidden - {self.address.player}
        return [row for row in everyone if row.player_id not in left_off]

    def records(self, player_id: int | None = None) -> list[Feat]:
        """The club's records, or one player's bests."""
        return self.remember(("records", player_id), lambda: records(self.results, self.game, player_id))

    def hole_totals(self, player_id: int) -> HoleTotals:
        asked = self.database, self.ledger.kind, player_id, self.span.period
        return self.remember(("holes", player_id), lambda: load_hole_totals(*asked))

    def opponents(self, player_id: int | None = None) -> list[Rivalry]:
        """One player, or everyone, against each opponent. The most played come first."""
        players = [player_id] if player_id else self.results["player_id"].unique().tolist()
        return self.remember(("opponents", player_id), lambda: rivalries(self.results, players))

    def circle(self) -> list[int]:
        """Everyone who fits a heat map. In a crowd, one player and then their commonest opponents."""
        picked = self.address.player
        return self.remember(("circle", picked), lambda: circle(self.results, picked, _MOST_RIVALS))

    def rivals(self) -> tuple[list[int], list[Rivalry]]:
        """The circle in the table's order, and how each two of them have fared."""
        chosen = self.circle()
        players = [row.player_id for row in self.table() if row.player_id in chosen]
        pairs = self.remember(("pairs", players), lambda: rivalries(self.results, players))
        return players, [pair for pair in pairs if pair.opponent_id in chosen]


def played_scopes(database: Database, span: Span | None = None, href: Href = Scope.href) -> list[Scope]:
    """A scope for each game that has results: a running league's first, and then the latest played.

    With no span, each is in the season of its latest result, as Standings opens it.
    """
    played = last_days_played(database, span.period if span else ALL_TIME)
    scopes = []
    for kind in sorted(played, key=played.__getitem__, reverse=True):
        ledger = load_ledger(database, kind)
        its_span = span or Span.of(season_on(played[kind], ledger.seasons, kind))
        scopes.append(Scope(database, ledger, its_span, Address(game=kind, **during(its_span.season)), href))
    scopes.sort(key=lambda scope: not scope.league or scope.has_ended())
    # A game's only result may have been made void this instant.
    return [scope for scope in scopes if not scope.results.empty]


def league_scope(database: Database, day: date, kind: str | None = None) -> Scope | None:
    """The league that is on that day, of this game or of any, as it stood when the day ended."""
    seasons = load_seasons(database)
    for its_kind in [kind] if kind else [season.league.kind for season in seasons if season.league]:
        season = season_on(day, seasons, its_kind)
        if season and season.league_of(its_kind):
            scope = Scope(database, load_ledger(database, its_kind), Span.of(season))
            if not scope.results.empty and scope.last_night > day:
                scope = replace(scope, span=Span(season.name, Period(season.period.first_day, day), season))
            if not scope.results.empty:
                return scope
    return None


def on_last_night(scopes: list[Scope]) -> list[Scope]:
    """Those whose game was played on the latest night of all."""
    night = max((scope.last_night for scope in scopes), default=None)
    return [scope for scope in scopes if scope.last_night == night]
