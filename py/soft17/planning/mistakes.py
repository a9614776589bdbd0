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
"""A typical mistake's cost in bets.

The margin of error assumes one more of these, so that a clean record is not taken as certain.
"""
_HIGHEST_COST = 0.9
"""The cap on a round's cost, in bets. Busting every hand on purpose costs about this."""


class Mistakes(NamedTuple):
    """The cost of mistakes as a share of the bet, with a 90% confidence interval."""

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
                # The smaller figure excludes a side bet's prize, and gains that need a count.
                costs.append(
                    max(0.0, min(marks.cost, -marks.mistake_points)) / entry.log.setup.stake
                )
        yield
    if not costs:
        return Mistakes(0)
    mean = sum(costs) / len(costs)
    squares = sum((cost - mean) ** 2 for cost in costs) + _USUAL_MISTAKE**2
    doubt = _NINE_IN_TEN * sqrt(squares) / len(costs)
    figures = mean, max(0.0, mean - doubt), mean + doubt
    return Mistakes(decisions, *(min(_HIGHEST_COST, figure) for figure in figures))
