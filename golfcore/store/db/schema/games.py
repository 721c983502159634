"""Table games: what was entered, and every change to it."""

from sqlalchemy import JSON, Boolean, Column, Date, Float, ForeignKey, Index, Integer, Table, Text, false

from golfcore.store.db.schema.base import Moment, metadata

imports = Table(
    "imports",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("source", Text, nullable=False),
    Column("at", Moment, nullable=False),
    Column("device_name", Text, nullable=False),
    Column("undone", Boolean, nullable=False),
    Column("new_players", JSON, nullable=False),
    Column("continues", JSON(none_as_null=True)),  # its sheet's earlier imports; releases to 1.1 kept none
)

games = Table(
    "games",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("code", Text, nullable=False, unique=True),  # random, so no link opens another club's game
    Column("kind", Text, nullable=False),
    Column("rules", JSON, nullable=False),
    Column("scoring_version", Integer, nullable=False),
    Column("holes", Integer),
    Column("first_seat", Integer, nullable=False),
    Column("course", Text),
    Column("played_at", Moment, nullable=False),
    Column("time_known", Boolean, nullable=False),
    Column("day", Date, nullable=False, index=True),  # in the club's time zone
    Column("finished_at", Moment),
    Column("void", Boolean, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("import_id", ForeignKey("imports.id"), index=True),
    Column("friendly", Boolean, nullable=False, server_default=false()),
    Column("side_game", JSON(none_as_null=True)),
    Column("definition", Text),  # of an own game, as it stood when this one began
    Index(None, "finished_at", "void"),
    Index(None, "kind", "definition"),
)

own_games = Table(
    "own_games",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("definition", Text, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("first_hole", Integer, nullable=False),
    Column("last_hole", Integer),
    Column("fill_missed", Boolean, nullable=False),
    Column("whole_total", Integer),
    Column("handicap", Float),
    Column("away", JSON(none_as_null=True)),  # the holes between leaving and coming back
    sqlite_with_rowid=False,
)

# In the next two, `version` is the id of the change that last wrote the row. A counter would not do:
# a phone that queues two edits offline must know the version that its first edit will leave.
holes = Table(
    "holes",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("hole", Integer, primary_key=True),
    Column("par", Integer),
    Column("fore_seat", Integer),
    Column("deck_ran_out", Boolean, nullable=False),
    Column("knock_seat", Integer),
    Column("version", Text, nullable=False),
    sqlite_with_rowid=False,
)
# A column for each fact that any game notes, and what it holds when nothing is.
BLANK_FACTS = {"par": None, "fore_seat": None, "deck_ran_out": False, "knock_seat": None}

scores = Table(
    "scores",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("hole", Integer, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("cards", Text),  # a cleared score keeps its row and version, with these three null
    Column("total", Integer),
    Column("penalty", Text),
    Column("version", Text, nullable=False),
    sqlite_with_rowid=False,
)

changes = Table(
    "changes",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("uid", Text, nullable=False, unique=True),  # chosen by the sender, so that a resend lands once
    Column("game_id", ForeignKey("games.id"), nullable=False),
    Column("at", Moment, nullable=False),
    Column("device_id", Text, nullable=False),
    Column("device_name", Text, nullable=False),
    Column("hole", Integer),  # null for a change to the game's set-up
    Column("seat", Integer),  # null for a change to the hole's own facts
    Column("before", JSON(none_as_null=True)),
    Column("after", JSON(none_as_null=True)),
    Column("undoes", Text),
    Index(None, "game_id", "id"),
)
