"""A round as the true count moves: its value and its length.

Here a true count is measured from a fresh shoe's, and in an unbalanced system without its drift.
Each is played on an endless shoe, made up as that count leads one to expect.
"""

from collections.abc import Sequence
from math import exp, log
from typing import NamedTuple

from soft17.counting.indexes import count_scale
from soft17.counting.systems import HI_LO, System
from soft17.engine import Rules
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.endless import (
    chances_at,
    chart_value,
    finite_gain,
    round_length,
    tilted,
)
from soft17.odds.fresh import chart, odds_key
from soft17.odds.search import Progress, Search, no_progress

_GAP = 5
"""The value is found at 0, and at one and two times this Hi-Lo true count on either side."""


class CountCurve(NamedTuple):
    """For play by the chart."""

    powers: Sequence[float]
    """What the first to the fourth power of the true count add to a full shoe's value, in bets."""
    length: float
    """The cards in a round on one box, at a count of 0."""
    lengthening: float
    """How the logarithm of that changes with the true count."""

    def gain(self, true: float, variance: float) -> float:
        """Return what a true count adds to a round, at a depth where the count has this variance.

        A chart earns the same on average at every depth. So each power of the count gives way to
        the Hermite polynomial that averages 0 there.
        """
        first, second, third, fourth = self.powers
        square = true * true
        return (
            true * (first + third * (square - 3 * variance))
            + second * (square - variance)
            + fourth * (square * (square - 6 * variance) + 3 * variance**2)
        )

    def length_at(self, true: float) -> float:
        return self.length * exp(self.lengthening * true)


finite_slopes: Shelf[Rules, float] = Shelf(8)
curves: Shelf[tuple[Rules, System], CountCurve] = Shelf(16)


def tags_key(system: System) -> System:
    """Return a system that is equal wherever the tags are."""
    return system._replace(id="", ends_on=0, start=None)


def count_curve(
    cache: OddsCache, rules: Rules, system: System, progress: Progress = no_progress
) -> Search[CountCurve]:
    key = odds_key(rules), tags_key(system)
    if known := cache[curves].get(key):
        return known
    finite = yield from finite_slope(cache, rules, progress)
    moves, gap, values = (yield from chart(cache, rules)), _GAP * count_scale(system), []
    for gaps in range(-2, 3):
        values.append(
            (yield from chart_value(cache, rules, moves, chances_for(system, gaps * gap)))
        )
    lengths = []
    for true in (-gap, gap):
        lengths.append((yield from round_length(cache, rules, moves, chances_for(system, true))))
    # The quartic through five evenly spaced points, from their odd and their even parts.
    odd = [(values[2 + n] - values[2 - n]) / 2 for n in (1, 2)]
    even = [(values[2 + n] + values[2 - n]) / 2 - values[2] for n in (1, 2)]
    hi_lo = HI_LO.on(rules)
    powers = (
        (8 * odd[0] - odd[1]) / (6 * gap) + finite * system.slope(hi_lo.tags),
        (16 * even[0] - even[1]) / (12 * gap**2),
        (odd[1] - 2 * odd[0]) / (6 * gap**3),
        (even[1] - 4 * even[0]) / (12 * gap**4),
    )
    curve = CountCurve(powers, sum(lengths) / 2, log(lengths[1] / lengths[0]) / (2 * gap))
    return cache[curves].keep(key, curve)


def finite_slope(cache: OddsCache, rules: Rules, progress: Progress = no_progress) -> Search[float]:
    """Return how much more steeply a real shoe's value rises with Hi-Lo than an endless one's.

    It is negative: drawn cards that cannot come again help the player most where small cards
    abound. Another system takes the share of this that its tags have in common with Hi-Lo's.
    """
    if (known := cache[finite_slopes].get(odds_key(rules))) is not None:
        return known
    moves, gains = (yield from chart(cache, rules)), []
    for true in (-_GAP, _GAP):
        gains.append((yield from finite_gain(cache, rules, moves, chances_at(rules, true))))
        progress(len(gains) / 2)
    return cache[finite_slopes].keep(odds_key(rules), (gains[1] - gains[0]) / (2 * _GAP))


def chances_for(system: System, true: float) -> list[float]:
    """Return the chance of each value, from the ace, at one of a system's true counts."""
    return tilted(system.deck, system.mean_tags, true / system.squares())
