"""What Solitaire holes cost in decisions, and the puzzles made from them."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "solitaire_reviews",
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("hole", sa.Integer(), nullable=False),
        sa.Column("moves", sa.Text(), nullable=False),
        sa.Column("points_lost", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["solitaire_games.id"], name=op.f("fk_solitaire_reviews_game_id")
        ),
        sa.PrimaryKeyConstraint("game_id", "hole", name=op.f("pk_solitaire_reviews")),
    )
    op.create_table(
        "solitaire_puzzles",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("device_id", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=True),
        sa.Column("game_id", sa.Integer(), nullable=True),
        sa.Column("deal", sa.Integer(), nullable=True),
        sa.Column("layout", sa.Text(), nullable=False),
        sa.Column("first_try", sa.Text(), nullable=False),
        sa.Column("due_day", sa.Date(), nullable=True),
        sa.Column("misses", sa.Integer(), nullable=False),
        sa.Column("solves", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_solitaire_puzzles_player_id")),
        sa.ForeignKeyConstraint(
            ["game_id"], ["solitaire_games.id"], name=op.f("fk_solitaire_puzzles_game_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_solitaire_puzzles")),
    )
    for column in ("device_id", "player_id", "game_id"):
        op.create_index(op.f(f"ix_solitaire_puzzles_{column}"), "solitaire_puzzles", [column], unique=False)
