"""Table games: starting, scoring, changing and finding them."""
