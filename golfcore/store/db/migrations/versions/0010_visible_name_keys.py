"""Take out of players' keys the invisible characters that release 1.0 kept in them."""

import sqlalchemy as sa
from alembic import op

from golfcore.games.names import name_key, spaced_key, visible

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    connection = op.get_bind()
    rows = connection.execute(sa.text("SELECT id, name, name_key FROM players ORDER BY id")).all()
    taken = {row.name_key for row in rows}
    for row in rows:
        if visible(row.name_key) == row.name_key:
            continue
        name = row.name
        # The roster has two keys for a name. A third player who looks the same is given a number.
        while not (free := [key for key in _keys(name) if key not in taken]):
            name = f"{name} ({row.id})"
        taken.add(free[0])
        change = sa.text("UPDATE players SET name = :name, name_key = :key WHERE id = :id")
        connection.execute(change, {"name": name, "key": free[0], "id": row.id})


def _keys(name: str) -> tuple[str, str]:
    usual = name_key(visible(name))
    return usual, f"{usual} {spaced_key(name)}"
