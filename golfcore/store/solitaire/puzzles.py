"""A person's puzzles, and when each one comes back."""

from datetime import date, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, func, insert, select, update

from golfcore.errors import InvalidEntry
from golfcore.games.solitaire import Round, caddie
from golfcore.store.club.settings import Club
from golfcore.store.db.database import Database
from golfcore.store.db.schema.solitaire import solitaire_games as games
from golfcore.store.db.schema.solitaire import solitaire_puzzles as puzzles
from golfcore.store.solitaire.owners import Owner
from golfcore.store.solitaire.saved_games import first_open_day

# The days until a missed puzzle returns: after the miss, and after it is first solved. Then it is learnt.
_RETURNS = (1, 4)


class Puzzle(NamedTuple):
    id: int
    position: Round
    first_try: tuple[int, ...]
    played_at: datetime | None  # when its game began; None for a numbered deal
    due_day: date | None
    misses: int
    solves: int


def add_puzzle(connection: Connection, owner: Owner, turn: caddie.Turn, **source: int) -> None:
    """From a `game_id` or a `deal`. It is left out if the owner has had it, as after a retry."""
    layout = turn.position.to_layout()
    same = select(puzzles.c.id).where(owner.owns(puzzles), puzzles.c.layout == layout)
    if connection.scalar(same.filter_by(deal=source["deal"]) if "deal" in source else same):
        return
    due_at_once = insert(puzzles).values(**owner._asdict(), due_day=date.min, misses=0, solves=0)
    connection.execute(due_at_once.values(**source, layout=layout, first_try="".join(map(str, turn.columns))))


def add_numbered_puzzle(database: Database, owner: Owner, size: str) -> None:
    """From the first deal that the owner has had no puzzle of."""
    [(last,)] = database.rows(select(func.max(puzzles.c.deal)).where(owner.owns(puzzles)))
    deal, turn = caddie.numbered_puzzle(size, (last or 0) + 1)
    with database.write() as connection:
        add_puzzle(connection, owner, turn, deal=deal)


def due_puzzle(database: Database, club: Club, owner: Owner) -> Puzzle | None:
    """Those missed before come first, then the latest game's, then numbered ones."""
    return _first(database, *_open_to(owner, club), puzzles.c.due_day <= club.today())


def load_puzzle(database: Database, club: Club, owner: Owner, puzzle_id: int) -> Puzzle:
    puzzle = _first(database, *_open_to(owner, club), puzzles.c.id == puzzle_id)
    if puzzle is None:
        raise InvalidEntry("That puzzle is no longer one of yours. Reload the page.")
    return puzzle


def record_try(database: Database, club: Club, puzzle: Puzzle, *, solved: bool) -> None:
    """Only the first try of a puzzle that is due counts, so a second tap or a resend changes nothing."""
    today = club.today()
    misses, solves = (puzzle.misses, puzzle.solves + 1) if solved else (puzzle.misses + 1, 0)
    due_day = today + timedelta(days=_RETURNS[solves]) if misses and solves < len(_RETURNS) else None
    change = update(puzzles).where(puzzles.c.id == puzzle.id, puzzles.c.due_day <= today)
    with database.write() as connection:
        connection.execute(change.values(misses=misses, solves=solves, due_day=due_day))


def progress(database: Database, club: Club, owner: Owner) -> Row[int, int]:
    """How many are waiting, from the owner's games or missed before, and how many have been solved."""
    from_play = puzzles.c.game_id.is_not(None) | (puzzles.c.misses > 0)
    waiting = func.count().filter(from_play, puzzles.c.due_day <= club.today()).label("waiting")
    query = select(waiting, func.count().filter(puzzles.c.solves > 0).label("solved"))
    return database.rows(query.select_from(puzzles.outerjoin(games)).where(*_open_to(owner, club)))[0]


def _open_to(owner: Owner, club: Club) -> list[ColumnElement[bool]]:
    """A daily's puzzles wait until nobody can play it for a place."""
    return [owner.owns(puzzles), games.c.daily_day.is_(None) | (games.c.daily_day < first_open_day(club))]


def _first(database: Database, *where: ColumnElement[bool]) -> Puzzle | None:
    order = puzzles.c.misses == 0, games.c.started_at.desc().nulls_last(), puzzles.c.id
    query = select(puzzles, games.c.started_at).select_from(puzzles.outerjoin(games)).where(*where)
    for row in database.rows(query.order_by(*order).limit(1)):
        position, first_try = Round.from_layout(row.layout), tuple(map(int, row.first_try))
        return Puzzle(row.id, position, first_try, row.started_at, row.due_day, row.misses, row.solves)
    return None
