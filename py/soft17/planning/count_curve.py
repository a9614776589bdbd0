"""A round as the true count moves: its value, its length and its results.

Here a true count is measured from a fresh shoe's, and in an unbalanced system without its drift.
Each is played on an endless shoe, made up as that count leads one to expect.
"""

from collections.abc import Sequence
from math import exp, log
from typing import NamedTuple

from soft17.counting.indexes import IndexPlay, count_scale, index_policy
from soft17.counting.systems import HI_LO, System
from soft17.engine import VALUES, Move, Rules
from soft17.engine.rules import MOST_BOXES
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.endless import (
    EndlessRound,
    chances_at,
    chart_value,
    endless_round,
    finite_gain,
    round_length,
    tilted,
)
from soft17.odds.fresh import chart, odds_key
from soft17.odds.nets import Nets
from soft17.odds.rounds import round_nets
from soft17.odds.search import Progress, Search, no_progress

ByBoxes = Sequence[Nets]
"""A round's results on one box, on two together and so on, in tenths of one box's bet."""

CHART_COUNTS = (-8, 0, 8)
"""The Hi-Lo true counts at which the chart's results are found, for every system."""

_NEGLIGIBLE = 1e-7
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
known_results: Shelf[tuple[object, ...], ByBoxes] = Shelf(32)
_fresh: Shelf[Rules, EndlessRound] = Shelf(2)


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
        values.append((yield from chart_value(cache, rules, moves, _chances(system, gaps * gap))))
    lengths = []
    for true in (-gap, gap):
        lengths.append((yield from round_length(cache, rules, moves, _chances(system, true))))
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


def results_at(
    cache: OddsCache,
    rules: Rules,
    system: System,
    true: float,
    live: Sequence[IndexPlay] = (),
) -> Search[ByBoxes]:
    """Return a round's results at one true count, by the chart and the plays that apply there."""
    key = results_key(rules, system, true, live)
    if known := cache[known_results].get(key):
        return known
    real, usual = (yield from round_nets(cache, rules)), (yield from fresh_round(cache, rules))
    # A real shoe deals fewer pairs, so each net's chance is scaled to match a fresh one's.
    scales = {net: real[net] / chance for net, chance in usual.nets().items() if net in real}
    played = usual
    if true or live:
        played = yield from _play(cache, rules, _chances(system, true), live)
    played, found = played.scaled(scales), []
    for boxes in range(1, MOST_BOXES + 1):
        nets = played.nets(boxes)
        whole = sum(nets.values())
        found.append({net: p / whole for net, p in nets.items() if p > _NEGLIGIBLE})
        yield
    return cache[known_results].keep(key, found)


def results_key(
    rules: Rules, system: System, true: float, live: Sequence[IndexPlay] = ()
) -> tuple[object, ...]:
    return odds_key(rules), tags_key(system), true, frozenset(play[:3] for play in live)


def fresh_round(cache: OddsCache, rules: Rules) -> Search[EndlessRound]:
    """Play a round by the chart at a count of 0."""
    return cache[_fresh].get(odds_key(rules)) or cache[_fresh].keep(
        odds_key(rules), (yield from _play(cache, rules, chances_at(rules, 0), ()))
    )


def _play(
    cache: OddsCache, rules: Rules, chances: Sequence[float], live: Sequence[IndexPlay]
) -> Search[EndlessRound]:
    moves = yield from chart(cache, rules)
    insures = any(play.move is Move.INSURE for play in live)
    policies = [index_policy(moves, live, up) for up in VALUES]
    return (yield from endless_round(cache, rules, chances, policies, insures))


def _chances(system: System, true: float) -> list[float]:
    return tilted(system.deck, system.mean_tags, true / system.squares())
