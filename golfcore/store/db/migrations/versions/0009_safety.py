"""Public standings, a new club's time zone, who ran an event, and the log of renames."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("access", sa.Column("is_public", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("club", sa.Column("zone_chosen", sa.Boolean(), nullable=False, server_default=sa.true()))
    op.add_column("events", sa.Column("device_id", sa.Text(), nullable=True))
    op.add_column("event_tables", sa.Column("drawn_for", sa.Integer(), nullable=True))
    op.create_table(
        "renames",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("device_name", sa.Text(), nullable=False),
        sa.Column("before", sa.Text(), nullable=False),
        sa.Column("after", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_renames_player_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_renames")),
    )
