"""A decision of the chart, and cards that make it. Drills and lessons deal their hands here."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import product
from random import Random
from typing import NamedTuple

from soft17.engine import (
    NONE_SEEN,
    VALUES,
    Card,
    Hand,
    Move,
    Position,
    Rules,
    allowed_moves,
)
from soft17.odds.charts import Cell, Chart, Kind, cell_hands, hand_cell

BET = 100
"""Nothing is staked, but a cost reads best against a round figure."""


class When(StrEnum):
    DEALT = "dealt"
    DRAWN = "drawn"
    """On three cards, where only hit and stand are left."""
    INSURING = "insuring"


class Ask(NamedTuple):
    """A decision to be asked, before any cards are chosen for it."""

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


def position_for(ask: Ask, rules: Rules, chart: Chart, rng: Random) -> Position:
    """Deal any cards that make the decision."""
    return position_with(rng.choice(hands_for(ask, chart)), ask, rules, rng)


def hands_for(ask: Ask, chart: Chart) -> Sequence[tuple[int, ...]]:
    """Return every hand that makes the decision, as card values."""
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


def position_with(values: Sequence[int], ask: Ask, rules: Rules, rng: Random) -> Position:
    """Deal cards of these values, in any suits."""
    cards: list[Card] = []
    for value in (*values, ask.cell.up):
        cards.append(rng.choice([c for c in rules.deck if c.value == value and c not in cards]))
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
