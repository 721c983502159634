"""The table assistant: setting a game up, and keeping its score."""
