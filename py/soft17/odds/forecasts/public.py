"""The planner for people at a Python prompt."""

from dataclasses import dataclass

from soft17.engine.payoff import TENTHS
from soft17.engine.reading.rules import TypedRules, read_rules
from soft17.odds.forecasts.plans import Plan
from soft17.odds.forecasts.ramps import Ramp
from soft17.odds.forecasts.rounds import round_nets
from soft17.odds.forecasts.trips import trip
from soft17.odds.search import finish


@dataclass(frozen=True)
class Forecast:
    mean: float
    """Of one round, in points."""
    deviation: float
    """Of one round, in points."""
    ruin: float
    """The chance that the bankroll falls under the bet at any time, which ends the trip."""
    ahead: float
    """The chance of ending above the start."""


def round_odds(table: str, rules: TypedRules = None) -> dict[float, float]:
    """Each net result of a round, in bets, with its chance under best play on a fresh shoe.

    >>> round(round_odds("classic")[1.5], 4)
    0.0465
    """
    nets = finish(round_nets(read_rules(table, rules)))
    return {net / TENTHS if net % TENTHS else net // TENTHS: chance for net, chance in nets.items()}


def forecast(
    table: str,
    bankroll: float,
    bet: float,
    rounds: int,
    ramp: Ramp | None = None,
    indexes: bool = False,
    rules: TypedRules = None,
) -> Forecast:
    """What a trip of `rounds` does to `bankroll`. Raises ValueError, naming the argument at fault.

    `ramp` gives the bet from each Hi-Lo true count up, and `bet` is the bet under its first step.
    On a shoe that lasts, play is by the chart, with the index plays if `indexes`, and the cut card
    is included. Where every round is shuffled, play is the best for each hand's cards.

    >>> round(forecast("classic", bankroll=200, bet=10, rounds=200).ruin, 2)
    0.23
    """
    plan = Plan(
        read_rules(table, rules), bankroll, bet, rounds, {} if ramp is None else ramp, indexes
    )
    found = finish(trip(plan))
    return Forecast(found.earnings.mean, found.earnings.deviation, found.ruin, found.ahead)
