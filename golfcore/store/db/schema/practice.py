"""Practice games, which no standings read, and the decks that the club owns."""

from sqlalchemy import JSON, Boolean, Column, Integer, Table, Text

from golfcore.store.db.schema.base import Moment, metadata

practice_games = Table(
    "practice_games",
    metadata,
    Column("code", Text, primary_key=True),
    Column("device_id", Text, nullable=False, index=True),
    Column("setup", JSON, nullable=False),
    Column("steps", JSON, nullable=False),
    Column("revision", Integer, nullable=False),  # the number of steps
    Column("last_action", Text),  # to know a resend from a stale screen
    Column("finished", Boolean, nullable=False),
    Column("played_at", Moment, nullable=False),
)

decks = Table(
    "decks",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("cards", Text, nullable=False),
)
