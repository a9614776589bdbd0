"""A bankroll as a random walk that ends at ruin.

The first rounds are computed exactly. By then the distribution is smooth, and the rest of the trip
follows in closed form, as Brownian motion. The number of exact rounds depends on neither the
bankroll nor the trip's length, so the chance of ruin is monotonic in both.
"""

from bisect import bisect_left
from collections.abc import Sequence
from math import ceil, cos, erfc, exp, hypot, log, pi, sin, sqrt
from operator import mul
from typing import NamedTuple

from soft17.odds.nets import Nets, mean, moment, with_mean
from soft17.odds.search import Search

_WORK = 1_200_000
"""The budget of multiplications for the exact rounds."""
_FEWEST_EXACT = 40
_REACH = 6.5
"""Nets beyond this many standard deviations are ignored: under one trip in a billion gets there."""
_WORK_A_SLICE = 8_000
_ANGLES = 200
_GROUPS = 16
_HALVINGS = 14


Clock = Sequence[tuple[int, float]]
"""The numbers of steps that a trip may come to, each with its chance. See `streaks`."""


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
        fall, rise = min(self._steps), max(self._steps)
        for played in range(1, min(rounds, self.exact_rounds) + 1):
            _, lowest, chances, ruin = standings[-1]
            padding = [0.0] * (rise - fall)
            offsets = {rise - step: chance for step, chance in self._steps.items()}
            chances = yield from _correlate(padding + chances + padding, offsets)
            lowest += fall
            ruin += sum(chances[: max(0, -room - lowest)])
            reach = self._reach(played)
            start = max(lowest, -room, -reach)
            chances = chances[start - lowest : reach - lowest + 1]
            standings.append(NetDistribution(played, start, chances, ruin))
        return standings

    def ruin(self, standing: NetDistribution, room: int, rounds: int) -> float:
        later = sum(
            chance * self._falls(net + room + self._beyond, rounds - standing.rounds)
            for net, chance in enumerate(standing.chances, standing.lowest)
        )
        return min(1.0, standing.ruin + later)

    def ahead(self, standing: NetDistribution, room: int, rounds: int) -> float:
        depth = room + self._beyond
        return sum(
            chance * self._ends_above(net + depth, depth + 0.5, rounds - standing.rounds)
            for net, chance in enumerate(standing.chances, standing.lowest)
        )

    def expected(self, standings: Sequence[NetDistribution], room: int, rounds: int) -> float:
        """Return the average net. A ruined trip keeps the net at which it ended."""
        *earlier, last = standings
        total = self.drift * sum(1 - standing.ruin for standing in earlier)
        if left := rounds - last.rounds:
            gain, spread = self.drift * left, self.deviation * sqrt(left)
            for net, chance in enumerate(last.chances, last.lowest):
                height = net + room + self._beyond
                lost = (height + gain) * _normal(-(height + gain) / spread)
                total += chance * (
                    gain - lost + (height - gain) * self._comes_back(height, 0, left)
                )
        return total

    def quantiles(
        self, standings: Sequence[NetDistribution], room: int, clock: Clock, shares: Sequence[float]
    ) -> Search[list[float | None]]:
        """Return the net at each quantile in `shares`, or None where that quantile is ruined."""
        depth, rounds, groups = room + self._beyond, max(clock)[0], []
        for steps, chance in clock:
            standing = after(standings, steps)
            left = steps - standing.rounds
            size = ceil(len(standing.chances) / _GROUPS) if left else 1
            # A group's own width counts as so many more steps.
            grouped = _grouped(standing, size)
            groups += [(at, chance * p, left + wide / self.deviation**2) for at, p, wide in grouped]

        def above(net: float) -> float:
            return sum(p * self._ends_above(at + depth, net + depth, n) for at, p, n in groups)

        going = above(-room - 0.5)
        found: list[float | None] = []
        for share in shares:
            if going <= 1 - share:
                found.append(None)
                continue
            low, high = max(-room, -self._reach(rounds)) - 0.5, self._reach(rounds) + 0.5
            for _ in range(_HALVINGS):
                middle = (low + high) / 2
                low, high = (middle, high) if above(middle) > 1 - share else (low, middle)
                yield
            found.append(max(-room, round(high)))
        return found

    def room_for(self, risk: float, clock: Clock) -> Search[int]:
        """Return the least room for which the chance of ruin is at most `risk`.

        The same walk, stepped backwards from its end, gives the ruin of every room near a guess.
        """

        def is_enough(room: int) -> bool:
            return sum(p * self._falls(room, steps) for steps, p in clock) <= risk

        rounds = max(clock)[0]
        exact = min(rounds, self.exact_rounds)
        guess = bisect_left(range(self._reach(rounds)), True, key=is_enough)
        fall, rise = min(self._steps), max(self._steps)
        offsets = {step - fall: chance for step, chance in self._steps.items()}
        lowest = max(0, guess - self._reach(exact))
        rooms = range(lowest, guess + self._reach(exact))
        ruins, begun = [0.0] * len(rooms), 0.0
        for to_go in range(exact, 0, -1):
            for steps, chance in clock:
                if min(steps, exact) == to_go:
                    later = (self._falls(room + self._beyond, steps - to_go) for room in rooms)
                    ruins = [ruin + chance * more for ruin, more in zip(ruins, later, strict=True)]
                    begun += chance
                    yield
            under = ruins[0] if lowest else begun
            ruins = yield from _correlate([under] * -fall + ruins + ruins[-1:] * rise, offsets)
        return lowest + sum(ruin > risk for ruin in ruins)

    def _reach(self, rounds: int) -> int:
        """Return how far a trip can plausibly get from its start."""
        spread = abs(self.drift) * rounds + _REACH * self.deviation * sqrt(rounds)
        return ceil(spread) + max(map(abs, self._steps))

    def _falls(self, height: float, rounds: int) -> float:
        """Return the chance that Brownian motion from `height` touches 0."""
        if not rounds:
            return 0.0
        spread = self.deviation * sqrt(rounds)
        ends_under = _normal((-height - self.drift * rounds) / spread)
        return ends_under + self._comes_back(height, 0, rounds)

    def _ends_above(self, height: float, level: float, rounds: float) -> float:
        """Return the chance that Brownian motion from `height` ends above `level` and avoids 0."""
        if not rounds:
            return height > level
        spread = self.deviation * sqrt(rounds)
        ends_above = _normal((height + self.drift * rounds - level) / spread)
        return max(0.0, ends_above - self._comes_back(height, level, rounds))

    def _comes_back(self, height: float, level: float, rounds: float) -> float:
        """Return the chance of touching 0 and yet ending above `level`, by reflection."""
        z = (self.drift * rounds - height - level) / (self.deviation * sqrt(rounds))
        power = -2 * self.drift * height / self.deviation**2
        if z > -25:
            return exp(power) * _normal(z)
        # Use the asymptotic series, since one factor would overflow and the other underflow.
        return exp(power - z * z / 2) * (1 - 1 / z**2 + 3 / z**4) / (-z * sqrt(2 * pi))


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


def _correlate(values: list[float], weights: dict[int, float]) -> Search[list[float]]:
    """Cross-correlate `values` with `weights`, which maps each offset to its weight."""
    size, stride = len(values) - max(weights), _WORK_A_SLICE // len(weights)
    factors, sums = list(weights.values()), list[float]()
    for start in range(0, size, stride):
        end = min(size, start + stride)
        rows = [values[start + offset : end + offset] for offset in weights]
        sums += [sum(map(mul, factors, column)) for column in zip(*rows, strict=True)]
        yield
    return sums


def _grouped(standing: NetDistribution, size: int) -> list[tuple[float, float, float]]:
    """Return the mean net, the total chance and the variance of each run of `size` cells."""
    groups = []
    for start in range(0, len(standing.chances), size):
        nets = dict(enumerate(standing.chances[start : start + size], standing.lowest + start))
        if (chance := sum(nets.values())) > 1e-6:
            groups.append((mean(nets), chance, moment(nets, 2) if size > 1 else 0))
    return groups


def _normal(z: float) -> float:
    return erfc(-z / sqrt(2)) / 2
