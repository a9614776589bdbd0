"""A strategy of five lines or fewer, fitted to a table's chart, and what it costs."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from soft17.engine import VALUES, Move, Rules, value_name
from soft17.odds.as_dealt import chart_edge
from soft17.odds.charts import UP_CARDS, Cell, Chart, Kind, hand_cell
from soft17.odds.fresh import odds_key, table_odds
from soft17.odds.search import Recent, Search


class Line(NamedTuple):
    """One sentence, with its placeholders. The first line that fits a hand decides it.

    split       Always split {first} and {second}.
    double      Double a hard {low} to {high} against {up_low} to {up_high}.
    stand_weak  Stand on a hard {low} to {high} against {up_low} to {up_high}.
    stand       Stand on a hard {hard} or more, and on a soft {soft} or more.
    hit         Otherwise hit.
    """

    key: str
    args: dict[str, str]


class Beginner(NamedTuple):
    lines: tuple[Line, ...]
    cost: float
    """Opening bets lost in 100 rounds, over what best play loses."""


class Block(NamedTuple):
    """Hard totals against up cards from 2."""

    low: int
    high: int
    up_high: int

    def holds(self, cell: Cell) -> bool:
        rows = cell.kind is Kind.HARD and self.low <= cell.row <= self.high
        return rows and 2 <= cell.up <= self.up_high

    def line(self, key: str) -> Line:
        return Line(key, {name: str(n) for name, n in (self._asdict() | {"up_low": 2}).items()})


fitted: Recent[Rules, Beginner] = Recent(4)


def beginner(rules: Rules) -> Search[Beginner]:
    key = odds_key(rules)
    if known := fitted.get(key):
        return known
    best = yield from table_odds(rules)
    yield
    lines, simple = simplify(best.chart)
    yield
    cost = 100 * ((yield from chart_edge(rules, simple)) - best.edge)
    return fitted.keep(key, Beginner(lines, cost))


def simplify(chart: Chart) -> tuple[tuple[Line, ...], Chart]:
    """The lines that agree with most of a chart, and the chart that they amount to."""

    def votes(move: Move, kind: Kind, rows: Iterable[int], ups: Sequence[int] = UP_CARDS) -> int:
        cells = [Cell(kind, row, up) for row in rows for up in ups]
        # A line had better leave a cell out than get it wrong.
        return sum(1 if move in chart.get(cell, ()) else -2 for cell in cells)

    def block(move: Move, lows: range, high: int) -> Block:
        blocks = [Block(low, high, up) for low in lows for up in range(5, 11)]
        return max(
            blocks,
            key=lambda b: votes(move, Kind.HARD, range(b.low, high + 1), range(2, b.up_high + 1)),
        )

    def stands_from(kind: Kind) -> int:
        return max(range(16, 21), key=lambda low: votes(Move.STAND, kind, range(low, 21)))

    hard, soft = stands_from(Kind.HARD), stands_from(Kind.SOFT)
    double, weak = block(Move.DOUBLE, range(9, 11), 11), block(Move.STAND, range(12, 14), hard - 1)
    lines = [
        double.line("double"),
        weak.line("stand_weak"),
        Line("stand", {"hard": str(hard), "soft": str(soft)}),
        Line("hit", {}),
    ]
    pairs = []
    if any(cell.kind is Kind.PAIR for cell in chart):
        pairs = sorted(sorted(VALUES, key=lambda pair: votes(Move.SPLIT, Kind.PAIR, [pair]))[-2:])
        first, second = map(value_name, pairs)
        lines.insert(0, Line("split", {"first": first, "second": second}))

    def moves(cell: Cell) -> tuple[Move, ...]:
        if cell.kind is Kind.PAIR:
            unsplit = moves(hand_cell((cell.row, cell.row), cell.up, can_split=False))
            return (Move.SPLIT, *unsplit) if cell.row in pairs else unsplit
        if weak.holds(cell) or cell.row >= (soft if cell.kind is Kind.SOFT else hard):
            return (Move.STAND,)
        return (Move.DOUBLE, Move.HIT) if double.holds(cell) else (Move.HIT,)

    return tuple(lines), {cell: moves(cell) for cell in chart}
