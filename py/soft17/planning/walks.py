"""A bankroll as a random walk that ends at ruin.

The first rounds are computed exactly. By then the distribution is smooth, and the rest of the trip
follows in closed form, as Brownian motion. The number of exact rounds depends on neither the
bankroll nor the trip's length, so the chance of ruin is monotonic in both.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from math import ceil, cos, hypot, log, pi, sin, sqrt
from operator import mul
from struct import pack, unpack
from typing import NamedTuple

from soft17.odds.nets import Nets, mean, moment, with_mean
from soft17.odds.search import Search, batches
from soft17.planning.brownian import Brownian

_WORK = 1_200_000
"""The budget of multiplications for the exact rounds."""
_FEWEST_EXACT = 40
_REACH = 6.5
"""Nets beyond this many standard deviations are ignored: under one trip in a billion gets there."""
_LANES_A_SLICE = 40_000
_LANE_BYTES = 16
_ONE = 2**60
_ANGLES = 200
_GROUPS = 16
_NEGLIGIBLE = 1e-6
_GUESSES = 6
"""After so many, the search for a quantile falls back on halving."""


Clock = Sequence[tuple[int, float]]
"""The numbers of steps that a trip may come to, each with its chance. See `streaks`."""
_Group = tuple[float, float, float]
"""The mean net, the total chance and the variance of a run of cells."""


class NetDistribution(NamedTuple):
    """The distribution of the net after some of the exact rounds."""

    rounds: int
    lowest: int
    chances: list[float]
    """The chance of each net from `lowest` up, without ruin so far."""
    ruin: float


class Walk:
    """A random walk in grid cells. `room` is how many cells a trip can lose without ruin."""

    def __init__(self, steps: Nets, overshoot: float, effort: float) -> None:
        self.drift, self.deviation = mean(steps), sqrt(moment(steps, 2))
        self._steps = steps
        self._beyond = 1 + overshoot
        """How far past its room a trip that is ruined has fallen, on average."""
        work_of_one = len(steps) * 4 / 3 * _REACH * self.deviation
        self.exact_rounds = round(effort * max(_FEWEST_EXACT, (_WORK / work_of_one) ** (2 / 3)))

    def standings(self, room: int, rounds: int) -> Search[list[NetDistribution]]:
        """Return the distribution at the start, and after each of the exact rounds."""
        standings = [NetDistribution(0, 0, [1.0], 0.0)]
        fall = min(self._steps)
        for played in range(1, min(rounds, self.exact_rounds) + 1):
            _, lowest, chances, ruin = standings[-1]
            chances = yield from _convolve(chances, self._steps)
            lowest += fall
            ruin += sum(chances[: max(0, -room - lowest)])
            reach = self._reach(played)
            start = max(lowest, -room, -reach)
            chances = chances[start - lowest : reach - lowest + 1]
            standings.append(NetDistribution(played, start, chances, ruin))
        return standings

    def ruin(self, standing: NetDistribution, room: int, rounds: int) -> float:
        falls = self._motion(rounds - standing.rounds).falls
        return min(1.0, standing.ruin + self._mean_of(falls, standing, room))

    def ahead(self, standing: NetDistribution, room: int, rounds: int) -> float:
        motion, level = self._motion(rounds - standing.rounds), room + self._beyond + 0.5
        return self._mean_of(lambda height: motion.ends_above(height, level), standing, room)

    def expected(self, standings: Sequence[NetDistribution], room: int, rounds: int) -> float:
        """Return the average net. A ruined trip keeps the net at which it ended."""
        *earlier, last = standings
        later = self._mean_of(self._motion(rounds - last.rounds).change, last, room)
        return self.drift * sum(1 - standing.ruin for standing in earlier) + later

    def quantiles(
        self, standings: Sequence[NetDistribution], room: int, clock: Clock, shares: Sequence[float]
    ) -> Search[list[float | None]]:
        """Return the net at each quantile in `shares`, or None where that quantile is ruined."""
        depth, rounds, groups = room + self._beyond, max(clock)[0], []
        for steps, chance in clock:
            standing = after(standings, steps)
            left = steps - standing.rounds
            for net, share, width in (_grouped if left else _cells)(standing):
                # A group's own width counts as so many more steps.
                motion = self._motion(left + width / self.deviation**2)
                groups.append((chance * share, motion.ends_above, net + depth))
        known: dict[int, float] = {}

        def above(net: int) -> float:
            level = net + 0.5 + depth
            known[net] = sum([p * ends_above(at, level) for p, ends_above, at in groups])
            return known[net]

        going = above(-room - 1)
        known[self._reach(rounds)] = 0.0
        usual = sum(steps * chance for steps, chance in clock)
        found: list[float | None] = []
        for share in shares:
            if going <= 1 - share:
                found.append(None)
                continue
            guess = self.drift * usual + _probit(share) * self.deviation * sqrt(usual)
            found.append((yield from _first_at_most(1 - share, above, known, round(guess))))
        return found

    def room_for(self, risk: float, clock: Clock) -> Search[int]:
        """Return the least room for which the chance of ruin is at most `risk`.

        The same walk, stepped backwards from its end, gives the ruin of every room near a guess.
        """

        def is_enough(room: int) -> bool:
            return sum(p * self._motion(steps).falls(room) for steps, p in clock) <= risk

        rounds = max(clock)[0]
        exact = min(rounds, self.exact_rounds)
        guess = bisect_left(range(self._reach(rounds)), True, key=is_enough)
        fall, rise = min(self._steps), max(self._steps)
        backwards = {-step: chance for step, chance in self._steps.items()}
        lowest = max(0, guess - self._reach(exact))
        rooms = range(lowest, guess + self._reach(exact))
        ruins, begun = [0.0] * len(rooms), 0.0
        for to_go in range(exact, 0, -1):
            for steps, chance in clock:
                if min(steps, exact) == to_go:
                    falls = self._motion(steps - to_go).falls
                    later = (falls(room + self._beyond) for room in rooms)
                    ruins = [ruin + chance * more for ruin, more in zip(ruins, later, strict=True)]
                    begun += chance
                    yield
            under = ruins[0] if lowest else begun
            ruins = yield from _convolve([under] * -fall + ruins + ruins[-1:] * rise, backwards)
            ruins = ruins[rise - fall :][: len(rooms)]
        return lowest + sum(ruin > risk for ruin in ruins)

    def _reach(self, rounds: int) -> int:
        """Return how far a trip can plausibly get from its start."""
        spread = abs(self.drift) * rounds + _REACH * self.deviation * sqrt(rounds)
        return ceil(spread) + max(map(abs, self._steps))

    def _motion(self, rounds: float) -> Brownian:
        return Brownian(self.drift, self.deviation, rounds)

    def _mean_of(
        self, of_height: Callable[[float], float], standing: NetDistribution, room: int
    ) -> float:
        """Sum over the trips that are not ruined yet, each by its height above ruin."""
        floor, cells = room + self._beyond, enumerate(standing.chances, standing.lowest)
        return sum([chance * of_height(net + floor) for net, chance in cells if chance])


def after(standings: Sequence[NetDistribution], steps: int) -> NetDistribution:
    """Return the distribution after these steps, or after the last that was exact."""
    return standings[min(steps, len(standings) - 1)]


def walk(steps: Nets, effort: float = 1) -> Search[Walk]:
    """`effort` scales the number of exact rounds."""
    return Walk(steps, (yield from _overshoot(with_mean(steps, 0))), effort)


def _overshoot(steps: Nets) -> Search[float]:
    """Return how far a fair walk falls, on average, past the first cell under a distant floor.

    This is Siegmund's correction to Brownian motion, for a walk on whole numbers.
    """
    variance, total = moment(steps, 2), 0.0
    for n in range(_ANGLES):
        angle = pi * (n + 0.5) / _ANGLES
        real = 1 - sum(chance * cos(angle * step) for step, chance in steps.items())
        imaginary = sum(chance * sin(angle * step) for step, chance in steps.items())
        bend = 1 - cos(angle)
        total += log(hypot(real, imaginary) / (variance * bend)) / bend
        yield
    return -total / (2 * _ANGLES) - moment(steps, 3) / (6 * variance)


def _convolve(values: list[float], steps: Nets) -> Search[list[float]]:
    """Spread chances by a step. The result begins where the first comes by the lowest step.

    They lie side by side in one long integer, as fixed-point numbers, so that the loops run in C.
    """
    lanes = int.from_bytes(
        pack("<" + "Q8x" * len(values), *[int(v * _ONE) for v in values]), "little"
    )
    fall, total = min(steps), 0
    for some in batches(steps, _LANES_A_SLICE // len(values) + 1):
        for step in some:
            total += lanes * round(steps[step] * _ONE) << 8 * _LANE_BYTES * (step - fall)
        yield
    size, unit = len(values) + max(steps) - fall, 2**64 / _ONE**2
    return [
        unit * n for n in unpack("<" + "8xQ" * size, total.to_bytes(_LANE_BYTES * size, "little"))
    ]


def _first_at_most(
    wanted: float, chance: Callable[[int], float], known: dict[int, float], guess: int
) -> Search[int]:
    """Return the first whole number at which a falling chance is at most `wanted`.

    `chance` adds its results to `known`, which must already have one on either side.
    """
    tried: list[int] = []
    while True:
        high = min(n for n, p in known.items() if p <= wanted)
        low = max(n for n, p in known.items() if p > wanted and n < high)
        if high - low == 1:
            return high
        if tried:
            # On this scale the chance is nearly a straight line.
            first, second = sorted(known, key=lambda n: abs(known[n] - wanted))[:2]
            near, far = _probit(known[first]), _probit(known[second])
            share = (_probit(wanted) - near) / (far - near) if far != near else 0
            guess = ceil(first + share * (second - first))
        halve = len(tried) >= _GUESSES
        tried.append((low + high) // 2 if halve else max(low + 1, min(high - 1, guess)))
        chance(tried[-1])
        yield


def _probit(chance: float) -> float:
    """Return roughly the normal distribution's quantile, by Tukey's lambda approximation."""
    return 4.91 * float(chance**0.14 - max(0.0, 1 - chance) ** 0.14)


def _cells(standing: NetDistribution) -> list[_Group]:
    cells = enumerate(standing.chances, standing.lowest)
    return [(net, chance, 0) for net, chance in cells if chance > _NEGLIGIBLE]


def _grouped(standing: NetDistribution) -> list[_Group]:
    groups, size = [], ceil(len(standing.chances) / _GROUPS) or 1
    for start in range(0, len(standing.chances), size):
        chances = standing.chances[start : start + size]
        if (chance := sum(chances)) > _NEGLIGIBLE:
            middle = sum(map(mul, chances, range(size))) / chance
            square = sum(map(mul, chances, [n * n for n in range(size)])) / chance
            groups.append((standing.lowest + start + middle, chance, max(0.0, square - middle**2)))
    return groups
