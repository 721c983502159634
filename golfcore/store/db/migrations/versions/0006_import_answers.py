"""The club's answers about its sheets, and what is needed to know an edited sheet again."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("imported_games", sa.Column("details", sa.Text(), nullable=True))
    op.create_table(
        "dropped_games",
        sa.Column("import_id", sa.Integer(), nullable=False),
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["import_id"], ["imports.id"], name=op.f("fk_dropped_games_import_id")),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name=op.f("fk_dropped_games_game_id")),
        sa.PrimaryKeyConstraint("import_id", "game_id", name=op.f("pk_dropped_games")),
    )
    op.create_table(
        "imported_answers",
        sa.Column("import_id", sa.Integer(), nullable=False),
        sa.Column("headings", sa.JSON(), nullable=False),
        sa.Column("answers", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["import_id"], ["imports.id"], name=op.f("fk_imported_answers_import_id")),
        sa.PrimaryKeyConstraint("import_id", name=op.f("pk_imported_answers")),
    )
