"""Which earlier imports a sheet is a newer copy of, and the changes that the club chose not to take."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("imports", sa.Column("continues", sa.JSON(), nullable=True))
    op.create_table(
        "declined_changes",
        sa.Column("import_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("game_id", sa.Integer(), nullable=True),
        sa.Column("fingerprint", sa.Text(), nullable=True),
        sa.Column("details", sa.Text(), nullable=True),
        sa.Column("all_at_once", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["import_id"], ["imports.id"], name=op.f("fk_declined_changes_import_id")),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name=op.f("fk_declined_changes_game_id")),
        sa.PrimaryKeyConstraint("import_id", "number", name=op.f("pk_declined_changes")),
    )
