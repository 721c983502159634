"""A club's own games, who knocked, and the holes that a player was away for."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("games", sa.Column("definition", sa.Text(), nullable=True))
    op.create_index(op.f("ix_games_kind_definition"), "games", ["kind", "definition"], unique=False)
    op.add_column("holes", sa.Column("knock_seat", sa.Integer(), nullable=True))
    op.add_column("seats", sa.Column("away", sa.JSON(none_as_null=True), nullable=True))
    op.create_table(
        "own_games",
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("definition", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("kind", name=op.f("pk_own_games")),
    )
