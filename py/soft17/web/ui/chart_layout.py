"""A chart as it is laid out, on the screen and on the card: its blocks, letters and legend."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from soft17.engine import Move, Rules
from soft17.engine.bonuses import Suiting
from soft17.odds.cases import turns
from soft17.odds.charts import UP_CARDS, Cell, Chart, Kind, Proviso, Ranking, Traits
from soft17.web.ui.grid import ROWS, kind_name
from soft17.web.ui.texts import Texts

_TRIO_SIGNS = {Suiting.MIXED: "•", Suiting.SUITED: "=", Suiting.SPADES: "♠\ufe0e"}
_RESCUE = (Move.SURRENDER,)
"""Any other surrender has a move behind it."""


class Square(NamedTuple):
    """What one cell shows."""

    moves: Ranking
    provisos: tuple[Proviso, ...] = ()


class ChartLine(NamedTuple):
    rows: tuple[int, ...]
    """The totals that are played alike."""
    squares: tuple[Square, ...]


class Block(NamedTuple):
    """One grid. A free hand's has only the totals that it plays in a way of its own."""

    kind: Kind
    free: bool
    lines: tuple[ChartLine, ...]

    def title(self, t: Texts) -> str:
        return t(f"chart.free.{self.kind}") if self.free else kind_name(t, self.kind)


def blocks(chart: Chart, apart: Callable[[Cell], object] = lambda _: None) -> list[Block]:
    """Totals share a line only if `apart` also gives the same for their cells."""

    def squares(kind: Kind, row: int, free: bool) -> tuple[Square, ...]:
        cells = [Cell(kind, row, up) for up in UP_CARDS]
        if kind is Kind.RESCUE:
            return tuple(Square(chart[cell][:1]) for cell in cells)
        return tuple(
            Square(chart.moves(cell, Traits(free=free)), _paid(turns(chart, cell, free)))
            for cell in cells
        )

    def block(kind: Kind, free: bool = False) -> Block:
        def likeness(row: int) -> tuple[tuple[Square, ...], object]:
            own = squares(kind, row, free)
            if free:
                return (() if own == squares(kind, row, free=False) else own), None
            if kind in (Kind.PAIR, Kind.RESCUE):
                return own, row
            return own, [apart(Cell(kind, row, up)) for up in UP_CARDS]

        groups = groupby(ROWS[kind], likeness)
        return Block(kind, free, tuple(ChartLine(tuple(r), own) for (own, _), r in groups if own))

    found = [block(Kind.HARD), block(Kind.SOFT)]
    if Cell(Kind.PAIR, 2, 2) in chart:
        found.append(block(Kind.PAIR))
    if any(proviso.when.free for own in chart.provisos.values() for proviso in own):
        found += [block(Kind.HARD, free=True), block(Kind.SOFT, free=True)]
    if chart.rescue:
        found.append(block(Kind.RESCUE))
    return [each for each in found if each.lines]


def _paid(provisos: Iterable[Proviso]) -> tuple[Proviso, ...]:
    """Drop what a block's title says already."""
    return tuple(Proviso(when._replace(free=False), moves) for when, moves in provisos)


def letters(t: Texts, moves: Ranking) -> tuple[str, str]:
    """Return the move's letter, and that of the move behind it unless it is a hit."""
    behind = moves[1] if _may_be_barred(moves) and moves[1] is not Move.HIT else None
    return t(f"coach.letter.{moves[0]}"), t(f"coach.letter.{behind}") if behind else ""


def meaning(t: Texts, moves: Ranking) -> str:
    if moves == _RESCUE:
        return t("games.move.rescue")
    if _may_be_barred(moves):
        return t("coach.chart.otherwise", move=t.move(moves[0]), other=t.move(moves[1]))
    return t.move(moves[0])


def _may_be_barred(moves: Ranking) -> bool:
    return len(moves) > 1 and moves[0] in (Move.DOUBLE, Move.SURRENDER)


def marks(t: Texts, provisos: Sequence[Proviso]) -> str:
    """Write provisos under a cell's letter. A sign alone means to hit."""

    def mark(when: Traits, moves: Ranking) -> str:
        first, second = letters(t, moves)
        sign = _TRIO_SIGNS[when.trio] if when.trio else str(when.cards)
        return sign if moves[0] is Move.HIT else f"{sign}{first}{second.lower()}"

    written = [mark(*proviso) for proviso in provisos]
    # Signs can touch, but one with a letter must stand apart from its neighbours.
    plain = all(proviso.moves[0] is Move.HIT for proviso in provisos)
    return ("" if plain else " ").join(written)


def proviso_text(t: Texts, proviso: Proviso) -> str:
    when, move = proviso.when, meaning(t, proviso.moves)
    return t(f"chart.when.{when.trio or 'cards'}", cards=when.cards, move=move)


def move_keys(t: Texts, shown: Sequence[Block]) -> dict[str, Ranking]:
    """Return each kind of cell that is shown, by its meaning."""
    order = list(Move)
    used = {square.moves for square in _squares(shown)}
    ranked = sorted(used, key=lambda moves: [order.index(move) for move in moves])
    return {meaning(t, moves): moves for moves in ranked}


def mark_keys(t: Texts, shown: Sequence[Block]) -> dict[str, str]:
    """Return an example of each kind of mark that is shown, with its meaning."""
    trios = [None, *Suiting]
    used = sorted(
        {proviso for square in _squares(shown) for proviso in square.provisos},
        key=lambda each: (trios.index(each.when.trio), each.moves[0] is not Move.HIT, each),
    )
    examples: dict[object, Proviso] = {}
    for proviso in used:
        examples.setdefault((proviso.when.trio, meaning(t, proviso.moves)), proviso)
    return {
        marks(t, [each]): proviso_text(t, each)
        if each.when.trio
        else t("chart.when.number", move=meaning(t, each.moves))
        for each in examples.values()
    }


def notes(t: Texts, rules: Rules) -> list[str]:
    """Return what a reader must know of the game, to use its chart."""
    said = {
        t("chart.note.any_cards"): rules.double_any_cards,
        t("chart.note.free"): rules.free_bets,
        t("chart.note.free_rescue"): rules.free_bets and rules.rescue,
    }
    return [note for note, applies in said.items() if applies]


def _squares(shown: Sequence[Block]) -> list[Square]:
    return [square for block in shown for line in block.lines for square in line.squares]
