"""The database itself: connections, the schema and its migrations."""
