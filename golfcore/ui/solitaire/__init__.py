"""The Solitaire page: the lobby, the table, the review and the high scores."""
