"""What every tab is handed: one game's results over one period, and the way to link to others."""

import threading
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property, lru_cache
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary

import pandas as pd

from golfcore.club.news import News, night_news
from golfcore.club.periods import Period, Span
from golfcore.club.results import last_night, within
from golfcore.club.standings import Standing, standings
from golfcore.display.address import Address
from golfcore.games.scorekeeping.game import TableGame
from golfcore.server.lanes import give_way
from golfcore.store.club.roster import Player
from golfcore.store.db.database import Database
from golfcore.store.standings.ledger import Ledger

Result = TypeVar("Result")

_MOST_FIGURES = 256


@dataclass(frozen=True)
class Scope:
    database: Database
    ledger: Ledger
    roster: Mapping[int, Player]  # may have newcomers whose first game is still being played
    game: TableGame
    address: Address
    span: Span
    is_admin: bool

    @cached_property
    def results(self) -> pd.DataFrame:
        return within(self.ledger.results, self.span.period)

    def name(self, player_id: int) -> str:
        return self.ledger.names.get(player_id) or self.roster[player_id].name

    def link(self, view: str, **changes: Any) -> Address:
        """Another tab, with the same filters but for `changes`."""
        return replace(self.address.filters(), view=view, **changes)

    def game_link(self, game_id: int) -> Address:
        return self.link("games", game_id=game_id)

    def remember(self, what: Hashable, work_out: Callable[[], Result]) -> Result:
        """Worked out once for everyone, until the club changes. `what` names all else it depends on."""
        figure_at = _figures.setdefault(self.ledger, lru_cache(_MOST_FIGURES)(lambda _key: _Figure()))
        return cast(Result, figure_at(repr((self.span.period, what))).value(work_out))

    def ranking(self, period: Period | None = None) -> list[Standing]:
        ledger, period = self.ledger, period or self.span.period
        return self.remember(
            ("ranking", period),
            lambda: standings(within(ledger.results, period), ledger.names, ledger.club.merit_games),
        )

    def ranking_before(self) -> list[Standing]:
        """As it stood before the period's last night."""
        return self.ranking(Period(self.span.period.first_day, last_night(self.results) - timedelta(days=1)))

    def news(self) -> list[News]:
        history = within(self.ledger.results, Period(last_day=last_night(self.results)))
        return self.remember(
            "news", lambda: night_news(history, self.ranking_before(), self.ranking(), self.game)
        )

    def story_link(self, news: News) -> Address:
        if news.game_id:
            return self.game_link(news.game_id)
        return self.link("games", player=news.player_id, text=last_night(self.results).isoformat())


class _Figure:
    """Whoever asks first works it out, and the rest wait for them."""

    def __init__(self) -> None:
        self._turn, self._found = threading.Lock(), list[object]()

    def value(self, work_out: Callable[[], object]) -> object:
        with self._turn:
            if not self._found:
                give_way()
                self._found.append(work_out())
                give_way()
        return self._found[0]


# They go with their ledger, which every finished game replaces.
_figures: WeakKeyDictionary[Ledger, Callable[[str], _Figure]] = WeakKeyDictionary()
