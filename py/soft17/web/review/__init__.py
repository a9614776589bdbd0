"""Reviews, the history and statistics."""

MODULES: tuple[str, ...] = ()
