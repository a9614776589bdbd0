"""The hands that drills, lessons and the exam ask, and which answers pass."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import product
from random import Random
from typing import NamedTuple

from soft17.engine import (
    DECK,
    NONE_SEEN,
    VALUES,
    Card,
    Hand,
    Move,
    Position,
    Rules,
    allowed_moves,
)
from soft17.odds.advice import NEAR_TIE, Advice, advise
from soft17.odds.charts import Cell, Chart, Kind, cell_hands, chart_move, hand_cell
from soft17.odds.search import Search
from soft17.training.weights import Weights

BET = 100
"""Nothing is staked, but a cost reads best against a round figure."""


class When(StrEnum):
    DEALT = "dealt"
    DRAWN = "drawn"
    """On three cards, where only hit and stand are left."""
    INSURING = "insuring"


class Ask(NamedTuple):
    """A decision, whatever the cards that make it."""

    cell: Cell
    when: When = When.DEALT

    def legal(self, rules: Rules) -> tuple[Move, ...]:
        if self.when is When.INSURING:
            return Move.INSURE, Move.DECLINE
        moves = allowed_moves(rules, cell_hands(self.cell)[0], up=self.cell.up)
        if self.when is When.DRAWN:
            return tuple(move for move in moves if move in (Move.HIT, Move.STAND))
        return tuple(
            move for move in moves if move is not Move.SPLIT or self.cell.kind is Kind.PAIR
        )


class Question(NamedTuple):
    position: Position
    advice: Advice
    wanted: Move
    """The chart's move."""

    @property
    def margin(self) -> float:
        """By how many bets the chart's move beats every other, on these very cards."""
        values = dict(self.advice.values)
        return values.pop(self.wanted) - max(values.values())

    def cost(self, move: Move) -> float:
        """In points on `BET`, and 0 for a move that passes: the chart's, or one that the coach
        would not call a mistake."""
        passes = move is self.wanted or not self.advice.is_mistake(move)
        return 0.0 if passes else BET * self.advice.cost(move)


def as_it_comes(cell: Cell, weights: Weights, rng: Random) -> Ask:
    """On two cards or after a hit, as often as each happens."""
    weight = weights.get(cell)
    drawn = weight and rng.random() * weight.often < weight.drawn
    return Ask(cell, When.DRAWN if drawn else When.DEALT)


def pose(ask: Ask, rules: Rules, chart: Chart, rng: Random) -> Search[Question]:
    """Cards on which the coach clearly agrees with the chart, or else those that come nearest."""
    hands = _hands(ask, chart)
    questions = []
    for values in rng.sample(hands, len(hands)):
        position = _position(values, ask, rules, rng)
        question = Question(position, (yield from advise(position)), chart_move(chart, position))
        if question.margin >= NEAR_TIE:
            return question
        questions.append(question)
    return max(questions, key=lambda question: question.margin)


def position_for(ask: Ask, rules: Rules, chart: Chart, rng: Random) -> Position:
    """Any cards that make the decision."""
    return _position(rng.choice(_hands(ask, chart)), ask, rules, rng)


def _hands(ask: Ask, chart: Chart) -> Sequence[tuple[int, ...]]:
    cell = ask.cell
    if ask.when is When.DRAWN:
        threes = [
            (first, second, third)
            for first, second in product(VALUES, repeat=2)
            for third in {cell.row - first - second - 10 * (cell.kind is Kind.SOFT)}
            if first != second
            and third in VALUES
            and hand_cell((first, second, third), cell.up, can_split=False) == cell
            and chart.get(hand_cell((first, second), cell.up, can_split=False)) == (Move.HIT,)
        ]
        if threes:
            return threes
    twos = cell_hands(cell)
    return list(dict.fromkeys(twos + [hand[::-1] for hand in twos]))


def _position(values: Sequence[int], ask: Ask, rules: Rules, rng: Random) -> Position:
    cards: list[Card] = []
    for value in (*values, ask.cell.up):
        cards.append(rng.choice([c for c in DECK if c.value == value and c not in cards]))
    hand = Hand(tuple(cards[:-1]), BET)
    return Position(
        rules=rules,
        hands=(hand,),
        active=0,
        up=cards[-1],
        seen=NONE_SEEN,
        legal=ask.legal(rules),
        bet=BET,
        balance=rules.start,
        received=hand.cards,
    )
