"""What a ramp earns in the long run."""

from collections import defaultdict
from math import exp, inf, log, sqrt
from typing import NamedTuple

from soft17.planning.by_count import ByCount
from soft17.profile.counter import Ramp, Step

USUAL_PACE = 70
"""Rounds an hour, at a table with a few others."""
MOST_AN_HOUR = 1_000
_RARE = 0.001


class Earnings(NamedTuple):
    """The figures for one round, in points. A round that is sat out counts as a bet of 0."""

    mean: float
    deviation: float
    average_bet: float
    """On all the boxes together, without side bets."""
    played: float = 1.0
    """The share of rounds that are played and not sat out."""

    @property
    def n0(self) -> float:
        """The number of rounds after which the expected gain equals one standard deviation."""
        return (self.deviation / self.mean) ** 2 if self.mean > 0 else inf

    @property
    def score(self) -> float:
        """The gain in 100 rounds with these bets scaled to suit a bankroll of 10,000, or 0."""
        return 1e6 / self.n0

    def an_hour(self, pace: float) -> tuple[float, float]:
        """Return the mean and the deviation of `pace` rounds."""
        return self.mean * pace, self.deviation * sqrt(pace)

    def risk(self, bankroll: float) -> float:
        """Return the chance of ruin in endless play."""
        if self.mean <= 0:
            return float(self.played > 0)
        return exp(-2 * self.mean * bankroll / self.deviation**2)

    def bankroll_for(self, risk: float) -> float:
        """Return the bankroll whose chance of ruin, in endless play, is `risk`."""
        return -log(risk) * self.deviation**2 / (2 * self.mean) if self.mean > 0 else inf


def count_shares(counts: ByCount, ramp: Ramp) -> dict[int, float]:
    """Return the share of rounds that begin at each count. Those on more boxes take more cards."""
    rounds = counts.rounds({count: boxes_dealt(ramp.at(count)) for count in counts.at})
    whole = sum(rounds.values())
    return {count: number / whole for count, number in rounds.items()}


def boxes_dealt(step: Step) -> int:
    """While the counter sits out, one other player keeps the shoe moving."""
    return step.boxes if step.bet else 1


def step_shares(counts: ByCount, ramp: Ramp) -> dict[Step, float]:
    """Return the share of all rounds that each step plays."""
    shares: dict[Step, float] = defaultdict(float)
    for count, share in count_shares(counts, ramp).items():
        if (step := ramp.at(count)).bet:
            shares[step] += share
    return shares


def earnings(counts: ByCount, ramp: Ramp) -> Earnings:
    gain = square = staked = played = 0.0
    for count, share in count_shares(counts, ramp).items():
        (bet, boxes), at = ramp.at(count), counts.at[count]
        gain += share * bet * at.edge_of(boxes)
        square += share * bet**2 * at.square_of(boxes)
        staked += share * bet * boxes
        played += share * bool(bet)
    return Earnings(gain, sqrt(square - gain**2), staked, played)


def typical_count(counts: ByCount, true: float) -> int:
    """Return the first count whose rounds average this true count, above a fresh shoe's."""
    usual = [count for count in counts_reached(counts) if count in counts.at]
    return next((count for count in usual if counts.at[count].true >= true), usual[-1])


def counts_reached(counts: ByCount, rare: float = _RARE) -> range:
    """Return the counts at which rounds begin, without the `rare` share at either end."""
    whole, below, usual = sum(at.rounds for at in counts.at.values()), 0.0, []
    for count, at in counts.at.items():
        if below <= 1 - rare and (below := below + at.rounds / whole) >= rare:
            usual.append(count)
    return range(usual[0], usual[-1] + 1)
