"""Events, and the handicaps that an admin has set."""

from sqlalchemy import JSON, Boolean, Column, Date, Float, ForeignKey, Integer, Table, Text, false

from golfcore.store.db.schema.base import Moment, metadata

events = Table(
    "events",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("setup", JSON, nullable=False),  # the rest of an EventSetup
    Column("active_at", Moment, nullable=False),  # when it was last set up, checked in to or drawn
    Column("plan", JSON, nullable=False),  # the sittings still to come, while the field stays as it is
    Column("announced", JSON(none_as_null=True)),  # the winners, as first shown
    Column("revision", Integer, nullable=False),
    Column("device_id", Text),  # the one that opened it
    Column("strict_cut", Boolean, nullable=False, server_default=false()),  # see `club.events.leaderboard`
    Column("early_end", JSON(none_as_null=True)),  # when, and the set-up and draw that it replaced
)

entrants = Table(
    "entrants",
    metadata,
    Column("event_id", ForeignKey("events.id"), primary_key=True),
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("present", Boolean, nullable=False),
)

event_tables = Table(
    "event_tables",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("event_id", ForeignKey("events.id"), nullable=False, index=True),
    Column("sitting", Integer, nullable=False),  # 0 for a table that was drawn and taken back
    Column("number", Integer, nullable=False),
    Column("drawn_for", Integer),  # the sitting that it was taken back from
)

# Earlier ones are kept, since a net league takes each night's handicaps as they stood.
set_handicaps = Table(
    "set_handicaps",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("day", Date, primary_key=True),  # on which it was set
    Column("per_hole", Float),  # null goes back to working it out
)
