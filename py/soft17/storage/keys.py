"""The names under which texts are stored. One that ends in a colon begins a family of names."""

PREFIX = "soft17:"
"""Other sites share the origin, so every key begins with this and no other key is touched."""

SAVE_NAME = "save"
TRAINING_NAME = "training"
HISTORY = "history:"
SPARE = "spare:"
DAMAGED = "damaged:"
CACHE = "odds"
"""Figures that can be computed again."""
UNDO = "undo"
"""The save that the last restore replaced, as a save code."""
