"""Clubhouse: the rules, store and pages of three golf-themed card games."""
