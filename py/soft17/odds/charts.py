"""Strategy charts: the best move by total and up card."""

from collections.abc import Callable, Collection, Sequence
from enum import StrEnum
from typing import NamedTuple

from soft17.engine import Move, Position, total_of
from soft17.engine.game import Others
from soft17.odds.solver.evaluator import Policy as Policy
from soft17.odds.solver.graph import HandState

UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
"""The usual order of a chart's columns. 1 is the ace."""


class Kind(StrEnum):
    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"


class Cell(NamedTuple):
    kind: Kind
    row: int
    """The best total (hard 4 to 20, soft 12 to 20), or the value of a pair's card (1 to 10)."""
    up: int


Chart = dict[Cell, tuple[Move, ...]]
"""For each cell the best move, then what to do where it is not allowed, down to hit or stand.

Cells come in reading order. A table without splits has no pairs.
"""


def hand_cell(cards: Sequence[int], up: int, can_split: bool) -> Cell:
    if can_split:
        return Cell(Kind.PAIR, cards[0], up)
    best, soft = total_of(cards)
    return Cell(Kind.SOFT if soft else Kind.HARD, best, up)


def cell_of(position: Position) -> Cell | None:
    """Return the hand's cell, or None at insurance. A pair that cannot split goes by its total."""
    if Move.INSURE in position.legal:
        return None
    return hand_cell(position.hand.values, position.up.value, Move.SPLIT in position.legal)


def chart_move(chart: Chart, position: Position) -> Move:
    """Return the legal move that the chart gives. It never insures."""
    cell = cell_of(position)
    return first_open(chart[cell], position.legal) if cell else Move.DECLINE


def by_chart(seated: int, chart: Chart) -> Others:
    """Seat other players who always follow the chart."""

    def choose(cards: Sequence[int], up: int, legal: tuple[Move, ...]) -> Move:
        return first_open(chart[hand_cell(cards, up, Move.SPLIT in legal)], legal)

    return Others(seated, choose)


def chart_policy(
    chart: Chart,
    up: int,
    amend: Callable[[Move, Collection[Cell], Collection[Move]], Move] | None = None,
) -> Policy:
    """`amend` may change the chart's move. It is also given the hand's cells and legal moves."""

    def choose(hand: HandState, legal: Sequence[Move], pair: int) -> Move:
        cell = state_cell(hand, up, legal, pair)
        move = first_open(chart[cell], legal)
        return amend(move, (cell, state_cell(hand, up)), legal) if amend else move

    return choose


def state_cell(hand: HandState, up: int, legal: Collection[Move] = (), pair: int = 0) -> Cell:
    if Move.SPLIT in legal:
        return Cell(Kind.PAIR, pair, up)
    return Cell(Kind.SOFT if hand.soft else Kind.HARD, hand.total, up)


def first_open(moves: Sequence[Move], legal: Collection[Move]) -> Move:
    # A split ace that may not draw can only stand.
    return next((move for move in moves if move in legal), Move.STAND)


def ranked(values: dict[Move, float]) -> tuple[Move, ...]:
    """Rank the moves from the best down to a hit or a stand, which is always allowed."""
    moves = sorted(values, key=values.__getitem__, reverse=True)
    last = next(index for index, move in enumerate(moves) if move in (Move.HIT, Move.STAND))
    return tuple(moves[: last + 1])


def chart_cells(pairs: bool) -> list[Cell]:
    rows = {Kind.HARD: range(4, 21), Kind.SOFT: range(12, 21), Kind.PAIR: UP_CARDS if pairs else ()}
    return [Cell(kind, row, up) for kind in Kind for row in rows[kind] for up in UP_CARDS]


def cell_hands(cell: Cell) -> list[tuple[int, int]]:
    """Return a cell's two-card hands. A total includes a pair only if nothing else makes it."""
    if cell.kind is Kind.PAIR:
        return [(cell.row, cell.row)]
    if cell.kind is Kind.SOFT:
        return [(1, cell.row - 11)]
    hands = [(low, cell.row - low) for low in range(2, 11) if low <= cell.row - low <= 10]
    return [hand for hand in hands if hand[0] != hand[1]] or hands
