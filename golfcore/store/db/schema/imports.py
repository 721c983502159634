"""What imported games and names looked like in their sheets, to know them again after edits in the club."""

from sqlalchemy import JSON, Boolean, Column, ForeignKey, Integer, Table, Text

from golfcore.store.db.schema.base import metadata

imported_games = Table(
    "imported_games",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("fingerprint", Text, nullable=False),
    Column("replaces", ForeignKey("games.id"), index=True),  # voided in its favour, and put back by an undo
    Column("details", Text),  # a second fingerprint, of pars, hands and set-up; release 1.0 kept none
)

# Games that an import voided, since its sheet no longer had them.
dropped_games = Table(
    "dropped_games",
    metadata,
    Column("import_id", ForeignKey("imports.id"), primary_key=True),
    Column("game_id", ForeignKey("games.id"), primary_key=True),
)

# What the club kept as it was, so that the same change is not offered again.
declined_changes = Table(
    "declined_changes",
    metadata,
    Column("import_id", ForeignKey("imports.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("game_id", ForeignKey("games.id")),  # none for a new game that was left out
    Column("fingerprint", Text),  # of the sheet's version; none where the sheet no longer has the game
    Column("details", Text),
    Column("all_at_once", Boolean, nullable=False),  # by `--changed skip`, which `replace` may overrule
)

imported_answers = Table(
    "imported_answers",
    metadata,
    Column("import_id", ForeignKey("imports.id"), primary_key=True),
    Column("headings", JSON, nullable=False),  # of the sheet that they were given for
    Column("answers", JSON, nullable=False),
)

imported_names = Table(
    "imported_names",
    metadata,
    Column("import_id", ForeignKey("imports.id"), primary_key=True),
    Column("name_key", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False),
)
