"""The club: its settings, roster, seasons and courses, and who may do what."""
