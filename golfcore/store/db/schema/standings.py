"""What the standings read."""

from sqlalchemy import JSON, Boolean, Column, Date, Float, ForeignKey, Index, Integer, Table, Text, false

from golfcore.store.db.schema.base import Moment, metadata

# Derived: a row for each seat of each finished game that is not void.
results = Table(
    "results",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("kind", Text, nullable=False),
    Column("day", Date, nullable=False),
    Column("played_at", Moment, nullable=False),
    Column("place", Integer),
    Column("merit", Float),
    Column("total", Integer, nullable=False),
    Column("holes", Integer),
    Column("to_par", Integer),
    Column("holes_won", Integer, nullable=False),
    Column("best_hole", Integer),
    Column("under_par", Integer, nullable=False),
    Column("penalties", Integer, nullable=False),
    Column("fore_calls", Integer, nullable=False),
    Column("fore_wins", Integer, nullable=False),
    Column("hands", Integer, nullable=False),
    Column("playable_hands", Integer, nullable=False),
    Column("spread", JSON, nullable=False),  # [par or 0, strokes, how many holes], for each score made
    Column("outcomes", Text),  # each hole's, as store/standings/outcomes.py packs them
    Index(None, "kind", "day"),
)

seasons = Table(
    "seasons",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("first_day", Date, nullable=False),
    Column("last_day", Date, nullable=False),
    Column("league", JSON(none_as_null=True)),  # a League's fields
    Column("shares_top", Boolean, nullable=False, server_default=false()),  # as in Season
)
