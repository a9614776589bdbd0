"""Exact odds, computed from the same rules as the game."""
