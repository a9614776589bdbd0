"""The tables whose odds the build has worked out, and English with no page."""

from functools import cache
from types import SimpleNamespace

from soft17.engine.tables import CLASSIC, HALL, PRESETS, table_rules
from soft17.web.ui.texts import Texts
from tools import catalogue

BUILT = {"classic": CLASSIC, "hall": HALL} | {n: table_rules("casino", PRESETS[n]) for n in PRESETS}


@cache
def english():
    def number(n, places, style):
        return f"{n:,.{places}{'%' if style == 'percent' else 'f'}}"

    formats = SimpleNamespace(date=None, listed=", ".join, number=number)
    return Texts(catalogue.load("en"), formats)
