"""The channels of the keypad, and of the page that starts a game."""
