"""Scores, whatever shape they came in, to checked games."""
