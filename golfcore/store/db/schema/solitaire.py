"""Solitaire games: deal numbers and moves, beside the scores that Python derived from them."""

from sqlalchemy import Boolean, Column, Date, ForeignKey, Index, Integer, Table, Text

from golfcore.store.db.schema.base import Moment, metadata

solitaire_games = Table(
    "solitaire_games",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("device_id", Text, nullable=False, index=True),
    Column("player_id", ForeignKey("players.id"), index=True),
    Column("size", Text, nullable=False),
    Column("holes", Integer, nullable=False),
    Column("dealing", Text, nullable=False),
    Column("deals", Text, nullable=False),  # numbers with commas between; some are too big for an integer
    Column("layout", Text),  # in place of deals
    Column("daily_day", Date, index=True),
    Column("to_beat", Integer),
    Column("practice", Text),  # what made it practice
    Column("ranked", Boolean, nullable=False),  # a member's and not practice; listed once it has a player
    Column("points", Integer, nullable=False),  # with a hole in play counted as given up
    Column("golf_score", Integer, nullable=False),
    Column("started_at", Moment, nullable=False),
    Column("finished_at", Moment),
    Column("recent_actions", Text, nullable=False),  # their ids, oldest first, so that a resend lands once
    # Holds all that a table of high scores reads.
    Index(
        "ix_solitaire_games_scores",
        "size",
        "dealing",
        "holes",
        "ranked",
        "player_id",
        "points",
        "finished_at",
    ),
)

# A row is written when the hole is dealt, so these are the deals that have been seen.
solitaire_holes = Table(
    "solitaire_holes",
    metadata,
    Column("game_id", ForeignKey("solitaire_games.id"), primary_key=True),
    Column("hole", Integer, primary_key=True),
    Column("deal", Text, index=True),
    Column("moves", Text, nullable=False),  # a column 0 to 6 or "d" for each move, then "x" if given up
    Column("is_over", Boolean, nullable=False),
    Column("points", Integer, nullable=False),
    Column("golf_score", Integer, nullable=False),
    Column("cleared", Boolean, nullable=False),
    Column("longest_chain", Integer, nullable=False),
    sqlite_with_rowid=False,
)

# What the caddie made of a hole. It is worked out again if the hole's moves change.
solitaire_reviews = Table(
    "solitaire_reviews",
    metadata,
    Column("game_id", ForeignKey("solitaire_games.id"), primary_key=True),
    Column("hole", Integer, primary_key=True),
    Column("moves", Text, nullable=False),
    Column("points_lost", Integer, nullable=False),
)

solitaire_puzzles = Table(
    "solitaire_puzzles",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("device_id", Text, nullable=False, index=True),
    Column("player_id", ForeignKey("players.id"), index=True),
    Column("game_id", ForeignKey("solitaire_games.id"), index=True),
    Column("deal", Integer),  # in place of a game
    Column("layout", Text, nullable=False),
    Column("first_try", Text, nullable=False),  # the columns of the chain that was clearly worse
    Column("due_day", Date),  # None once it is learnt
    Column("misses", Integer, nullable=False),
    Column("solves", Integer, nullable=False),  # since the last miss
)
