"""A grid and its Layout to checked games, with no guessing."""
