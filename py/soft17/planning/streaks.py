"""Good counts come in streaks, so some trips hold many large bets and others few.

A trip with more of them swings as an ordinary trip would over more rounds. So the number of steps
that its walk takes is itself random, with the mean and the variance of the trip's summed squared
bets. Streaks do not also widen the long run: a shoe that turns good has just dealt the player its
bad cards, and the two cancel.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from math import floor, sqrt
from typing import NamedTuple

from soft17.odds.cache import OddsCache
from soft17.odds.nets import Nets
from soft17.odds.search import Search
from soft17.planning.by_count import ByCount, Slice
from soft17.planning.earnings import boxes_dealt
from soft17.planning.walks import Clock
from soft17.profile.counter import Ramp, Step

_FEW = 20
"""Up to this many steps, a fraction of one is shared between the whole numbers around it."""
_HALVINGS = 30
_ORDERS = 4
"""The Hermite polynomials that are told apart. All higher ones are taken as the next."""
_NODES = (
    (-2.856970, 0.011257),
    (-1.355626, 0.222076),
    (0.0, 0.533334),
    (1.355626, 0.222076),
    (2.856970, 0.011257),
)
"""Gauss-Hermite quadrature: five points that stand for a normal distribution."""


class _SoFar(NamedTuple):
    """Sums over a shoe's rounds, from the shuffle up to some depth."""

    rounds: float = 0.0
    played: float = 0.0
    swing: float = 0.0
    """The mean of the summed squared nets."""
    doubt: float = 0.0
    """The variance of that sum which a walk with independent steps would not have."""


class Streaks(NamedTuple):
    steps: dict[Step, tuple[float, Nets]]
    """Each step of the ramp, with its share of the trip's played rounds and its results."""
    course: Sequence[_SoFar]
    usual: float
    """The mean squared net of a step of the walk."""
    least: float
    """The smallest mean squared net that a round can have."""

    def clock(self, rounds: int) -> Clock:
        """Return how many steps of the walk these rounds may come to."""
        so_far = _so_far(self.course, rounds)
        lowest = min(rounds * self.least, so_far.swing) / self.usual
        over = so_far.swing / self.usual - lowest
        clock: dict[int, float] = defaultdict(float)
        for times, chance in _skewed(so_far.doubt / (self.usual * over) ** 2 if over > 1e-9 else 0):
            steps = lowest + over * times
            steps = round(steps) if steps > _FEW else steps
            clock[floor(steps)] += chance * (1 - steps % 1)
            clock[floor(steps) + 1] += chance * (steps % 1)
        return [(steps, chance) for steps, chance in clock.items() if chance]


def streaks(cache: OddsCache, counts: ByCount, ramp: Ramp, rounds: int) -> Search[Streaks]:
    """Describe a trip of `rounds` that begins on a fresh shoe."""
    steps = {count: ramp.at(count) for count in counts.at}
    swings = {n: bet**2 * counts.at[n].square_of(boxes) for n, (bet, boxes) in steps.items()}
    weights = _rounds_by_slice(counts, {n: boxes_dealt(step) for n, step in steps.items()})
    course, earlier = [_SoFar()], [0.0] * (_ORDERS + 1)
    for one, weight in zip(counts.slices, weights, strict=True):
        number, played = sum(weight.values()), sum(w for n, w in weight.items() if steps[n].bet)
        swing = sum(w * swings[n] for n, w in weight.items())
        square = sum(w * swings[n] ** 2 for n, w in weight.items())
        deviation, terms = _hermite(one, weight, swings)
        # A true count is a martingale, so its correlation between two depths is the ratio of its
        # deviations there. That of its Hermite polynomial of order k is this to the power k.
        doubt = -(square - swing**2 / played if played else 0)
        for order, term in enumerate(terms):
            power = deviation ** (order + 1)
            doubt += number * term * (2 * earlier[order] / power + number * term)
            earlier[order] += number * term * power
        course.append(
            _SoFar(*map(sum, zip(course[-1], (number, played, swing, doubt), strict=True)))
        )
        yield
    shoes, rest = divmod(rounds, course[-1].rounds)
    met: dict[Step, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for before, after, weight in zip(course, course[1:], weights, strict=False):
        times = shoes + max(0.0, min(1.0, (rest - before.rounds) / (after.rounds - before.rounds)))
        for count, number in weight.items():
            if steps[count].bet and times * number:
                met[steps[count]][count] += times * number
    if not met:  # The trip is over before a count that is played can come.
        any_nets = yield from counts.nets(cache, dict.fromkeys(counts.slices[0].starts, 1.0), 1)
        return Streaks({ramp.smallest: (1.0, any_nets)}, [_SoFar(), _SoFar(1)], 1, 0)
    whole, found = _so_far(course, rounds), {}
    for step, mix in met.items():
        nets = yield from counts.nets(cache, mix, step.boxes)
        found[step] = sum(mix.values()) / whole.played, nets
    return Streaks(found, course, whole.swing / whole.played, min(swings.values()))


def _rounds_by_slice(counts: ByCount, boxes: dict[int, int]) -> list[dict[int, float]]:
    """Share each count's rounds out over the slices."""
    weights = [
        {n: start.rounds * one.weight(boxes[n]) for n, start in one.starts.items()}
        for one in counts.slices
    ]
    wanted = counts.rounds(boxes)
    times = {n: wanted[n] / sum(weight.get(n, 0.0) for weight in weights) for n in wanted}
    return [{n: number * times[n] for n, number in weight.items()} for weight in weights]


def _skewed(variance: float) -> list[tuple[float, float]]:
    """Return points and chances for a gamma distribution with a mean of 1 and this variance.

    Its cube root is all but normal, as Wilson and Hilferty found.
    """
    low, high = -_NODES[-1][0], 200.0
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        cubes = [(max(0.0, middle + z) ** 3, chance) for z, chance in _NODES]
        mean = sum(cube * chance for cube, chance in cubes)
        square = sum(cube**2 * chance for cube, chance in cubes)
        low, high = (middle, high) if square > (1 + variance) * mean**2 else (low, middle)
    return [(cube / mean, chance) for cube, chance in cubes]


def _hermite(
    one: Slice, weights: dict[int, float], swings: dict[int, float]
) -> tuple[float, list[float]]:
    """Return the true count's deviation, and the swing's orthonormal Hermite coefficients in it."""
    if len(weights) == 1:
        return 1.0, []
    number = sum(weights.values())
    middle = sum(w * one.starts[n].true for n, w in weights.items()) / number
    deviation = sqrt(
        sum(w * (one.starts[n].true - middle) ** 2 for n, w in weights.items()) / number
    )
    usual = sum(w * swings[n] for n, w in weights.items()) / number
    terms, variance = [0.0] * _ORDERS, 0.0
    for count, weight in weights.items():
        z, off = (one.starts[count].true - middle) / deviation, swings[count] - usual
        variance += weight * off**2 / number
        lower, value = 1.0, z
        for order in range(_ORDERS):
            terms[order] += weight * off * value / number
            lower, value = value, (z * value - sqrt(order + 1) * lower) / sqrt(order + 2)
    return deviation, [*terms, sqrt(max(0.0, variance - sum(term**2 for term in terms)))]


def _so_far(course: Sequence[_SoFar], rounds: float) -> _SoFar:
    shoes, rest = divmod(rounds, course[-1].rounds)
    place = max(1, bisect_left(course, rest, key=lambda so_far: so_far.rounds))
    before, after = course[place - 1], course[place]
    share = (rest - before.rounds) / (after.rounds - before.rounds)
    sums = zip(course[-1], before, after, strict=True)
    found = _SoFar(*(shoes * whole + low + share * (high - low) for whole, low, high in sums))
    return found._replace(doubt=max(0.0, found.doubt))
