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
from golfcore.club.league_table import LeagueRow, Night, league_nights, league_race, league_table
from golfcore.club.news import News, night_news
from golfcore.club.periods import ALL_TIME, Period, Span, season_on
from golfcore.club.profile import HoleTotals, club_average, scoring
from golfcore.club.race import Race, race
from golfcore.club.ratings import Rating, by_night, ratings
from golfcore.club.records import Feat, records
from golfcore.club.results import last_night, within
from golfcore.club.rivals import Rivalry, circle, rivalries
from golfcore.club.standings import Ranked, Standing, leaders, standings
from golfcore.display.address import Address, naming
from golfcore.display.players import charted
from golfcore.games.registry import table_game
from golfcore.games.scorekeeping.game import TableGame
from golfcore.store.club.roles import NOBODY, Actor
from golfcore.store.club.roster import load_players
from golfcore.store.club.seasons import load_seasons
from golfcore.store.db.database import Database
from golfcore.store.standings.event_results import load_event_results, one_night_events
from golfcore.store.standings.handicaps import load_nightly_handicaps
from golfcore.store.standings.ledger import Ledger, last_days_played, load_hole_totals, load_ledger

Result = TypeVar("Result")

_MOST_REMEMBERED = 256
_MOST_RIVALS = 12  # as many columns as the heat map can show with their figures


@dataclass(frozen=True)
class Scope:
    database: Database
    ledger: Ledger
    span: Span
    address: Address = field(default_factory=Address)  # the chosen player, and the filters that links keep
    href: Callable[[Address], str | None] = lambda _: None  # where a link leads, on a page that has links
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
    def event_places(self) -> dict[date, dict[int, int]]:
        """Of a league's nights. An event can end, or change its format, with no change to any result."""
        found = load_event_results(self.database, self.ledger.kind, self.span.period) if self.league else []
        return {day: event.places for day, event in one_night_events(found).items()}

    @cached_property
    def results(self) -> pd.DataFrame:
        return within(self.ledger.results, self.span.period)

    def name(self, player_id: int) -> str:
        # A newcomer joins the ledger only when a game finishes.
        return self.ledger.names.get(player_id) or load_players(self.database)[player_id].name

    def has_ended(self) -> bool:
        """Whether this is the whole of a season that is over."""
        season = self.span.season
        return (
            season is not None
            and season.period == self.span.period
            and season.has_ended(self.ledger.club.today())
        )

    def link(self, view: str, **changes: Any) -> Address:
        """Another tab, with the same filters but for `changes`."""
        return replace(self.address.filters(), view=view, **changes)

    def game_link(self, game_id: int) -> Address:
        return self.link("games", game_id=game_id)

    def _key(self, what: object, _work_out: object) -> Hashable:
        club = ref(self.database), self.ledger.club.revision
        return club, self.ledger.kind, self.span, repr(self.event_places), repr(what)

    @remembered(_MOST_REMEMBERED, _key)
    def remember(self, what: object, work_out: Callable[[], Result]) -> Result:
        """Worked out once for everyone, until the club changes. `what` names all else it depends on.

        The answer outlives its ledger, so it must not hold the scope or a slice of the results.
        """
        self.give_way()
        answer = work_out()
        self.give_way()
        return answer

    def up_to(self, last_day: date) -> "Scope":
        """The same scope, as it stood at the end of a day."""
        period = Period(self.span.period.first_day, last_day)
        return replace(self, span=replace(self.span, period=period))

    def ranking(self) -> list[Standing]:
        """The order of merit, which also has everyone's games, wins and strokes."""
        names = self.ledger.names
        games = self.ledger.club.merit_games
        return self.remember(
            "ranking", lambda: standings(self.results, names, games, shares_top=self._shares_top)
        )

    def nights(self) -> list[Night]:
        """A league's, the earliest first. Any other period has none."""
        if not (league := self.league):
            return []

        def work_out() -> list[Night]:
            handicaps = (
                load_nightly_handicaps(self.database, league.kind, self.span.period) if league.net else {}
            )
            return league_nights(self.results, league, self.event_places, handicaps)

        return self.remember("nights", work_out)

    def league_table(self, nights: slice = slice(None)) -> list[LeagueRow]:
        best_of = self.league.best_of if self.league else None
        return self.remember(
            ("league", nights), lambda: league_table(self.nights()[nights], self.ledger.names, best_of)
        )

    def table(self) -> Sequence[Ranked]:
        """The one that names the leader: a league's, or else the order of merit."""
        return self.league_table() if self.league else self.ranking()

    def table_before(self) -> Sequence[Ranked]:
        """As it stood before the period's last night."""
        if self.league:
            return self.league_table(slice(-1))
        return self.up_to(last_night(self.results) - timedelta(days=1)).ranking()

    def champions(self) -> list[tuple["Scope", list[Ranked]]]:
        """Those who topped each season that has ended, whatever the period."""
        seasons = [replace(self, span=Span.of(season)) for season in self.ledger.seasons]
        return [(each, top) for each in seasons if each.has_ended() and (top := leaders(each.table()))]

    def news(self) -> list[News]:
        history = within(self.ledger.results, Period(last_day=last_night(self.results)))
        won_by = self.nights()[-1].winners if self.league else []
        return self.remember(
            "news", lambda: night_news(history, self.table_before(), self.table(), self.game, won_by)
        )

    def story_link(self, news: News) -> Address:
        if news.game_id:
            return self.game_link(news.game_id)
        return self.link("games", player=news.player_id, text=last_night(self.results).isoformat())

    def race(self) -> Race:
        """The race between the leaders and the chosen player."""
        shown = charted([row.player_id for row in self.table()], self.address.player)

        def work_out() -> Race:
            if self.league:
                return league_race(self.nights(), self.ledger.names, self.league.best_of, shown)
            return race(self.results, shown, self.ledger.club.merit_games, shares_top=self._shares_top)

        return self.remember(("race", shown), work_out)

    def ratings(self) -> list[Rating]:
        """Best first. A hidden player is left off, unless they are the chosen one."""
        everyone = self.remember("ratings", lambda: ratings(self.ledger.rating_history(), self.span.period))
        return [
            row
            for row in everyone
            if row.player_id == self.address.player or not self.ledger.players[row.player_id].hidden
        ]

    def nightly_ratings(self, player_id: int) -> pd.DataFrame:
        return self.remember(
            ("nightly", player_id),
            lambda: by_night(within(self.ledger.rating_history(), self.span.period), player_id),
        )

    def records(self, player_id: int | None = None) -> list[Feat]:
        """The club's records, or one player's bests."""
        return self.remember(("records", player_id), lambda: records(self.results, self.game, player_id))

    def scoring(self, player_id: int) -> pd.DataFrame:
        return self.remember(("scoring", player_id), lambda: scoring(self.results, player_id))

    def club_average(self) -> float:
        return self.remember("club average", lambda: club_average(self.results))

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
        pairs = self.remember(
            ("pairs", players),
            lambda: [pair for pair in rivalries(self.results, players) if pair.opponent_id in chosen],
        )
        return players, pairs


def played_scopes(database: Database, span: Span | None = None) -> list[Scope]:
    """A scope for each game that has results: a running league's first, and then the latest played.

    With no span, each is in the season of its latest result, as Standings opens it.
    """
    played = last_days_played(database, span.period if span else ALL_TIME)
    scopes = []
    for kind in sorted(played, key=played.__getitem__, reverse=True):
        ledger = load_ledger(database, kind)
        its_span = span or Span.of(season_on(played[kind], ledger.seasons, kind))
        scopes.append(Scope(database, ledger, its_span, naming(its_span, Address(game=kind))))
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
            scope = scope.up_to(day) if scope.results["day"].gt(day.toordinal()).any() else scope
            if not scope.results.empty:
                return scope
    return None


def on_last_night(scopes: list[Scope]) -> list[Scope]:
    """Those whose game was played on the latest night of all."""
    night = max((last_night(scope.results) for scope in scopes), default=None)
    return [scope for scope in scopes if last_night(scope.results) == night]
