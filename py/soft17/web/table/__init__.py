"""The felt and its controls. This is all that the page needs for its first deal."""
