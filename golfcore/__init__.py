"""Clubhouse: the rules, store and pages of golf-themed card games."""
