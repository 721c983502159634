"""From results to standings, merit and ratings."""
