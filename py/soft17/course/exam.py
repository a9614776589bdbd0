"""The exam: which hands it asks, and what its mistakes would cost at a table."""

from random import Random
from typing import NamedTuple

from soft17.course.thumb import RuleOfThumb, rule_for
from soft17.engine import ACE, Move
from soft17.odds.asks import Ask, When
from soft17.odds.charts import Cell, Kind
from soft17.training.drills import leak_ask, random_ask
from soft17.training.mastery import Mastery, weighted_shuffle
from soft17.training.weights import Syllabus, Weights

HANDS = 40
PASS = 38
SECONDS = 10
"""A slower answer still counts, and the result says how many there were."""
ROUNDS_AN_HOUR = 80
MOST_ASKED = HANDS - PASS + 1
"""A missed hand is asked up to this many times, which is enough to fail on that hand alone."""
_GAP = 3
_LEAKS = 5


class ExamAnswer(NamedTuple):
    move: Move
    cost: float
    """What the move loses in points on a bet of 100, or 0 if it is accepted."""
    slow: bool = False


class MissedRule(NamedTuple):
    """A rule of thumb that the player got wrong in the exam."""

    rule: RuleOfThumb
    cost: float
    """What breaking it would cost at a table, in points an hour on bets of 100."""


class Exam:
    def __init__(self, table: str, seed: int, asks: list[Ask], answers: list[ExamAnswer]) -> None:
        self.table = table
        """The `table_code` of the rules that the exam was set for."""
        self.seed = seed
        self.asks = asks
        self.answers = answers

    @property
    def finished(self) -> bool:
        return len(self.answers) == len(self.asks)

    @property
    def right(self) -> int:
        return sum(not answer.cost for answer in self.answers)

    @property
    def passed(self) -> bool:
        return self.finished and self.right >= PASS

    def answer(self, answer: ExamAnswer) -> None:
        ask = self.asks[len(self.answers)]
        self.answers.append(answer)
        if answer.cost and self.asks.count(ask) < MOST_ASKED:
            self.asks.insert(len(self.answers) + _GAP, ask)
            self.asks.pop()

    def fixes(self, syllabus: Syllabus) -> list[MissedRule]:
        """Return the rules of thumb that were missed, the costliest first.

        Each hand is weighted by how often it was missed here, and how often it comes at a table.
        """
        rules, chart, weights = syllabus
        costs: dict[RuleOfThumb, float] = {}
        for ask, answer in zip(self.asks, self.answers, strict=False):
            rule = rule_for(chart, ask.cell, ask.legal(rules), answer.move, ask.traits)
            if answer.cost and rule:
                an_hour = ROUNDS_AN_HOUR * _often(ask, weights)
                costs[rule] = costs.get(rule, 0.0) + an_hour * answer.cost / self.asks.count(ask)
        return sorted((MissedRule(*fix) for fix in costs.items()), key=lambda fix: -fix.cost)


def exam_hands(syllabus: Syllabus, mastery: Mastery, rng: Random, count: int = HANDS) -> list[Ask]:
    """Draw an exam's hands by weight. Those the player last got wrong come in the first half."""
    rules, _, weights = syllabus
    leaks = [cell for cell, standing in mastery.leaks().items() if standing.missed][:_LEAKS]
    stakes = {cell: weight.stake for cell, weight in weights.items() if cell not in leaks}
    asks = [random_ask(cell, weights, rng) for cell in weighted_shuffle(stakes, rng)[:count]]
    rng.shuffle(asks)
    sure = [leak_ask(cell, weights, rng) for cell in leaks]
    if rules.insurance:
        sure.append(Ask(Cell(Kind.HARD, rng.randint(17, 20), ACE), When.INSURING))
    for ask in sure:
        asks.insert(rng.randrange(count // 2), ask)
    return asks[:count]


def _often(ask: Ask, weights: Weights) -> float:
    if ask.when is When.INSURING:
        return 1 / 13
    weight = weights.get(ask.cell)
    return weight.share_of(ask) if weight else 0.0
