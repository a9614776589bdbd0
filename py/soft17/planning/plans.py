"""The planner's input, and its validation."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from soft17.counting.checks import PlanError, check_amount
from soft17.counting.plan import CountingPlan
from soft17.engine import Rules
from soft17.engine.rules import MOST_SIDE_BETS
from soft17.profile.counter import Ramp, Step

MOST_ROUNDS = 1_000_000
MOST_BETS = 1_000_000
"""A bankroll may hold at most this many bets."""


@dataclass(frozen=True)
class Plan:
    """A trip: a way to bet and play, with a bankroll and a length."""

    rules: Rules
    bankroll: float
    rounds: int
    counting: CountingPlan
    """Its index plays have no effect where every round is shuffled."""
    side_bets: Mapping[str, float] = field(default_factory=dict)
    """The stake on each side bet, by its name, which goes on every box that is played."""

    @property
    def ramp(self) -> Ramp:
        return self.counting.ramp

    @property
    def bet(self) -> float:
        """The smallest bet on a box."""
        return min(step.bet for step in self.ramp.played)

    @property
    def stake(self) -> float:
        """The least that a round puts on the table. A smaller bankroll is broke."""
        return min(map(self._staked, self.ramp.played))

    @property
    def largest_stake(self) -> float:
        return max(map(self._staked, self.ramp.played))

    def __post_init__(self) -> None:
        check_amount("bankroll", self.bankroll)
        for step in self.ramp.played:
            if step.bet > self.bankroll:
                problem = f"of {step.bet:,} is more than the bankroll of {self.bankroll:,}"
                name = "bet" if step is self.ramp.base else "ramp bet"
                raise PlanError(name, "over_bankroll", problem)
        if self.bankroll > MOST_BETS * self.bet:
            problem = f"must be at most {MOST_BETS:,} bets"
            raise PlanError("bankroll", "bets", problem, MOST_BETS)
        check_amount("rounds", self.rounds, MOST_ROUNDS)
        if not isinstance(self.rounds, int):
            raise PlanError("rounds", "", f"must be a whole number, not {self.rounds!r}")
        check_side_bets(self.rules, self.ramp, self.side_bets)
        if self.largest_stake > self.bankroll:
            problem = f"put {self.largest_stake:,} on the table, which is more than the bankroll"
            several = any(step.boxes > 1 for step in self.ramp.played)
            raise PlanError("boxes" if several else "side_bets", "over_bankroll", problem)

    def _staked(self, step: Step) -> float:
        return step.boxes * (step.bet + sum(self.side_bets.values()))


def check_side_bets(rules: Rules, ramp: Ramp, side_bets: Mapping[str, float]) -> None:
    if side_bets and not rules.adjustable:
        raise PlanError("side_bets", "no_side_bets", "are offered only at the casino table")
    if len(side_bets) > MOST_SIDE_BETS:
        problem = f"must be at most {MOST_SIDE_BETS}, not {len(side_bets)}"
        raise PlanError("side_bets", "most", problem, MOST_SIDE_BETS)
    for name, stake in side_bets.items():
        check_amount("side_bets", stake)
        if stake > min(step.bet for step in ramp.played):
            problem = f"may not be over the bet, as {stake:,} on {name} is"
            raise PlanError("side_bets", "over_bet", problem)
