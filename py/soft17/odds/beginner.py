"""The short version of a table's chart: its most useful lines, and what the rest is worth."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from soft17.engine import ACE, Move, Rules
from soft17.odds.as_dealt import chart_edge
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.charts import UP_CARDS, Cell, Chart, Kind, hand_cell
from soft17.odds.fresh import odds_key, table_odds
from soft17.odds.search import Search


class BeginnerLine(NamedTuple):
    """The first line that fits a hand decides it, and a hand that none fits is hit."""

    move: Move
    cells: tuple[Cell, ...]


class Beginner(NamedTuple):
    lines: tuple[BeginnerLine, ...]
    cost: float
    """Opening bets lost in 100 rounds, over what best play loses."""


def _cells(kind: Kind, rows: Iterable[int], ups: Sequence[int] = UP_CARDS) -> tuple[Cell, ...]:
    return tuple(Cell(kind, row, up) for row in rows for up in ups)


# The hands that each line may speak of, chosen to be easy to remember.
_CANDIDATES = (
    BeginnerLine(Move.SPLIT, _cells(Kind.PAIR, (ACE, 8))),
    BeginnerLine(Move.SURRENDER, _cells(Kind.HARD, range(4, 21))),
    BeginnerLine(Move.DOUBLE, _cells(Kind.HARD, (10, 11), range(2, 10))),
    BeginnerLine(
        Move.STAND,
        _cells(Kind.HARD, range(13, 17), range(2, 7)) + _cells(Kind.SOFT, (18,), range(2, 9)),
    ),
    BeginnerLine(Move.STAND, _cells(Kind.HARD, range(17, 21)) + _cells(Kind.SOFT, (19, 20))),
)
_FREE = {
    Move.SPLIT: _cells(Kind.PAIR, UP_CARDS),
    Move.DOUBLE: _cells(Kind.HARD, (9, 10, 11)),
}
"""The hands of those lines where the house pays."""

fitted: Shelf[Rules, Beginner] = Shelf(4)


def beginner(cache: OddsCache, rules: Rules) -> Search[Beginner]:
    key = odds_key(rules)
    if known := cache[fitted].get(key):
        return known
    best = yield from table_odds(cache, rules)
    lines = short_lines(rules, best.chart)
    yield
    followed = Chart({cell: moves_by(lines, cell) for cell in best.chart})
    yield
    cost = 100 * ((yield from chart_edge(cache, rules, followed)) - best.edge)
    return cache[fitted].keep(key, Beginner(lines, cost))


def short_lines(rules: Rules, chart: Chart) -> tuple[BeginnerLine, ...]:
    """Cut lines from the chart. Each keeps only the hands on which the chart agrees with it."""

    def agrees(move: Move, cell: Cell) -> bool:
        # A line that says to stand claims only that standing beats hitting.
        return cell in chart and chart[cell][-1 if move is Move.STAND else 0] is move

    wider = _FREE if rules.free_bets else {}
    lines = (
        BeginnerLine(move, tuple(cell for cell in wider.get(move, cells) if agrees(move, cell)))
        for move, cells in _CANDIDATES
    )
    return tuple(line for line in lines if line.cells)


def moves_by(lines: Sequence[BeginnerLine], cell: Cell) -> tuple[Move, ...]:
    """Return the move that the lines give, then those for where it is not allowed."""
    total = cell
    if cell.kind is Kind.PAIR:
        total = hand_cell((cell.row, cell.row), cell.up, can_split=False)
    fitting = (line.move for line in lines if cell in line.cells or total in line.cells)
    return (*fitting, Move.HIT)
