"""A game may have a side game."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("games", sa.Column("side_game", sa.JSON(none_as_null=True), nullable=True))
