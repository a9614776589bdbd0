"""The hands that drills, lessons and the exam ask, and which answers pass."""

from random import Random
from typing import NamedTuple

from soft17.engine import (
    Move,
    Position,
    Rules,
)
from soft17.odds.advice import NEAR_TIE, Advice, advise
from soft17.odds.asks import BET, Ask, When, hands_for, position_with
from soft17.odds.cache import OddsCache
from soft17.odds.charts import Cell, Chart, chart_move
from soft17.odds.search import Search
from soft17.training.weights import Weights


class DrillQuestion(NamedTuple):
    """An `Ask` with its cards dealt, and the right answer for them."""

    position: Position
    advice: Advice
    wanted: Move
    """The chart's move."""
    chart: Chart

    @property
    def margin(self) -> float:
        """The lead of the chart's move over the next best on these exact cards, in bets."""
        values = dict(self.advice.values)
        return values.pop(self.wanted) - max(values.values())

    def cost(self, move: Move) -> float:
        """Return what `move` loses, in points on a bet of `BET`.

        It is 0 for the chart's move, and for any move that the coach would not call a mistake.
        """
        passes = move is self.wanted or not self.advice.is_mistake(move)
        return 0.0 if passes else BET * self.advice.cost(move)


def random_ask(cell: Cell, weights: Weights, rng: Random) -> Ask:
    """Ask a cell on two cards or after a hit, in proportion to how often each happens."""
    weight = weights.get(cell)
    drawn = weight and rng.random() * weight.often < weight.drawn
    return Ask(cell, When.DRAWN if drawn else When.DEALT)


def deal_question(
    cache: OddsCache, ask: Ask, rules: Rules, chart: Chart, rng: Random
) -> Search[DrillQuestion]:
    """Deal cards for `ask` on which the chart's move is clearly best, or else nearest to best."""
    hands = hands_for(ask, chart)
    questions = []
    for values in rng.sample(hands, len(hands)):
        position = position_with(values, ask, rules, rng)
        question = DrillQuestion(
            position, (yield from advise(cache, position)), chart_move(chart, position), chart
        )
        if question.margin >= NEAR_TIE:
            return question
        questions.append(question)
    return max(questions, key=lambda question: question.margin)
