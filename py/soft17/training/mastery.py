"""How well each cell of the chart is known, and when it comes back to be practised."""

from collections.abc import Collection, Mapping
from enum import StrEnum
from random import Random
from typing import NamedTuple

from soft17.engine import TABLES
from soft17.odds.charts import Cell, Chart
from soft17.stats.ledger import Leak
from soft17.storage.fields import LARGEST
from soft17.training.training import REST_SECONDS, Memory, Training
from soft17.training.weights import Weights

SOLID_STEP = 2
_SOLID_AT_TABLE = 3
"""A cell is solid after this many right decisions in real rounds.

Each mistake there cancels `_MISTAKE` of them.
"""
_MISTAKE = 10


class Level(StrEnum):
    UNSEEN = "unseen"
    SHAKY = "shaky"
    SOLID = "solid"


class CellMastery(NamedTuple):
    level: Level = Level.UNSEEN
    step: int = 0
    wait: int = 0
    """Seconds until the cell is due for practice."""
    lost: float = 0.0
    """The points lost to mistakes, at the table and in drills.

    If there are any, the cell is a leak.
    """

    @property
    def missed(self) -> bool:
        """Whether the latest answer in this cell was a mistake."""
        return self.lost > 0 and not self.step


class Mastery:
    """How well the player knows each cell of one table's chart, from lessons, drills and play."""

    def __init__(
        self, training: Training, table: str, chart: Chart, leaks: Mapping[Cell, Leak], now: float
    ) -> None:
        self._memories = training.memories
        self._table, self._chart, self._leaks, self._now = table, chart, leaks, int(now)

    def __getitem__(self, cell: Cell) -> CellMastery:
        own, leak = self._memories.get((self._table, cell)), self._leaks.get(cell, Leak())
        if own and not self._holds(own, cell):
            # A change of rules has changed the cell's move, so ignore earlier play.
            own, leak = None, Leak()
        memory = self._latest(cell, own)
        if not memory and not leak.decisions:
            return CellMastery()
        lost = leak.lost + (memory.slipped / 100 if memory else 0)
        clean = leak.decisions - _MISTAKE * leak.mistakes
        # A new mistake at the table starts the schedule again.
        if leak.mistakes and (not own or _hundredths(leak.lost) > own.lost):
            return CellMastery(Level.SOLID if clean >= _SOLID_AT_TABLE else Level.SHAKY, 0, 0, lost)
        if not memory:
            solid = clean >= _SOLID_AT_TABLE
            return (
                CellMastery(Level.SOLID, 1, REST_SECONDS[SOLID_STEP])
                if solid
                else CellMastery(Level.SHAKY, 1)
            )
        step, rested = memory.step, self._now - memory.time
        solid = step >= SOLID_STEP or 0 < step >= _SOLID_AT_TABLE - clean
        wait = max(0, REST_SECONDS[step] - rested) if rested >= 0 else 0
        return CellMastery(Level.SOLID if solid else Level.SHAKY, step, wait, lost)

    def learn(self, cell: Cell, cost: float, *, aided: bool = False) -> None:
        """Record an answer that cost `cost` points, and schedule the cell's next practice.

        A right answer lengthens the interval, unless the cell was not yet due. On a new cell it
        skips a step, unless the player was `aided` by seeing the rule.
        """
        before = self[cell]
        if not cost and (before.wait or (aided and before.step)):
            return
        new = before.level is Level.UNSEEN and not aided
        step = 0 if cost else SOLID_STEP if new else min(before.step + 1, len(REST_SECONDS) - 1)
        at_table = self._leaks.get(cell, Leak()).lost
        slipped = max(0.0, before.lost - at_table) + cost
        self._memories[self._table, cell] = Memory(
            step, self._now, _hundredths(at_table), _hundredths(slipped), self._chart[cell][0]
        )

    def leaks(self) -> dict[Cell, CellMastery]:
        """Return the cells that have cost points: due ones first, then the costliest."""
        cells = (*self._chart, *self._chart.rescue)
        found = [(cell, standing) for cell in cells if (standing := self[cell]).lost]
        return dict(sorted(found, key=lambda at: (at[1].wait, -at[1].lost / (1 + at[1].step))))

    def due(self, weights: Weights) -> list[Cell]:
        """Return the cells that are due: leaks first, then the others by what is at stake."""
        leaks = [cell for cell, standing in self.leaks().items() if not standing.wait]
        rested = {
            cell: weight.stake / (1 + standing.step)
            for cell, weight in weights.items()
            if (standing := self[cell]).step and not standing.wait and not standing.lost
        }
        return leaks + sorted(rested, key=lambda cell: -rested[cell])

    def to_practise(
        self, weights: Weights, taught: Collection[Cell], count: int, rng: Random
    ) -> list[Cell]:
        """Choose cells to practise: due ones, new ones among `taught`, then those due soonest."""
        due = self.due(weights)
        others = {cell: self[cell] for cell in weights if cell not in due}
        drawn = weighted_shuffle({cell: weights[cell].stake for cell in others}, rng)
        new = [cell for cell in drawn if others[cell].level is Level.UNSEEN]
        resting = sorted((c for c in drawn if others[c].wait), key=lambda c: others[c].wait)
        ordered = [*due, *(cell for cell in new if cell in taught), *resting, *new]
        return list(dict.fromkeys(ordered))[:count]

    def _holds(self, memory: Memory, cell: Cell) -> bool:
        """Return whether the chart still has the move that `memory` was recorded for."""
        return memory.move in (None, self._chart[cell][0])

    def _latest(self, cell: Cell, own: Memory | None) -> Memory | None:
        """Return the cell's latest memory, from this table or from another with the same move."""
        others = (self._memories.get((table, cell)) for table in TABLES)
        alike = [memory for memory in others if memory and memory.move is self._chart[cell][0]]
        return max([own, *alike] if own else alike, key=lambda memory: memory.time, default=None)


def weighted_shuffle(weights: Mapping[Cell, float], rng: Random) -> list[Cell]:
    """Return the cells in a weighted random order: heavier ones tend to come first."""
    return sorted(weights, key=lambda cell: rng.expovariate(weights[cell]))


def _hundredths(points: float) -> int:
    return min(round(100 * points), LARGEST)
