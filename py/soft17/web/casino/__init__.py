"""The rules screen, and counting."""

MODULES: tuple[str, ...] = ()
