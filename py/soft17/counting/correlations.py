"""How well a system's tags serve for betting, for playing and for insurance."""

from math import erfc, exp, pi, sqrt
from typing import NamedTuple

from soft17.counting.systems import System
from soft17.engine import Counts
from soft17.odds.effects import MoveAlternative, Removals

_BOOK_DEPTH = 52 / 20 - 1
"""Books rate play with 20 cards left of one deck: 1 over the decks left, less 1 over the decks."""


class Correlations(NamedTuple):
    """Each is 1 for a perfect count."""

    betting: float
    playing: float
    """The share of perfect play's gain over the chart that the count earns: playing efficiency."""
    insurance: float


def correlations(system: System, removals: Removals) -> Correlations:
    """Rate a system, which must be `on` the rules whose effects of removal these are."""
    counted = perfect = insurance = 0.0
    for choice in removals.choices:
        alike = system.correlation(choice.effects)
        counted += possible_gain(choice, system.deck, _BOOK_DEPTH, abs(alike))
        perfect += possible_gain(choice, system.deck, _BOOK_DEPTH)
        insurance = insurance if choice.cell else alike
    return Correlations(system.correlation(removals.round), counted / perfect, insurance)


def possible_gain(choice: MoveAlternative, deck: Counts, depth: float, alike: float = 1) -> float:
    """Return what a choice earns a round for a count that has this correlation with its effects.

    `depth` is 1 over the decks left, less 1 over the decks. The gain is normally distributed
    there, and the move is made whenever the count expects it to pay.
    """
    squares = sum(cards * effect**2 for cards, effect in zip(deck, choice.effects, strict=True))
    if not (deviation := alike * sqrt(squares * depth)):
        return 0.0
    z = abs(choice.gain) / deviation
    return choice.often * deviation * (exp(-z * z / 2) / sqrt(2 * pi) - z * erfc(z / sqrt(2)) / 2)
