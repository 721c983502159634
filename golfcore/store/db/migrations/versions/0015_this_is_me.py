"""Whose each device is, and what it takes to undo an event's early end."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

# A device is the player's whose name it last played Solitaire under, as its form used to assume.
_TIE = """
INSERT INTO device_players (device_id, player_id)
SELECT device_id, player_id FROM solitaire_games WHERE id IN (
    SELECT max(id) FROM solitaire_games
    WHERE player_id IS NOT NULL AND device_id NOT LIKE 'player-%' GROUP BY device_id
)
"""


def upgrade() -> None:
    op.add_column("events", sa.Column("early_end", sa.JSON(none_as_null=True), nullable=True))
    op.create_table(
        "device_players",
        sa.Column("device_id", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_device_players_player_id")),
        sa.PrimaryKeyConstraint("device_id", name=op.f("pk_device_players")),
    )
    op.execute(_TIE)
