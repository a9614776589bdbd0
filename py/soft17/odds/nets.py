"""Distributions of a net result."""

from collections.abc import Mapping
from math import exp, log1p
from typing import TypeVar

N = TypeVar("N", bound=float)

Nets = dict[int, float]
"""Each net result, with its chance. A round's are in tenths of the bet."""

_MOST_STEPS = 100
_CLOSE_ENOUGH = 1e-14
"""How far a tilted mean may be from the wanted one, as a share of the range of the nets."""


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
    """Return the nearest distribution with this mean: an exponential tilt that sums to 1.

    `wanted` must lie between the lowest net and the highest.
    """
    lowest, highest = min(nets), max(nets)
    for _ in range(_MOST_STEPS):
        middle = mean(nets)
        if abs(gap := wanted - middle) <= _CLOSE_ENOUGH * (highest - lowest):
            break
        # Newton's step, shortened. A whole one would give all the weight to a rare, large prize.
        reach = (highest if gap > 0 else lowest) - middle
        slope = log1p(gap * reach / moment(nets, 2)) / reach
        nets = {net: chance * exp(slope * (net - middle)) for net, chance in nets.items()}
    whole = sum(nets.values())
    return {net: chance / whole for net, chance in nets.items()}
