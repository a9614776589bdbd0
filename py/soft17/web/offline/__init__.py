"""Offline play, updates and installing."""

MODULES: tuple[str, ...] = ()
