"""What the games played at a real table share: entries, the record and its tally."""
