"""The counter's plan, which the table, the drills, the planner and the simulator all follow."""

from typing import NamedTuple

from soft17.counting.checks import PlanError
from soft17.counting.indexes import IndexPlay, known_plays, removals
from soft17.counting.own_indexes import Indexes, TypedIndexes, read_indexes
from soft17.counting.ramps import Bets, Boxes, check_ramp, checked_ramp, counted_by
from soft17.counting.system_text import TypedSystem, read_system
from soft17.counting.systems import HI_LO, System
from soft17.engine import Rules
from soft17.odds.cache import OddsCache
from soft17.odds.search import Progress, Search, no_progress
from soft17.profile.counter import Ramp


class CountingPlan(NamedTuple):
    """A plan for one set of rules. The ramp and the indexes go by the system's `count_after`."""

    system: System
    ramp: Ramp
    indexes: Indexes = Indexes()
    lenient: bool = False
    """Whether an own index for a play that the rules lack is skipped, and not refused."""

    def on(self, rules: Rules) -> "CountingPlan":
        """Return the plan for other rules. Raises PlanError if they do not allow it."""
        system = self.system.on(rules)
        ramp = counted_by(self.ramp, system, rules)
        check_ramp(rules, ramp)
        return self._replace(system=system, ramp=ramp)

    def plays(
        self, cache: OddsCache, rules: Rules, progress: Progress = no_progress
    ) -> Search[tuple[IndexPlay, ...]]:
        """Return the index plays that are made. Raises PlanError for one that the rules lack."""
        if not (self.indexes.used and rules.penetration):
            return ()
        yield from removals(cache, rules, progress)
        derived = known_plays(cache, rules, self.system)
        if not self.lenient and (unknown := self.indexes.unknown(derived)):
            problem = f"name {unknown[0]}, which is no index play for this system and these rules"
            raise PlanError("indexes", "no_such_play", problem)
        return self.indexes.chosen(derived)


def counting_plan(
    rules: Rules,
    bet: float,
    ramp: Bets | None = None,
    boxes: Boxes = 1,
    system: TypedSystem = HI_LO,
    indexes: TypedIndexes = False,
) -> CountingPlan:
    """Check a plan as Python takes it. Raises ValueError, naming the argument at fault."""
    counted = read_system(system).on(rules)
    steps = checked_ramp(rules, counted, bet, {} if ramp is None else ramp, boxes)
    return CountingPlan(counted, steps, read_indexes(indexes))
