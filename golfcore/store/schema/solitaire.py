"""Solitaire games."""
