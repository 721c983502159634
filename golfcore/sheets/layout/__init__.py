"""A grid to a Layout. All the guessing is here."""
