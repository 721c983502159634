"""Practice games and house decks."""
