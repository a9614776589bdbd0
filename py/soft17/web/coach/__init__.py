"""Hints, move values and strategy charts."""

MODULES: tuple[str, ...] = ()
