"""The tables, one module an area. Importing this package gathers them all in `metadata`."""

from golfcore.store.db.schema import club, events, games, imports, practice, solitaire, standings
from golfcore.store.db.schema.base import metadata

__all__ = ["club", "events", "games", "imports", "metadata", "practice", "solitaire", "standings"]
