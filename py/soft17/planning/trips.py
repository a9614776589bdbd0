"""A trip's forecast: the average, the swing and the chance of going broke.

The bankroll is modelled on a grid, whose unit is called a cell.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from math import floor, gcd, sqrt

from soft17.engine.payoff import TENTHS
from soft17.odds.cache import OddsCache
from soft17.odds.nets import Nets, mean, moment, together, with_mean
from soft17.odds.search import Progress, Search, no_progress
from soft17.planning.by_count import by_count, flat_nets
from soft17.planning.earnings import Earnings, earnings, step_shares
from soft17.planning.plans import Plan
from soft17.planning.side_play import Results, SidePlay, side_play
from soft17.planning.streaks import streaks
from soft17.planning.walks import Clock, NetDistribution, Walk, after, walk
from soft17.profile.counter import Step

NINE_IN_TEN = (0.05, 0.95)

_CELLS_A_DEVIATION = 13
_CELLS_A_STEP = 250
"""With `_CELLS_A_DEVIATION`, this limits how fine the grid may be. Flat bets fit it exactly."""
_COARSER = (0.1, 0.5, *(2**power for power in range(8)))
"""Fallback cell sizes in bets, for a ramp whose results would need too fine a grid."""
_STREAKY_EFFORT = 0.5
"""Where the number of steps is itself an estimate, more exact rounds would gain nothing."""


class Trip:
    """Amounts are in the plan's points. A trip that goes broke ends there."""

    def __init__(
        self,
        plan: Plan,
        earned: Earnings,
        cell: float,
        steps: Walk,
        standings: list[NetDistribution],
        clock: Callable[[int], Clock],
    ) -> None:
        self.plan = plan
        self.earnings = earned
        self._cell = cell
        self._walk = steps
        self._standings = standings
        self._clock = clock
        self._room = room = _room(plan, cell)
        self.ruin = self.ruin_by(plan.rounds)
        self.ahead = expected = 0.0
        for taken, chance in clock(plan.rounds):
            self.ahead += chance * steps.ahead(after(standings, taken), room, taken)
            expected += chance * steps.expected(standings[: taken + 1], room, taken)
        self.expected = max(-plan.bankroll, cell * expected)

    def ruin_by(self, rounds: int) -> float:
        return sum(
            chance * self._walk.ruin(after(self._standings, taken), self._room, taken)
            for taken, chance in self._clock(rounds)
        )

    def nets_by(self, rounds: int, shares: Sequence[float]) -> Search[list[float]]:
        """Return the quantiles of the net after `rounds`.

        A ruined trip loses the whole bankroll.
        """
        nets = yield from self._walk.quantiles(
            self._standings, self._room, self._clock(rounds), shares
        )
        return [-self.plan.bankroll if net is None else net * self._cell for net in nets]

    def bankroll_for(self, risk: float) -> Search[float]:
        """Return the smallest bankroll whose chance of ruin on this trip is at most `risk`."""
        room = yield from self._walk.room_for(risk, self._clock(self.plan.rounds))
        return max(self.plan.stake + room * self._cell, self.plan.largest_stake)


def trip(
    cache: OddsCache, plan: Plan, progress: Progress = no_progress, mistakes: float = 0
) -> Search[Trip]:
    """Forecast a plan. `mistakes` is the player's loss to mistakes, as a share of each bet.

    A trip begins on a fresh shoe. Its walk takes a step for each round that is played.
    """
    ramp, clock = plan.ramp, _steady
    counted = plan.counting.indexes.used or len(set(ramp.all_steps)) > 1
    if counted and plan.rules.penetration:
        counts = yield from by_count(cache, plan.rules, plan.counting, progress)
        earned, shares = earnings(counts, ramp), step_shares(counts, ramp)
        course = yield from streaks(cache, counts, ramp, plan.rounds)
        played, clock = course.steps, course.clock
    else:
        nets = yield from flat_nets(cache, plan.rules, progress, ramp.base.boxes)
        tenth = plan.bet / TENTHS
        staked = ramp.base.boxes * plan.bet
        earned = Earnings(tenth * mean(nets), tenth * sqrt(moment(nets, 2)), staked)
        shares, played = {ramp.base: 1.0}, {ramp.base: (1.0, nets)}
    sides = {}
    for boxes in {step.boxes for step in ramp.played} if plan.side_bets else ():
        sides[boxes] = yield from side_play(cache, plan, boxes)
    results: Results = defaultdict(float)
    staked = uncapped = 0.0
    for step, (share, nets) in played.items():
        bets = step.bet / plan.bet
        of_step = {net * bets / TENTHS: chance for net, chance in nets.items()}
        staked += share * step.bet * step.boxes
        uncapped += share * mean(of_step)
        if side := sides.get(step.boxes):
            of_step = _with_side_bets(plan, step, of_step, side)
            uncapped += share * mean(side.results)
        for net, chance in of_step.items():
            results[net] += share * chance
        yield
    earned = _with_side_earnings(plan, earned, shares, sides) if sides else earned
    size = _cell_size(results, sqrt(moment(results, 2)))
    cell, nets = size * plan.bet, _in_cells(results, size)
    if mistakes:
        earned = earned._replace(mean=earned.mean - mistakes * earned.average_bet)
        nets = with_mean(nets, mean(nets) - mistakes * staked / cell)
    steps = yield from walk(nets, 1 if clock is _steady else _STREAKY_EFFORT)
    standings = yield from steps.standings(_room(plan, cell), max(clock(plan.rounds))[0])
    found = Trip(plan, earned, cell, steps, standings, clock)
    if sides and (walked := cell * mean(nets)):
        # The average counts every prize in full, over the rounds that the trip lasts.
        found.expected *= (plan.bet * uncapped - mistakes * staked) / walked
    return found


def _steady(rounds: int) -> Clock:
    return [(rounds, 1.0)]


def _with_side_bets(plan: Plan, step: Step, results: Results, side: SidePlay) -> Results:
    """Add the side bets to the results of one step of the ramp, in the plan's smallest bets."""
    variance, shared = moment(results, 2), 2 * side.covariance * step.bet / plan.bet
    capped = side.capped(plan, step.boxes, variance).results
    size = sqrt(variance + moment(capped, 2)) / _CELLS_A_DEVIATION
    apart = together(_in_cells(results, size), _in_cells(capped, size))
    # They were added as if independent. Stretch the sum until its variance is the true one.
    middle = mean(apart)
    stretch = sqrt((variance + moment(capped, 2) + shared) / moment(apart, 2))
    return {size * middle + stretch * (net - middle): p for net, p in apart.items()}


def _with_side_earnings(
    plan: Plan, main: Earnings, shares: Mapping[Step, float], sides: Mapping[int, SidePlay]
) -> Earnings:
    gain = square = 0.0
    for step, share in shares.items():
        side = sides[step.boxes]
        gain += share * mean(side.results)
        shared = 2 * side.covariance * step.bet / plan.bet
        square += share * (moment(side.results, 2) + mean(side.results) ** 2 + shared)
    deviation = sqrt(main.deviation**2 + plan.bet**2 * (square - gain**2))
    return main._replace(mean=main.mean + plan.bet * gain, deviation=deviation)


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
