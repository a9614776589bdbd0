"""What a bet ramp earns, and the ramp that earns most for its variance."""

from math import inf, log, sqrt
from typing import NamedTuple

from soft17.counting.ramps import Bets
from soft17.odds.search import Search
from soft17.planning.by_count import ByCount

STEPS = (2, 3, 4, 5)
"""The counts at which the table's ramp, and a suggested one, can rise."""
_SLOPES = 40


class Earnings(NamedTuple):
    """The figures for one round, in points. A round that is sat out counts as a bet of 0."""

    mean: float
    deviation: float
    average_bet: float
    """On all the boxes together, without side bets."""
    played: float = 1.0
    """The share of rounds that are played and not sat out."""

    @property
    def long_run(self) -> float:
        """N0: the number of rounds after which the expected gain equals one standard deviation."""
        return (self.deviation / self.mean) ** 2 if self.mean > 0 else inf

    def bankroll_for(self, risk: float) -> float:
        """Return the bankroll whose chance of ruin, in endless play, is `risk`."""
        return -log(risk) * self.deviation**2 / (2 * self.mean) if self.mean > 0 else inf


def bet_at(count: int, bet: float, ramp: Bets) -> float:
    reached = [step for step in ramp if step <= count]
    return ramp[max(reached)] if reached else bet


def earnings(counts: ByCount, bet: float, ramp: Bets, sit_out_under: float = -inf) -> Earnings:
    gain = square = staked = played = 0.0
    for count, at in counts.items():
        if count >= sit_out_under:
            stake = bet_at(count, bet, ramp)
            gain += at.often * stake * at.edge
            square += at.often * stake**2 * at.square
            staked += at.often * stake * at.boxes
            played += at.often
    return Earnings(gain, sqrt(square - gain**2), staked, played)


def best_ramp(counts: ByCount, spread: int) -> Search[dict[int, int]]:
    """Return the ramp with the lowest N0, in whole minimum bets up to `spread`.

    Kelly bets are proportional to edge over variance, so only the scale has to be searched.
    """
    kelly = {}
    for step in STEPS:
        alike = [at for count, at in counts.items() if min(count, STEPS[-1]) == step]
        risked = sum(at.often * at.square for at in alike)
        kelly[step] = sum(at.often * at.edge for at in alike) / risked if risked else 0.0
    most = max(*kelly.values(), 1e-9)
    rated = []
    for n in range(_SLOPES):
        top = (4 * spread) ** (n / (_SLOPES - 1))
        ramp = {
            step: max(1, min(spread, round(top * share / most))) for step, share in kelly.items()
        }
        earned = earnings(counts, 1, ramp)
        rated.append((earned.mean / earned.deviation, n, ramp))
        yield
    return max(rated)[-1]
