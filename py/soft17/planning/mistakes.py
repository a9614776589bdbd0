"""What the player's own mistakes cost, from the graded rounds of their history."""

from collections.abc import Iterable
from contextlib import suppress
from math import sqrt
from typing import NamedTuple

from soft17.odds.search import Search
from soft17.profile.entries import Entry
from soft17.stats.marks import Marks

ENOUGH_DECISIONS = 100
_NINE_IN_TEN = 1.645
_USUAL_MISTAKE = 0.15
"""In bets. One more of these is allowed for, so that a clean record is not taken as certain."""
_DEAREST = 0.9
"""The most that is believed of a round: busting every hand on purpose costs about this."""


class Mistakes(NamedTuple):
    """Costs are shares of a round's bet. The true one is within `low` and `high`, 9 times in 10."""

    decisions: int
    cost: float = 0.0
    low: float = 0.0
    high: float = 0.0

    @property
    def enough(self) -> bool:
        return self.decisions >= ENOUGH_DECISIONS


def own_mistakes(history: Iterable[str]) -> Search[Mistakes]:
    decisions, costs = 0, []
    for line in history:
        with suppress(ValueError):
            entry = Entry.parse(line)
            if marks := Marks.parse(entry.marks):
                decisions += marks.decisions
                # The smaller leaves out a side bet's prize, and what only a counter could know.
                costs.append(max(0.0, min(marks.cost, -marks.mistakes)) / entry.log.setup.stake)
        yield
    if not costs:
        return Mistakes(0)
    mean = sum(costs) / len(costs)
    squares = sum((cost - mean) ** 2 for cost in costs) + _USUAL_MISTAKE**2
    doubt = _NINE_IN_TEN * sqrt(squares) / len(costs)
    figures = mean, max(0.0, mean - doubt), mean + doubt
    return Mistakes(decisions, *(min(_DEAREST, figure) for figure in figures))
