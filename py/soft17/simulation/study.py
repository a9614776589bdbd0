"""A simulation's input, its checks, and the steps from it to a result."""

from collections.abc import Mapping
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass, field
from importlib import import_module
from secrets import randbits

from soft17.counting.checks import PlanError, check_amount, shown
from soft17.counting.indexes import MOST_PLAYS, IndexPlay
from soft17.counting.plan import CountingPlan
from soft17.counting.system_text import write_system
from soft17.engine import Rules
from soft17.odds import fresh
from soft17.odds.cache import OddsCache
from soft17.odds.charts import Chart
from soft17.odds.search import Progress, finish, no_progress
from soft17.planning.plans import MOST_ROUNDS, Plan, check_side_bets
from soft17.simulation.results import Simulation, Totals
from soft17.simulation.strategy_file import OwnStrategy

USUAL_ROUNDS = 10**7
MOST_SIMULATED = 10**13
_SEED_BITS = 64


class MissingExtra(ImportError):
    """Numba is not installed."""


@dataclass(frozen=True)
class Study:
    rules: Rules
    plan: CountingPlan
    rounds: int = USUAL_ROUNDS
    seed: int | None = None
    side_bets: Mapping[str, float] = field(default_factory=dict)
    strategy: OwnStrategy | None = None
    bankroll: float | None = None
    trip: int | None = None
    """The rounds in a trip."""

    def __post_init__(self) -> None:
        whole_rounds(self.rounds)
        if not (self.seed is None or (type(self.seed) is int and 0 <= self.seed < 2**_SEED_BITS)):
            problem = f"must be a whole number from 0 up to 2^{_SEED_BITS}, not {shown(self.seed)}"
            raise PlanError("seed", "", problem)
        if self.trip is not None and self.bankroll is None:
            raise PlanError("trip", "", "needs a bankroll")
        if self.bankroll is not None:
            if self.trip is None:
                raise PlanError("bankroll", "", "needs a trip: the number of rounds in one")
            if whole_rounds(self.trip, "trip", MOST_ROUNDS) > self.rounds:
                raise PlanError("trip", "", f"must be at most the {self.rounds:,} rounds to play")
        check_side_bets(self.rules, self.plan.ramp, self.side_bets)
        self.trip_plan()

    def trip_plan(self) -> Plan | None:
        """Return a trip as the forecast takes it, which checks it by the same limits."""
        if self.bankroll is None or self.trip is None:
            return None
        return Plan(self.rules, self.bankroll, int(self.trip), self.plan, self.side_bets)


def run_study(
    cache: OddsCache,
    study: Study,
    executor: Executor | None = None,
    progress: Progress = no_progress,
) -> Simulation:
    """Play the study's rounds. On Ctrl+C, return the result so far if there is any."""
    if not (executor is None or isinstance(executor, Executor)):
        problem = f"must be a concurrent.futures.Executor, not {type(executor).__name__}"
        raise PlanError("executor", "", problem)
    _require_numba()
    from soft17.simulation.arrays import game_arrays
    from soft17.simulation.blocks import Workload, running_totals
    from soft17.simulation.loop import NO_TRIPS, Trips

    arrays = game_arrays(study.rules, study.plan, *_strategy(cache, study), study.side_bets)
    trips = NO_TRIPS
    if trip := study.trip_plan():
        rounding = trip.stake * 1e-6
        trips = Trips(trip.rounds, trip.bankroll - trip.stake + rounding, rounding)
    seed = randbits(32) if study.seed is None else study.seed
    totals = Totals()
    try:
        work = Workload(study.rules, *arrays, trips, seed, study.rounds)
        with closing(running_totals(work, executor)) as running:
            for totals in running:
                progress(totals.rounds / study.rounds)
    except KeyboardInterrupt:
        if not totals.rounds:
            raise
    return Simulation.of(totals, seed, stopped=totals.rounds < study.rounds)


def _require_numba() -> None:
    try:
        import_module("numba")
    except ImportError as error:
        advice = "install Soft 17 with its extra soft17[simulate], as in: pip install '.[simulate]'"
        raise MissingExtra(f"the simulator needs Numba ({error}): {advice}") from None


def _strategy(cache: OddsCache, study: Study) -> tuple[Chart, tuple[IndexPlay, ...]]:
    """Return the chart and the index plays. A strategy's own plays replace the derived ones."""
    rules, plan = study.rules, study.plan
    if study.strategy is None:
        return finish(fresh.chart(cache, rules)), finish(plan.plays(cache, rules))
    chart, plays, system = study.strategy
    if not (plays and rules.penetration):
        return chart, finish(plan.plays(cache, rules))
    if plan.indexes.own or plan.indexes.first not in (0, MOST_PLAYS):
        raise PlanError("indexes", "", "cannot change a strategy's own index plays: edit those")
    if system and system != plan.system:
        problem = f"must be {write_system(system)}, which the strategy's index plays go by"
        raise PlanError("system", "", problem)
    return chart, plays


def whole_rounds(rounds: float, name: str = "rounds", most: int = MOST_SIMULATED) -> int:
    """Check a number of rounds, which may be written as 1e8."""
    check_amount(name, rounds, most)
    if rounds % 1:
        raise PlanError(name, "", f"must be a whole number, not {rounds!r}")
    return int(rounds)
