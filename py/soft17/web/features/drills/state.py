"""The state of one drill in progress."""

from random import Random

from soft17.engine import Move
from soft17.odds.asks import Ask
from soft17.odds.cache import OddsCache
from soft17.odds.charts import Cell
from soft17.odds.search import Search
from soft17.training.drills import DrillQuestion, deal_question
from soft17.training.weights import Syllabus


class Drill:
    def __init__(self, cache: OddsCache, syllabus: Syllabus, asks: list[Ask], seed: int) -> None:
        self._cache = cache
        self.syllabus = syllabus
        self.asks = asks
        self.marks: list[bool] = []
        self.missed: dict[Cell, Move] = {}
        self.question: DrillQuestion | None = None
        """The current question, or None once the set is over."""
        self.made: Move | None = None
        self._seed = seed

    def upcoming(self) -> Search[DrillQuestion | None]:
        """Deal the next question. It is seeded, so it can be computed ahead of time."""
        rules, chart, _ = self.syllabus
        if (at := len(self.marks)) == len(self.asks):
            return None
        return (
            yield from deal_question(
                self._cache, self.asks[at], rules, chart, Random(self._seed + at)
            )
        )

    def ask(self) -> Search[None]:
        self.question, self.made = (yield from self.upcoming()), None

    def answer(self, question: DrillQuestion, move: Move) -> Ask:
        """Record an answer. A missed hand is asked once more, at the end of the set."""
        ask, right = self.asks[len(self.marks)], not question.cost(move)
        self.made = move
        self.marks.append(right)
        if not right and ask.cell not in self.missed:
            self.missed[ask.cell] = question.wanted
            self.asks.append(ask)
        return ask
