"""Backups, automatic copies, and restoring from either."""
