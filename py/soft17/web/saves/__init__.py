"""Backing up, restoring and erasing."""

MODULES: tuple[str, ...] = ()
