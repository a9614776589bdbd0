"""Drills and the daily ten."""

MODULES: tuple[str, ...] = ()
