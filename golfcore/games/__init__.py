"""The rules of the games, free of any storage or screen."""
