"""The ramp that earns most for its risk, in bets that the table takes."""

from collections.abc import Mapping
from math import floor
from typing import NamedTuple

from soft17.counting.ramps import running_scale, table_bet
from soft17.engine import Rules
from soft17.odds.search import Search
from soft17.planning.by_count import ByCount
from soft17.planning.earnings import Earnings, counts_reached, earnings
from soft17.profile.counter import Ramp, Step

_SLOPES = 40
_RARE = 0.005
"""The ramp does not rise again at counts that are together rarer than this."""
_MOST_STEPS = 8


class Suggestion(NamedTuple):
    ramp: Ramp
    earnings: Earnings
    risk: float
    """The chance of ruin in endless play, with these very bets.

    It is over the risk that was asked for only if the table's smallest bet is too large for that.
    """


def suggest(
    counts: ByCount,
    rules: Rules,
    bankroll: float,
    risk: float,
    spread: float,
    boxes: int = 1,
    *,
    sit_out: bool = False,
) -> Search[Suggestion | None]:
    """Return the best ramp within the `spread`, or None if none of them gains.

    With `sit_out`, it plays only the counts at which the player has the edge. Kelly's bets are in
    proportion to edge over variance, so only their scale and the smallest bet are searched.
    """
    kelly, limits = _kelly(counts, boxes), rules.room(None)

    def ramps(least: int) -> Search[list[Suggestion]]:
        top = max(least, _step_down(rules, min(least * spread, limits.maximum, bankroll / boxes)))
        found = []
        for n in range(_SLOPES):
            scale = least * (8 * spread) ** (n / (_SLOPES - 1)) / max(kelly.values())
            bets = {
                at: table_bet(rules, min(top, max(least, scale * k))) for at, k in kelly.items()
            }
            ramp = _ramp(Step(0 if sit_out else least, boxes), bets)
            earned = earnings(counts, ramp)
            found.append(Suggestion(ramp, earned, earned.risk(bankroll)))
            yield
        return found

    if not kelly:
        return None
    # The best shape at the table's smallest bet says how large a bet the bankroll can carry.
    smallest = yield from ramps(limits.minimum)
    best = min(smallest, key=lambda one: one.earnings.n0)
    if best.earnings.mean <= 0:
        return None
    carried = limits.minimum * bankroll / best.earnings.bankroll_for(risk)
    least = _step_down(rules, min(carried, limits.maximum / spread))
    found = [*smallest]
    for bet in (least, least - rules.bet_step):
        found += (yield from ramps(bet)) if bet > limits.minimum else []
    safe = [one for one in found if one.risk <= risk]
    best = max(safe, key=lambda one: one.earnings.mean) if safe else min(found, key=_riskiness)
    return best._replace(ramp=best.ramp._replace(running=running_scale(counts.system, rules)))


def _riskiness(one: Suggestion) -> float:
    return one.earnings.bankroll_for(0.5)


def _kelly(counts: ByCount, boxes: int) -> dict[int, float]:
    """Return Kelly's share of the bankroll at each count with an edge. It never falls."""
    reached = counts_reached(counts, _RARE)
    shares: dict[int, float] = {}
    for count in reversed(reached):
        last = count == reached[-1]
        alike = [at for n, at in counts.at.items() if n == count or (last and n > count)]
        if risked := sum(at.rounds * at.square_of(boxes) for at in alike):
            share = sum(at.rounds * at.edge_of(boxes) for at in alike) / risked
            if share <= 0:
                break
            shares[count] = min([share, *shares.values()])
    return dict(reversed(shares.items()))


def _ramp(base: Step, bets: Mapping[int, int]) -> Ramp:
    """Keep the counts at which the bet rises, and of those few enough to remember."""
    steps, bet = [], base.bet
    for count, more in bets.items():
        if more > bet:
            steps.append((count, base._replace(bet=(bet := more))))
    every = -(-len(steps) // _MOST_STEPS) or 1
    return Ramp(base, (*steps[:-1:every], *steps[-1:]))


def _step_down(rules: Rules, amount: float) -> int:
    return rules.bet_step * floor(amount / rules.bet_step)
