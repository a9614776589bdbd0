"""What a simulation adds up, and the figures that follow from it."""

from dataclasses import dataclass
from math import sqrt
from operator import add
from typing import NamedTuple


class Totals(NamedTuple):
    rounds: int = 0
    nets: float = 0.0
    squares: float = 0.0
    """The sum of each round's net, squared."""
    staked: float = 0.0
    trips: int = 0
    ruined: int = 0
    ahead: int = 0

    def plus(self, other: "Totals") -> "Totals":
        return Totals(*map(add, self, other))


@dataclass(frozen=True)
class Simulation:
    rounds: int
    """How many were played, counting those that were sat out."""
    mean: float
    """The mean net result of one round, in points."""
    error: float
    """The standard error of `mean`."""
    deviation: float
    """The standard deviation of one round's net result, in points."""
    average_bet: float
    """The opening bets of all boxes together. A round that is sat out counts as 0."""
    trips: int
    """How many whole trips those rounds held."""
    ruin: float | None
    """The share of the trips that went broke. Without a trip it is None, and so is `ahead`."""
    ahead: float | None
    """The share of the trips that ended above their start, and never went broke."""
    seed: int
    stopped: bool
    """Ctrl+C ended it early."""

    @staticmethod
    def of(totals: Totals, seed: int, stopped: bool = False) -> "Simulation":
        rounds, trips = totals.rounds, totals.trips
        mean = totals.nets / rounds
        deviation = sqrt(max(0.0, totals.squares / rounds - mean * mean))
        return Simulation(
            rounds=rounds,
            mean=mean,
            error=deviation / sqrt(rounds),
            deviation=deviation,
            average_bet=totals.staked / rounds,
            trips=trips,
            ruin=totals.ruined / trips if trips else None,
            ahead=totals.ahead / trips if trips else None,
            seed=seed,
            stopped=stopped,
        )
