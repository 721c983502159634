"""The rules of the three games, free of any storage or screen."""
