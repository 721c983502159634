"""Running a club night or a championship."""
