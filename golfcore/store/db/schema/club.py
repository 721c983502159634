"""The club, its roster and its devices."""

from sqlalchemy import JSON, Boolean, Column, ForeignKey, Integer, Table, Text, false, true

from golfcore.store.db.schema.base import Moment, metadata

club = Table(
    "club",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),  # always 1
    Column("name", Text, nullable=False),
    Column("time_zone", Text, nullable=False),
    Column("merit_games", Integer, nullable=False),
    Column("revision", Text, nullable=False),
    Column("zone_chosen", Boolean, nullable=False, server_default=true()),  # or it is only the server's
)

players = Table(
    "players",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, unique=True),
    Column("hidden", Boolean, nullable=False),
    Column("merged_into", ForeignKey("players.id")),
    Column("merged_rows", JSON(none_as_null=True)),  # the ids that a merge moved, by table, to undo it
)

renames = Table(
    "renames",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False),
    Column("at", Moment, nullable=False),
    Column("device_name", Text, nullable=False),
    Column("before", Text, nullable=False),
    Column("after", Text, nullable=False),
)

# "This is me". It is among the club's records, so that a restore leaves no device with another player's id.
device_players = Table(
    "device_players",
    metadata,
    Column("device_id", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False),
)

courses = Table(
    "courses",
    metadata,
    Column("name", Text, primary_key=True),
    Column("pars", JSON, nullable=False),
)

# The next two belong to the server that holds the club, and not to its records.
access = Table(
    "access",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),  # always 1
    Column("invite", Text, nullable=False),
    Column("passphrase_hash", Text),
    Column("wrong_tries", Integer, nullable=False),
    Column("next_try_at", Moment),
    Column("is_public", Boolean, nullable=False, server_default=false()),  # visitors may read the standings
)

devices = Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True),  # a hash of the device's cookie
    Column("name", Text),
    Column("role", Integer, nullable=False),
)
