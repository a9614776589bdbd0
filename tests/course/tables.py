"""The tables whose odds the build has worked out, and English with no page."""

from functools import cache
from random import Random
from types import SimpleNamespace

from soft17.engine.tables import CLASSIC, HALL, PRESETS, table_rules
from soft17.web.ui.texts import Texts
from tests.random_rules import some_game
from tools import catalogue

BUILT = {"classic": CLASSIC, "hall": HALL} | {n: table_rules("casino", PRESETS[n]) for n in PRESETS}
GAMES = {name: rules for name, rules in BUILT.items() if rules.other_game} | {
    # One deck is the quickest to solve, and has the most exceptions.
    f"mix {seed}": table_rules("casino", some_game(Random(seed)) | {"decks": 1})
    for seed in range(4)
}
"""The presets of the other games, and seeded mixes of all the options."""


@cache
def english():
    def number(n, places, style):
        return f"{n:,.{places}{'%' if style == 'percent' else 'f'}}"

    def plural(n):
        return "one" if n == 1 else "other"

    formats = SimpleNamespace(date=None, listed=", ".join, number=number, plural=plural)
    return Texts(catalogue.load("en"), formats)
