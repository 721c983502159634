"""Actors and games that many tests share."""

from datetime import date

from golfcore import clock
from golfcore.club.periods import Period, Season
from golfcore.club.standings import standings
from golfcore.games.scorekeeping.entries import Entry, HoleFacts, Seat
from golfcore.games.scorekeeping.record import Record
from golfcore.store.club import seasons
from golfcore.store.club.roles import Actor, Role
from golfcore.store.scorecards import new_games
from golfcore.store.scorecards.new_games import NewGame, add_games
from golfcore.store.standings.ledger import load_ledger

ADMIN = Actor("admin", "Laptop", Role.ADMIN)
MEMBER = Actor("member", "Table phone", Role.MEMBER)
VISITOR = Actor("visitor", "Passer-by", Role.VISITOR)
AWKWARD_NAMES = ["*Al* :red[x] <b>y</b> $5 $6", "007", "NA", "Zoë"]


def add_season(database, actor, name, first_day, last_day, season_id=0, league=None):
    return seasons.add_season(database, actor, Season(season_id, name, Period(first_day, last_day), league))


def start_game(database, actor, record, played=None, code=None, apart=(), net=False):
    return new_games.start_game(database, actor, NewGame(record, played or clock.now(), code, net), apart)


def record_of(scores, kind="hole-in-1", pars=(), **fields):
    """`scores` has a list for each name: a total, cards as text, an Entry, or None for a blank."""
    entries = {
        (seat, hole): _entry(score)
        for seat, row in enumerate(scores.values())
        for hole, score in enumerate(row, start=1)
        if score is not None
    }
    fields.setdefault("holes", len(pars) or max(map(len, scores.values()), default=0))
    fields.setdefault("seats", tuple(map(Seat, scores)))
    fields.setdefault("facts", {hole: HoleFacts(par) for hole, par in enumerate(pars, start=1)})
    return Record(kind=kind, entries=entries, **fields)


def _entry(score):
    if isinstance(score, Entry):
        return score
    return Entry(cards=score) if isinstance(score, str) else Entry(total=score)


def add_finished(database, scores, played=date(2026, 3, 6), **fields):
    with database.write() as connection:
        return add_games(connection, [NewGame(record_of(scores, finished=True, **fields), played)])[0]


def all_time_standings(database, kind):
    ledger = load_ledger(database, kind)
    return standings(ledger.results, ledger.names, ledger.club.merit_games)
