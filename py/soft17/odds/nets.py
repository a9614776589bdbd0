"""Distributions of a net result."""

from collections.abc import Mapping
from math import exp
from typing import TypeVar

N = TypeVar("N", bound=float)

Nets = dict[int, float]
"""Each net result, with its chance. A round's are in tenths of the bet."""

_NEWTON_STEPS = 6


def mean(nets: Mapping[N, float]) -> float:
    return sum(net * chance for net, chance in nets.items()) / sum(nets.values())


def moment(nets: Mapping[N, float], power: int) -> float:
    """Return a moment about the mean. The second is the variance."""
    middle = mean(nets)
    return sum((net - middle) ** power * p for net, p in nets.items()) / sum(nets.values())


def add(total: Nets, nets: Nets, weight: float = 1.0) -> None:
    for net, chance in nets.items():
        total[net] = total.get(net, 0.0) + weight * chance


def together(first: Nets, second: Nets) -> Nets:
    """Return the distribution of the sum of two independent results."""
    both: Nets = {}
    for one, chance in first.items():
        for other, share in second.items():
            both[one + other] = both.get(one + other, 0.0) + chance * share
    return both


def with_mean(nets: Nets, wanted: float) -> Nets:
    """Return the nearest distribution with this mean: an exponential tilt that sums to 1."""
    for _ in range(_NEWTON_STEPS):
        slope = (wanted - mean(nets)) / moment(nets, 2)
        nets = {net: chance * exp(slope * net) for net, chance in nets.items()}
    whole = sum(nets.values())
    return {net: chance / whole for net, chance in nets.items()}
