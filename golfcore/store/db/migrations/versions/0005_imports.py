"""What imported games and names looked like in their sheets."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "imported_games",
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.Column("replaces", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name=op.f("fk_imported_games_game_id")),
        sa.ForeignKeyConstraint(["replaces"], ["games.id"], name=op.f("fk_imported_games_replaces")),
        sa.PrimaryKeyConstraint("game_id", name=op.f("pk_imported_games")),
    )
    op.create_index(op.f("ix_imported_games_replaces"), "imported_games", ["replaces"], unique=False)
    op.create_table(
        "imported_names",
        sa.Column("import_id", sa.Integer(), nullable=False),
        sa.Column("name_key", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["import_id"], ["imports.id"], name=op.f("fk_imported_names_import_id")),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_imported_names_player_id")),
        sa.PrimaryKeyConstraint("import_id", "name_key", name=op.f("pk_imported_names")),
    )
