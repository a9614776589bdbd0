"""A trip's forecast: the average, the swing and the chance of going broke.

The bankroll is modelled on a grid, whose unit is called a cell.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import floor, gcd, sqrt

from soft17.engine.payoff import TENTHS
from soft17.odds.cache import OddsCache
from soft17.odds.nets import Nets, mean, moment, together, with_mean
from soft17.odds.search import Progress, Search, no_progress
from soft17.planning.by_count import by_count, flat_nets
from soft17.planning.plans import Plan
from soft17.planning.ramps import Earnings, bet_at, earnings
from soft17.planning.side_play import Results, side_play
from soft17.planning.walks import NetDistribution, Walk, walk

NINE_IN_TEN = (0.05, 0.95)

_CELLS_A_DEVIATION = 13
_CELLS_A_STEP = 250
"""With `_CELLS_A_DEVIATION`, this limits how fine the grid may be. Flat bets fit it exactly."""
_COARSER = (0.1, 0.5, *(2**power for power in range(8)))
"""Fallback cell sizes in bets, for a ramp whose results would need too fine a grid."""


class Trip:
    """Amounts are in the plan's points. A trip that goes broke ends there."""

    def __init__(
        self,
        plan: Plan,
        earned: Earnings,
        cell: float,
        steps: Walk,
        standings: list[NetDistribution],
    ) -> None:
        self.plan = plan
        self.earnings = earned
        self._cell = cell
        self._walk = steps
        self._standings = standings
        self._room = room = _room(plan, cell)
        self.ruin = self.ruin_by(plan.rounds)
        self.ahead = steps.ahead(standings[-1], room, plan.rounds)
        self.expected = max(-plan.bankroll, cell * steps.expected(standings, room, plan.rounds))

    def ruin_by(self, rounds: int) -> float:
        return self._walk.ruin(self._standing(rounds), self._room, rounds)

    def nets_by(self, rounds: int, shares: Sequence[float]) -> Search[list[float]]:
        """Return the quantiles of the net after `rounds`.

        A ruined trip loses the whole bankroll.
        """
        nets = yield from self._walk.quantiles(self._standing(rounds), self._room, rounds, shares)
        return [-self.plan.bankroll if net is None else net * self._cell for net in nets]

    def bankroll_for(self, risk: float) -> Search[float]:
        """Return the smallest bankroll whose chance of ruin on this trip is at most `risk`."""
        room = yield from self._walk.room_for(risk, self.plan.rounds)
        return max(self.plan.stake + room * self._cell, self.plan.largest_stake)

    def _standing(self, rounds: int) -> NetDistribution:
        return self._standings[min(rounds, len(self._standings) - 1)]


def trip(
    cache: OddsCache, plan: Plan, progress: Progress = no_progress, mistakes: float = 0
) -> Search[Trip]:
    """Forecast a plan. `mistakes` is the player's loss to mistakes, as a share of each bet."""
    results: Results = defaultdict(float)
    if plan.ramp or (plan.indexes and plan.rules.penetration):
        counts = yield from by_count(cache, plan.rules, plan.indexes, progress, plan.boxes)
        earned = earnings(counts, plan.bet, plan.ramp)
        for count, at in counts.items():
            bets = bet_at(count, plan.bet, plan.ramp) / plan.bet
            for net, chance in at.nets.items():
                results[net * bets / TENTHS] += at.often * chance
    else:
        nets = yield from flat_nets(cache, plan.rules, progress, plan.boxes)
        tenth = plan.bet / TENTHS
        earned = Earnings(tenth * mean(nets), tenth * sqrt(moment(nets, 2)), plan.boxes * plan.bet)
        results = {net / TENTHS: chance for net, chance in nets.items()}
    if plan.side_bets:
        earned, results = yield from _with_side_bets(cache, plan, earned, results)
    size = _cell_size(results, sqrt(moment(results, 2)))
    cell, nets = size * plan.bet, _in_cells(results, size)
    if mistakes:
        earned = earned._replace(mean=earned.mean - mistakes * earned.average_bet)
        nets = with_mean(nets, mean(nets) - mistakes * earned.average_bet / cell)
    steps = yield from walk(nets)
    standings = yield from steps.standings(_room(plan, cell), plan.rounds)
    found = Trip(plan, earned, cell, steps, standings)
    if plan.side_bets and (walked := cell * mean(nets)):
        # The average counts every prize in full, over the rounds that the trip lasts.
        found.expected *= earned.mean / walked
    return found


def _with_side_bets(
    cache: OddsCache, plan: Plan, main: Earnings, results: Results
) -> Search[tuple[Earnings, Results]]:
    """Add the side bets to a round's figures, and to its results in bets."""
    side, variance = (yield from side_play(cache, plan)), moment(results, 2)
    shared = 2 * side.covariance * main.average_bet / (plan.boxes * plan.bet)
    deviation = plan.bet * sqrt(variance + moment(side.results, 2) + shared)
    earned = main._replace(mean=main.mean + plan.bet * mean(side.results), deviation=deviation)
    capped = side.capped(plan, variance).results
    size = sqrt(variance + moment(capped, 2)) / _CELLS_A_DEVIATION
    apart = together(_in_cells(results, size), _in_cells(capped, size))
    yield
    # They were added as if independent. Stretch the sum until its variance is the true one.
    middle = mean(apart)
    stretch = sqrt((variance + moment(capped, 2) + shared) / moment(apart, 2))
    return earned, {size * middle + stretch * (net - middle): p for net, p in apart.items()}


def _room(plan: Plan, cell: float) -> int:
    return floor(round((plan.bankroll - plan.stake) / cell, 6))


def _cell_size(results: Results, deviation: float) -> float:
    """Return the cell size in bets: the results' greatest common divisor, if not too fine."""
    finest = max(deviation / _CELLS_A_DEVIATION, max(map(abs, results)) / _CELLS_A_STEP)
    exact = gcd(*(round(1000 * net) for net in results)) / 1000
    return exact if exact >= finest else next(size for size in _COARSER if size >= finest)


def _in_cells(results: Results, size: float) -> Nets:
    """Put the results on the grid. One between two cells is shared so as to keep its mean."""
    steps: Nets = defaultdict(float)
    for net, chance in results.items():
        cells, beyond = divmod(round(net / size, 9), 1)
        steps[int(cells)] += chance * (1 - beyond)
        if beyond:
            steps[int(cells) + 1] += chance * beyond
    return dict(steps)
