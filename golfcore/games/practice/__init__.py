"""What playing a table game on screen shares."""
