"""The panels of the Club page."""
