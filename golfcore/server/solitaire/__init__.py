"""The channels of the Solitaire table and its puzzles."""
