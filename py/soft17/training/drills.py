"""The hands that drills, lessons and the exam ask, and which answers pass."""

from math import sqrt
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

_PROVISO_SHARE = 0.5
"""Of the questions on a cell that has provisos. At a table they come too seldom to be learned."""
_MOST_TRIES = 24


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
    """Ask one of a cell's provisos, or the cell on two cards or after a hit, as often as each."""
    if not (weight := weights.get(cell)):
        return Ask(cell)
    if weight.provisos and rng.random() < _PROVISO_SHARE:
        asks, shares = zip(*weight.provisos, strict=True)
        proviso: Ask = rng.choices(asks, list(map(sqrt, shares)))[0]
        return proviso
    drawn = rng.random() * (weight.dealt + weight.drawn) < weight.drawn
    return Ask(cell, When.DRAWN if drawn else When.DEALT)


def leak_ask(cell: Cell, weights: Weights, rng: Random) -> Ask:
    """Ask a cell that has cost points: on two cards, or on a proviso, which may be the cause."""
    has_provisos = cell in weights and weights[cell].provisos
    return random_ask(cell, weights, rng) if has_provisos else Ask(cell)


def deal_question(
    cache: OddsCache, ask: Ask, rules: Rules, chart: Chart, rng: Random
) -> Search[DrillQuestion]:
    """Deal cards for `ask` on which the chart's move is clearly best, or else nearest to best."""
    hands = hands_for(ask, rules, chart)
    questions = []
    for values in rng.sample(hands, min(len(hands), _MOST_TRIES)):
        position = position_with(values, ask, rules, rng)
        question = DrillQuestion(
            position, (yield from advise(cache, position)), chart_move(chart, position), chart
        )
        if question.margin >= NEAR_TIE:
            return question
        questions.append(question)
    return max(questions, key=lambda question: question.margin)
