"""Leagues, dated handicaps, and marks on the seasons and cuts that were settled under release 1.1's rules."""

from datetime import date
from zoneinfo import ZoneInfo

import sqlalchemy as sa
from alembic import op

from golfcore import clock

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("seasons", sa.Column("league", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("seasons", sa.Column("shares_top", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("events", sa.Column("strict_cut", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.drop_column("entrants", "handicap")  # each of their seats has it too
    connection = op.get_bind()
    _mark_ended_seasons(connection)
    _mark_cuts_made(connection)
    _date_handicaps(connection)


def _mark_ended_seasons(connection: sa.Connection) -> None:
    seasons = sa.table("seasons", sa.column("last_day", sa.Date()), sa.column("shares_top", sa.Boolean()))
    zone = connection.scalar(sa.text("SELECT time_zone FROM club")) or "UTC"
    today = clock.now().astimezone(ZoneInfo(zone)).date()
    connection.execute(seasons.update().where(seasons.c.last_day < today).values(shares_top=True))


def _mark_cuts_made(connection: sa.Connection) -> None:
    events = sa.table(
        "events", sa.column("id"), sa.column("setup", sa.JSON()), sa.column("strict_cut", sa.Boolean())
    )
    latest = sa.text("SELECT event_id, max(sitting) FROM event_tables GROUP BY event_id")
    drawn: dict[int, int] = dict(connection.execute(latest).all())
    for event in connection.execute(events.select()).all():
        if (cut_after := event.setup.get("cut_after")) and drawn.get(event.id, 0) > cut_after:
            connection.execute(events.update().where(events.c.id == event.id).values(strict_cut=True))


def _date_handicaps(connection: sa.Connection) -> None:
    """Nobody noted when these were set, so they count as having always stood."""
    rows = connection.execute(sa.text("SELECT player_id, kind, per_hole FROM set_handicaps")).mappings().all()
    op.drop_table("set_handicaps")
    table = op.create_table(
        "set_handicaps",
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("per_hole", sa.Float(), nullable=True),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_set_handicaps_player_id")),
        sa.PrimaryKeyConstraint("player_id", "kind", "day", name=op.f("pk_set_handicaps")),
    )
    op.bulk_insert(table, [{**row, "day": date(1900, 1, 1)} for row in rows])
