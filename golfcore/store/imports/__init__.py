"""Storing a spreadsheet's games, once."""
