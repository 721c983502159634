"""Each result keeps how its holes came out.

Scoring needs today's rules and schema, so `fill_outcomes` works them out once every migration has run.
"""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("results", sa.Column("outcomes", sa.Text(), nullable=True))
