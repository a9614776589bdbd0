"""Strategy charts: the best move by total and up card, and the provisos that some games add."""

from collections.abc import Callable, Collection, Mapping, Sequence
from enum import StrEnum
from functools import cache, partial
from typing import NamedTuple

from soft17.engine import Hand, Move, Position, total_of
from soft17.engine.bonuses import Suiting, trio_card
from soft17.engine.game import Others
from soft17.engine.moves import RESCUE_MOVES
from soft17.odds.solver.evaluator import Policy as Policy
from soft17.odds.solver.graph import HandState

UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
"""The usual order of a chart's columns. 1 is the ace."""
RESCUE_ROWS = (16, 17, 18)
"""The first stands for any lower total too, and the last for any higher."""


class Kind(StrEnum):
    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"
    RESCUE = "rescue"
    """A hand that has doubled, and may stand or surrender."""


MAIN_KINDS = (Kind.HARD, Kind.SOFT, Kind.PAIR)


class Cell(NamedTuple):
    kind: Kind
    row: int
    """The best total (hard 4 to 20, soft 12 to 20), the value of a pair's card (1 to 10), or one
    of `RESCUE_ROWS`."""
    up: int


Ranking = tuple[Move, ...]
"""The best move, then what to do where it is not allowed, down to hit or stand."""

_RARITY = {None: 0} | {suiting: rank for rank, suiting in enumerate(Suiting, 1)}


class Traits(NamedTuple):
    """What a chart may ask about a hand besides its cell."""

    cards: int = 2
    trio: Suiting | None = None
    """For two cards that a third can make into 6-7-8 or 7-7-7, how their suits match."""
    free: bool = False
    """It is a free hand: the house put up its first stake."""

    def meets(self, least: "Traits") -> bool:
        """Say whether it has at least so many cards and so rare a trio, and is free if asked."""
        return (
            self.cards >= least.cards
            and self.free >= least.free
            and _RARITY[self.trio] >= _RARITY[least.trio]
        )


class Proviso(NamedTuple):
    """An exception to a cell, such as "but hit with 4 or more cards"."""

    when: Traits
    moves: Ranking


class Chart(dict[Cell, Ranking]):
    """The basic strategy. Its cells come in reading order, and a table without splits has no pairs.

    The rescue's cells are kept apart, but can be looked up like the others.
    """

    def __init__(
        self,
        cells: Mapping[Cell, Ranking],
        provisos: Mapping[Cell, tuple[Proviso, ...]] | None = None,
        rescue: Mapping[Cell, Ranking] | None = None,
    ) -> None:
        super().__init__(cells)
        self.provisos = dict(provisos or {})
        """For the cells that have any. The first that a hand meets replaces the cell's moves."""
        self.rescue = dict(rescue or {})
        """Empty where the rules have no rescue."""

    def __missing__(self, cell: Cell) -> Ranking:
        if cell.kind is not Kind.RESCUE:
            raise KeyError(cell)
        return self.rescue.get(cell, (Move.STAND,))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, dict):
            return False
        chart = other if isinstance(other, Chart) else Chart(other)
        return self.items() == chart.items() and vars(self) == vars(chart)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def column(self, up: int) -> tuple[object, ...]:
        """Return all that it says against one up card, as a key."""
        parts = self.items(), self.provisos.items(), self.rescue.items()
        return tuple([entry for part in parts for entry in part if entry[0].up == up])

    def proviso(self, cell: Cell, traits: Traits) -> Proviso | None:
        return next((p for p in self.provisos.get(cell, ()) if traits.meets(p.when)), None)

    def moves(self, cell: Cell, traits: Traits) -> Ranking:
        """Return the moves for a hand in this cell."""
        if cell.kind is Kind.RESCUE and traits.free:
            return (Move.STAND,)
        proviso = self.proviso(cell, traits) if cell in self.provisos else None
        return proviso.moves if proviso else self[cell]


def traits_of(hand: Hand) -> Traits:
    """Once it has doubled, a hand with any free stake counts as free: a rescue saves it nothing."""
    return Traits(len(hand.cards), hand.suiting if trio_card(hand.values) else None, hand.free > 0)


def hand_cell(cards: Sequence[int], up: int, can_split: bool) -> Cell:
    if can_split:
        return Cell(Kind.PAIR, cards[0], up)
    best, soft = total_of(cards)
    return Cell(Kind.SOFT if soft else Kind.HARD, best, up)


def rescue_cell(total: int, up: int) -> Cell:
    return Cell(Kind.RESCUE, min(max(RESCUE_ROWS[0], total), RESCUE_ROWS[-1]), up)


def cell_of(position: Position) -> Cell | None:
    """Return the hand's cell, or None at insurance. A pair that cannot split goes by its total."""
    if Move.INSURE in position.legal:
        return None
    return _cell(position.hand, position.up.value, position.legal)


def _cell(hand: Hand, up: int, legal: Collection[Move]) -> Cell:
    if hand.doubled:
        return rescue_cell(hand.total.best, up)
    return hand_cell(hand.values, up, Move.SPLIT in legal)


def hand_move(chart: Chart, hand: Hand, up: int, legal: Collection[Move]) -> Move:
    """Return the legal move that the chart gives for a hand, provisos and rescue included."""
    return first_open(chart.moves(_cell(hand, up, legal), traits_of(hand)), legal)


def chart_move(chart: Chart, position: Position) -> Move:
    """Return the legal move that the chart gives. It never insures."""
    if Move.INSURE in position.legal:
        return Move.DECLINE
    return hand_move(chart, position.hand, position.up.value, position.legal)


def proviso_at(chart: Chart, position: Position) -> Proviso | None:
    """Return the proviso that decides this hand in place of its cell, if one does."""
    cell = cell_of(position)
    return chart.proviso(cell, traits_of(position.hand)) if cell else None


def by_chart(seated: int, chart: Chart) -> Others:
    """Seat other players who always follow the chart."""
    return Others(seated, partial(hand_move, chart))


def chart_policy(
    chart: Chart,
    up: int,
    amend: Callable[[Move, Collection[Cell], Collection[Move]], Move] | None = None,
) -> Policy:
    """`amend` may change a cell's move, but not a proviso's. It also gets the cells and moves."""

    @cache
    def choose(
        hand: HandState, legal: Sequence[Move], pair: int, free: bool, suiting: Suiting
    ) -> Move:
        cell = state_cell(hand, up, legal, pair)
        if cell in chart.provisos:
            traits = Traits(max(2, hand.cards), suiting if hand.trio_card else None, free)
            if proviso := chart.proviso(cell, traits):
                return first_open(proviso.moves, legal)
        move = first_open(chart[cell], legal)
        if amend and cell.kind is not Kind.RESCUE:
            return amend(move, (cell, state_cell(hand, up)), legal)
        return move

    return choose


def state_cell(hand: HandState, up: int, legal: Collection[Move] = (), pair: int = 0) -> Cell:
    if Move.SPLIT in legal:
        return Cell(Kind.PAIR, pair, up)
    if legal == RESCUE_MOVES:
        return rescue_cell(hand.total, up)
    return Cell(Kind.SOFT if hand.soft else Kind.HARD, hand.total, up)


def first_open(moves: Sequence[Move], legal: Collection[Move]) -> Move:
    for move in moves:
        if move in legal:
            return move
    return Move.STAND  # A split ace that may not draw can only stand.


def ranked(values: dict[Move, float]) -> Ranking:
    """Rank the moves from the best down to a hit or a stand, which is always allowed."""
    moves = sorted(values, key=values.__getitem__, reverse=True)
    last = next(index for index, move in enumerate(moves) if move in (Move.HIT, Move.STAND))
    return tuple(moves[: last + 1])


def chart_cells(pairs: bool) -> list[Cell]:
    rows = {Kind.HARD: range(4, 21), Kind.SOFT: range(12, 21), Kind.PAIR: UP_CARDS if pairs else ()}
    return [Cell(kind, row, up) for kind in rows for row in rows[kind] for up in UP_CARDS]


def rescue_cells() -> list[Cell]:
    return [Cell(Kind.RESCUE, row, up) for row in RESCUE_ROWS for up in UP_CARDS]


def rescue_hand(cell: Cell) -> tuple[int, ...]:
    """Return a typical doubled hand for a cell of the rescue. Its last card is the one drawn."""
    return 9, 2, cell.row - 11


def cell_hands(cell: Cell) -> list[tuple[int, int]]:
    """Return a cell's two-card hands. A total includes a pair only if nothing else makes it."""
    if cell.kind is Kind.PAIR:
        return [(cell.row, cell.row)]
    if cell.kind is Kind.SOFT:
        return [(1, cell.row - 11)]
    hands = [(low, cell.row - low) for low in range(2, 11) if low <= cell.row - low <= 10]
    return [hand for hand in hands if hand[0] != hand[1]] or hands
