"""Solitaire games."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "solitaire_games",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("device_id", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=True),
        sa.Column("size", sa.Text(), nullable=False),
        sa.Column("holes", sa.Integer(), nullable=False),
        sa.Column("dealing", sa.Text(), nullable=False),
        sa.Column("deals", sa.Text(), nullable=False),
        sa.Column("layout", sa.Text(), nullable=True),
        sa.Column("daily_day", sa.Date(), nullable=True),
        sa.Column("to_beat", sa.Integer(), nullable=True),
        sa.Column("practice", sa.Text(), nullable=True),
        sa.Column("ranked", sa.Boolean(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("golf_score", sa.Integer(), nullable=False),
        sa.Column("started_at", sa.DateTime(), nullable=False),
        sa.Column("finished_at", sa.DateTime(), nullable=True),
        sa.Column("recent_actions", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_solitaire_games_player_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_solitaire_games")),
        sa.UniqueConstraint("code", name=op.f("uq_solitaire_games_code")),
    )
    op.create_index(op.f("ix_solitaire_games_daily_day"), "solitaire_games", ["daily_day"], unique=False)
    op.create_index(op.f("ix_solitaire_games_device_id"), "solitaire_games", ["device_id"], unique=False)
    op.create_index(op.f("ix_solitaire_games_player_id"), "solitaire_games", ["player_id"], unique=False)
    op.create_index(
        "ix_solitaire_games_scores",
        "solitaire_games",
        ["size", "dealing", "holes", "ranked", "player_id", "points", "finished_at"],
        unique=False,
    )
    op.create_table(
        "solitaire_holes",
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("hole", sa.Integer(), nullable=False),
        sa.Column("deal", sa.Text(), nullable=True),
        sa.Column("moves", sa.Text(), nullable=False),
        sa.Column("is_over", sa.Boolean(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("golf_score", sa.Integer(), nullable=False),
        sa.Column("cleared", sa.Boolean(), nullable=False),
        sa.Column("longest_chain", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["solitaire_games.id"], name=op.f("fk_solitaire_holes_game_id")),
        sa.PrimaryKeyConstraint("game_id", "hole", name=op.f("pk_solitaire_holes")),
        sqlite_with_rowid=False,
    )
    op.create_index(op.f("ix_solitaire_holes_deal"), "solitaire_holes", ["deal"], unique=False)
