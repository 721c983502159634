"""Home: what is on now, and how the club stands."""
