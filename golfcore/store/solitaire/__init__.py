"""Solitaire games and their high scores."""
