"""What a counter's choices are worth: one system beside another, and own indexes."""

from typing import NamedTuple

from soft17.counting.correlations import Correlations, correlations
from soft17.counting.indexes import IndexPlay, known_plays, removals
from soft17.counting.own_indexes import Indexes
from soft17.counting.plan import CountingPlan
from soft17.counting.systems import System
from soft17.engine import Rules
from soft17.odds.cache import OddsCache
from soft17.odds.search import Progress, Search, no_progress, part
from soft17.planning.by_count import by_count, valued_plays
from soft17.planning.earnings import count_shares
from soft17.planning.suggestions import Suggestion, suggest


class SystemRating(NamedTuple):
    system: System
    correlations: Correlations
    best: Suggestion | None
    """Its best ramp, or None if no ramp within the spread gains."""


def rate_system(
    cache: OddsCache,
    rules: Rules,
    plan: CountingPlan,
    system: System,
    bankroll: float,
    risk: float,
    spread: float,
    progress: Progress = no_progress,
) -> Search[SystemRating]:
    """Rate `system` in place of the plan's own, with as many boxes and index plays.

    One ramp means different things in different counts. So to compare systems, each gets its own
    best ramp for the same bankroll, risk and spread. It sits out if the plan does.
    """
    system = system.on(rules)
    if system != plan.system:
        plan = plan._replace(system=system, indexes=Indexes(plan.indexes.first))
    effects = yield from removals(cache, rules, part(progress, 0, 0.4))
    counts = yield from by_count(cache, rules, plan, part(progress, 0.4, 1))
    boxes, sit_out = plan.ramp.smallest.boxes, not plan.ramp.base.bet
    best = yield from suggest(counts, rules, bankroll, risk, spread, boxes, sit_out=sit_out)
    return SystemRating(system, correlations(system, effects), best)


class PlayEarnings(NamedTuple):
    """One index play under the plan's ramp, in points a round."""

    derived: IndexPlay
    made: IndexPlay | None
    """As the plan makes it, perhaps with an own number, or None if it is not made."""
    possible: float
    """What it earns at its derived index. That is the cost of leaving it out."""
    earned: float
    """What it earns in the plan."""

    @property
    def cost(self) -> float:
        return self.possible - self.earned


def play_earnings(
    cache: OddsCache, rules: Rules, plan: CountingPlan, progress: Progress = no_progress
) -> Search[list[PlayEarnings]]:
    """Value every derived play, made or not, the most valuable first by the usual ranking."""
    yield from removals(cache, rules, part(progress, 0, 0.5))
    made = {play[:3]: play for play in (yield from plan.plays(cache, rules))}
    derived = known_plays(cache, rules, plan.system)
    plain = plan._replace(indexes=Indexes())
    counts = yield from by_count(cache, rules, plain, part(progress, 0.5, 1))
    plays = list(dict.fromkeys((*derived, *made.values())))
    totals = [0.0] * len(plays)
    for count, share in count_shares(counts, plan.ramp).items():
        bet, boxes = plan.ramp.at(count)
        gains = valued_plays(counts.slices, plays, plan.system, rules, boxes, count)
        totals = [
            sum_ + share * bet * boxes * gain for sum_, gain in zip(totals, gains, strict=True)
        ]
        yield
    earns = dict[IndexPlay | None, float](zip(plays, totals, strict=True))
    own = ((play, made.get(play[:3])) for play in derived)
    return [PlayEarnings(play, mine, earns[play], earns.get(mine, 0.0)) for play, mine in own]
