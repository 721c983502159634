"""The practice table's channel."""
