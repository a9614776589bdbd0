"""The planner's input, and its validation."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from soft17.counting.checks import PlanError, check_amount, shown
from soft17.counting.ramps import Bets
from soft17.engine import Rules
from soft17.engine.rules import MOST_SIDE_BETS
from soft17.planning.by_count import HIGHEST_COUNT

MOST_ROUNDS = 1_000_000
MOST_BETS = 1_000_000
"""A bankroll may hold at most this many bets."""
WIDEST_SPREAD = 100
"""A ramp's bets may be at most this many times larger or smaller than the base bet."""


@dataclass(frozen=True)
class Plan:
    rules: Rules
    bankroll: float
    bet: float
    rounds: int
    ramp: Bets = field(default_factory=dict)
    indexes: bool = False
    """Whether to use index plays. It has no effect where every round is shuffled."""
    boxes: int = 1
    """The bet and the ramp are for each box."""
    side_bets: Mapping[str, float] = field(default_factory=dict)
    """The stake on each side bet, by its name, which goes on every box."""

    @property
    def stake(self) -> float:
        """What a round puts on the table at the base bet. A smaller bankroll is broke."""
        return self.boxes * (self.bet + sum(self.side_bets.values()))

    @property
    def largest_stake(self) -> float:
        return self.stake + self.boxes * (max([self.bet, *self.ramp.values()]) - self.bet)

    def __post_init__(self) -> None:
        check_amount("bankroll", self.bankroll)
        self._check_bet("bet", self.bet)
        if self.bankroll > MOST_BETS * self.bet:
            problem = f"must be at most {MOST_BETS:,} bets"
            raise PlanError("bankroll", "bets", problem, MOST_BETS)
        check_amount("rounds", self.rounds, MOST_ROUNDS)
        if not isinstance(self.rounds, int):
            raise PlanError("rounds", "", f"must be a whole number, not {self.rounds!r}")
        if not isinstance(self.indexes, bool):
            raise PlanError("indexes", "", f"must be true or false, not {shown(self.indexes)}")
        self._check_ramp()
        self._check_side_bets()
        self._check_boxes()

    def _check_side_bets(self) -> None:
        if self.side_bets and not self.rules.adjustable:
            raise PlanError("side_bets", "no_side_bets", "are offered only at the casino table")
        if len(self.side_bets) > MOST_SIDE_BETS:
            problem = f"must be at most {MOST_SIDE_BETS}, not {len(self.side_bets)}"
            raise PlanError("side_bets", "most", problem, MOST_SIDE_BETS)
        for name, stake in self.side_bets.items():
            check_amount("side_bets", stake)
            if stake > min([self.bet, *self.ramp.values()]):
                problem = f"may not be over the bet, as {stake:,} on {name} is"
                raise PlanError("side_bets", "over_bet", problem)

    def _check_boxes(self) -> None:
        most = self.rules.most_boxes(0)
        if type(self.boxes) is not int or not 1 <= self.boxes <= most:
            problem = f"must be a whole number from 1 to {most}, not {shown(self.boxes)}"
            if most == 1:
                problem = f"must be 1 at the {self.rules.table} table, not {shown(self.boxes)}"
            raise PlanError("boxes", "most", problem, most)
        if self.largest_stake > self.bankroll:
            problem = f"put {self.largest_stake:,} on the table, which is more than the bankroll"
            raise PlanError("boxes" if self.boxes > 1 else "side_bets", "over_bankroll", problem)

    def _check_bet(self, name: str, bet: float) -> None:
        check_amount(name, bet)
        if bet > self.bankroll:
            problem = f"of {bet:,} is more than the bankroll of {self.bankroll:,}"
            raise PlanError(name, "over_bankroll", problem)

    def _check_ramp(self) -> None:
        if not isinstance(self.ramp, Mapping):
            raise PlanError("ramp", "", f"must map true counts to bets, not {shown(self.ramp)}")
        if self.ramp and not self.rules.penetration:
            problem = "needs a shoe that lasts: this one is shuffled for every round"
            raise PlanError("ramp", "shuffled", problem)
        for count, bet in self.ramp.items():
            if type(count) is not int or abs(count) > HIGHEST_COUNT:
                counts = f"whole true counts from -{HIGHEST_COUNT} to {HIGHEST_COUNT}"
                raise PlanError("ramp", "", f"steps must be at {counts}, not {shown(count)}")
            self._check_bet("ramp bet", bet)
            if max(bet / self.bet, self.bet / bet) > WIDEST_SPREAD:
                problem = f"of {bet:,} must be within {WIDEST_SPREAD} times the bet, either way"
                raise PlanError("ramp bet", "spread", problem, WIDEST_SPREAD)
