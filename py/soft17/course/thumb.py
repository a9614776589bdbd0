"""A chart as rules of thumb. A later rule overrules an earlier one, so exceptions come last."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from soft17.engine import ACE, Move
from soft17.odds.charts import MAIN_KINDS, UP_CARDS, Cell, Chart, Kind, first_open, hand_cell

WEAK = (2, 3, 4, 5, 6)
"""The up cards on which the dealer busts most."""

PLAIN = (Move.HIT, Move.STAND)


class RuleOfThumb(NamedTuple):
    """Make `move`, if it is legal, on these hands against these up cards."""

    lesson: str
    move: Move
    kind: Kind
    rows: tuple[int, ...]
    ups: tuple[int, ...]
    """The up cards. If there are none, the rule says never to make the move."""
    exception: bool = False

    def is_about(self, cell: Cell) -> bool:
        """Return whether the rule names this hand, against any up card.

        A rule for a total also names the pair that makes that total.
        """
        if cell.kind is Kind.PAIR and self.kind is not Kind.PAIR:
            cell = hand_cell((cell.row, cell.row), cell.up, can_split=False)
        return cell.kind is self.kind and cell.row in self.rows

    def covers(self, cell: Cell) -> bool:
        return cell.up in self.ups and self.is_about(cell)

    @property
    def code(self) -> str:
        """The rule's name in saves, which is the same at every table where the rule holds."""
        rows, ups = (",".join(map(str, numbers)) for numbers in (self.rows, self.ups))
        return f"{self.move} {self.kind[0]}{rows}v{ups}"


NO_INSURANCE = RuleOfThumb("insurance", Move.DECLINE, Kind.HARD, (), (ACE,))


def deciding_rule(
    thumbs: Sequence[RuleOfThumb], cell: Cell, legal: Collection[Move]
) -> RuleOfThumb | None:
    """Return the last rule that covers the cell with a legal move."""
    return next((r for r in reversed(thumbs) if r.move in legal and r.covers(cell)), None)


def thumb_move(thumbs: Sequence[RuleOfThumb], cell: Cell, legal: Collection[Move]) -> Move:
    rule = deciding_rule(thumbs, cell, legal)
    # A split ace that may not draw can only stand.
    return rule.move if rule else Move.STAND


def rule_for(
    chart: Chart, cell: Cell | None, legal: Collection[Move], made: Move | None = None
) -> RuleOfThumb | None:
    """Return the rule that decides a hand, or the rule that the move `made` misapplied."""
    if cell is None or Move.INSURE in legal:
        return NO_INSURANCE
    thumbs = rules_of_thumb(chart)
    rule = deciding_rule(thumbs, cell, legal)
    if rule and made and rule.move in PLAIN and made not in PLAIN:
        stretched = (r for r in thumbs if r.move is made and r.is_about(cell))
        return next((r for r in stretched if not r.covers(cell)), rule)
    return rule


def rules_of_thumb(chart: Chart) -> tuple[RuleOfThumb, ...]:
    """Return rules that together give exactly the chart, in the order in which they are taught."""
    return _derive(tuple(chart.items()))


@lru_cache(4)
def _derive(cells: tuple[tuple[Cell, tuple[Move, ...]], ...]) -> tuple[RuleOfThumb, ...]:
    chart = Chart(dict(cells))
    hard, soft, pairs = ([cell for cell in chart if cell.kind is kind] for kind in MAIN_KINDS)
    famous = [cell for cell in pairs if cell.row in (ACE, 8)]
    thumbs: list[RuleOfThumb] = []

    def amend(lesson: str, cells: list[Cell], *extra: Move) -> None:
        """Add rules for the cells that are still wrong when the `extra` moves are legal."""
        legal = (*PLAIN, *extra)
        wrong: dict[Move, list[Cell]] = {}
        for cell in cells:
            if (move := first_open(chart[cell], legal)) is not thumb_move(thumbs, cell, legal):
                wrong.setdefault(move, []).append(cell)
        # The move that the lesson is about comes first, and any other is an exception.
        for move in sorted(wrong, key=lambda move: (move,) != extra[-1:]):
            thumbs.extend(sentences(move, wrong[move], lesson, (move,) != extra[-1:]))

    thumbs += _outline(chart, hard, ((), UP_CARDS, WEAK))
    amend("stiff", hard)
    amend("doubles", hard, Move.DOUBLE)
    thumbs += [rule._replace(lesson="soft") for rule in _outline(chart, soft, ((), UP_CARDS))]
    amend("soft", soft)
    amend("soft_doubles", soft, Move.DOUBLE)
    amend("aces_eights", famous, Move.DOUBLE, Move.SPLIT)
    if never := {c.row for c in pairs} - {c.row for c in pairs if Move.SPLIT in chart[c]}:
        thumbs.append(RuleOfThumb("aces_eights", Move.SPLIT, Kind.PAIR, tuple(sorted(never)), ()))
    amend("pairs", pairs, Move.SPLIT)
    amend("pairs", pairs, Move.DOUBLE, Move.SPLIT)
    for extra in ((), (Move.DOUBLE,)):
        amend("surrender", hard, *extra, Move.SURRENDER)
        amend("surrender", soft, *extra, Move.SURRENDER)
    for extra in ((), (Move.DOUBLE,)):
        amend("surrender", pairs, *extra, Move.SPLIT, Move.SURRENDER)
    return (*thumbs, NO_INSURANCE)


def _outline(
    chart: Chart, cells: list[Cell], shapes: Sequence[tuple[int, ...]]
) -> list[RuleOfThumb]:
    """Return broad rules for hitting and standing.

    Each of `shapes` is a set of up cards, and each total stands against the set that best matches
    the chart.
    """
    kind = cells[0].kind
    totals: dict[tuple[int, ...], list[int]] = {shape: [] for shape in shapes}
    for row in sorted({cell.row for cell in cells}):
        stands = {up for up in UP_CARDS if chart[Cell(kind, row, up)][-1] is Move.STAND}
        totals[min(shapes, key=lambda shape: len(stands ^ set(shape)))].append(row)
    thumbs = []
    for shape, rows in totals.items():
        others = tuple(up for up in UP_CARDS if up not in shape)
        lesson = "stiff" if shape and others else "game"
        for move, ups in ((Move.STAND, shape), (Move.HIT, others)):
            if rows and ups:
                thumbs.append(RuleOfThumb(lesson, move, kind, tuple(rows), ups))
    return thumbs


def sentences(
    move: Move, cells: Iterable[Cell], lesson: str = "", exception: bool = False
) -> list[RuleOfThumb]:
    """Group the cells into one rule for each set of up cards, the widest first."""
    ups_of: dict[tuple[Kind, int], list[int]] = {}
    for cell in cells:
        ups_of.setdefault((cell.kind, cell.row), []).append(cell.up)
    rows_of: dict[tuple[Kind, tuple[int, ...]], list[int]] = {}
    for (kind, row), ups in ups_of.items():
        rows_of.setdefault((kind, tuple(ups)), []).append(row)
    thumbs = [
        RuleOfThumb(lesson, move, kind, tuple(sorted(rows)), ups, exception)
        for (kind, ups), rows in rows_of.items()
    ]
    return sorted(thumbs, key=lambda rule: (-len(rule.ups), -rule.rows[0]))
