"""The results that finished games leave, and reading them for the standings."""
