"""A chart as rules of thumb. A later rule overrules an earlier one, so exceptions come last."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from soft17.engine import ACE, Move
from soft17.odds.cases import FREE_HANDS, LONG_HANDS, TRIO_DRAWS, USUAL_HAND, case_code
from soft17.odds.charts import (
    MAIN_KINDS,
    RESCUE_ROWS,
    UP_CARDS,
    Cell,
    Chart,
    Kind,
    Proviso,
    Ranking,
    Traits,
    first_open,
    hand_cell,
)

WEAK = (2, 3, 4, 5, 6)
"""The up cards on which the dealer busts most."""

PLAIN = (Move.HIT, Move.STAND)
DIFFERENCES = "differences"
"""The lesson for a player who knows the usual chart."""


class RuleOfThumb(NamedTuple):
    """Make `move`, if it is legal, on these hands against these up cards."""

    lesson: str
    move: Move
    kind: Kind
    rows: tuple[int, ...]
    ups: tuple[int, ...]
    """The up cards. If there are none, the rule says never to make the move."""
    exception: bool = False
    when: Traits = USUAL_HAND
    """The least that a hand must be for the rule to apply, such as four cards."""

    def is_about(self, cell: Cell) -> bool:
        """Return whether the rule names this hand, against any up card.

        A rule for a total also names the pair that makes that total.
        """
        if self.kind is not Kind.PAIR:
            cell = _by_total(cell)
        return cell.kind is self.kind and cell.row in self.rows

    def covers(self, cell: Cell, traits: Traits = USUAL_HAND) -> bool:
        return cell.up in self.ups and self.is_about(cell) and traits.meets(self.when)

    @property
    def code(self) -> str:
        """The rule's name in saves, which is the same at every table where the rule holds."""
        rows, ups = (",".join(map(str, numbers)) for numbers in (self.rows, self.ups))
        case = "" if self.when == USUAL_HAND else f" {case_code(self.when)}"
        return f"{self.move} {self.kind[0]}{rows}v{ups}{case}"


NO_INSURANCE = RuleOfThumb("insurance", Move.DECLINE, Kind.HARD, (), (ACE,))


def deciding_rule(
    thumbs: Sequence[RuleOfThumb], cell: Cell, legal: Collection[Move], traits: Traits = USUAL_HAND
) -> RuleOfThumb | None:
    """Return the last rule that covers the hand with a legal move."""
    return next((r for r in reversed(thumbs) if r.move in legal and r.covers(cell, traits)), None)


def thumb_move(
    thumbs: Sequence[RuleOfThumb], cell: Cell, legal: Collection[Move], traits: Traits = USUAL_HAND
) -> Move:
    rule = deciding_rule(thumbs, cell, legal, traits)
    # A split ace that may not draw can only stand.
    return rule.move if rule else Move.STAND


def rule_for(
    chart: Chart,
    cell: Cell | None,
    legal: Collection[Move],
    made: Move | None = None,
    traits: Traits = USUAL_HAND,
) -> RuleOfThumb | None:
    """Return the rule that decides a hand, or the rule that the move `made` misapplied."""
    if cell is None or Move.INSURE in legal:
        return NO_INSURANCE
    if cell.kind is Kind.RESCUE and traits.free:
        return None
    thumbs = rules_of_thumb(chart)
    rule = deciding_rule(thumbs, cell, legal, traits)
    if rule and made and rule.move in PLAIN and made not in PLAIN and rule.when == USUAL_HAND:
        own = (r for r in thumbs if r.move is made and r.is_about(cell) and traits.meets(r.when))
        return next((r for r in own if cell.up not in r.ups), rule)
    return rule


def rules_of_thumb(chart: Chart) -> tuple[RuleOfThumb, ...]:
    """Return rules that together give exactly the chart, in the order in which they are taught."""
    return _derive(tuple(chart.items()), tuple(chart.provisos.items()), tuple(chart.rescue.items()))


def differences(
    chart: Chart, usual: Chart, allowed: Callable[[Cell], Collection[Move]]
) -> tuple[RuleOfThumb, ...]:
    """Return the rules that turn the usual chart's into this one's cells, for the moves allowed."""
    known = rules_of_thumb(usual)
    amended = _Amendments(chart, known, allowed)
    # Soft 12 is two aces, which the pairs cover.
    left_out = [Cell(Kind.SOFT, 12, ACE)] if Cell(Kind.PAIR, ACE, ACE) in chart else []
    for kind in MAIN_KINDS:
        cells = [c for c in chart if c.kind is kind and c._replace(up=ACE) not in left_out]
        split = [Move.SPLIT] * (kind is Kind.PAIR)
        for extra in _EXTRAS:
            amended.amend(DIFFERENCES, cells, *split, *extra)
    return tuple(rule._replace(exception=False) for rule in amended.thumbs[len(known) :])


_EXTRAS: tuple[Ranking, ...] = (
    (),
    (Move.DOUBLE,),
    (Move.SURRENDER,),
    (Move.DOUBLE, Move.SURRENDER),
)
"""The moves that a hand may have besides hit, stand and split."""


class _Amendments:
    """Rules of thumb that are amended until they give a chart."""

    def __init__(
        self,
        chart: Chart,
        thumbs: Iterable[RuleOfThumb] = (),
        allowed: Callable[[Cell], Collection[Move]] = lambda _: tuple(Move),
    ) -> None:
        self.thumbs: list[RuleOfThumb] = []
        self._chart, self._allowed = chart, allowed
        self._covering: dict[tuple[Kind, int, int], list[RuleOfThumb]] = defaultdict(list)
        """Each cell's own rules. Searching all of them instead would take most of the time."""
        self.add(thumbs)

    def add(self, thumbs: Iterable[RuleOfThumb]) -> None:
        for rule in thumbs:
            self.thumbs.append(rule)
            hands = [(rule.kind, row) for row in rule.rows]
            for hand in hands + [_PAIR_OF[hand] for hand in hands if hand in _PAIR_OF]:
                for up in rule.ups:
                    self._covering[*hand, up].append(rule)

    def amend(
        self, lesson: str, cells: list[Cell], *extra: Move, when: Traits = USUAL_HAND
    ) -> None:
        """Add rules for the cells that are still wrong when the `extra` moves are legal."""
        wrong: dict[Move, list[Cell]] = {}
        for cell in cells:
            legal = (*PLAIN, *(move for move in extra if move in self._allowed(cell)))
            move = first_open(self._chart.moves(cell, when), legal)
            own = reversed(self._covering[cell])
            said = (rule.move for rule in own if rule.move in legal and when.meets(rule.when))
            if move is not next(said, Move.STAND):
                wrong.setdefault(move, []).append(cell)
        # The move that the lesson is about comes first, and any other is an exception.
        for move in sorted(wrong, key=lambda move: (move,) != extra[-1:]):
            # A proviso begins with its condition, and only a pair is an exception to that.
            exception = (move,) != extra[-1:] if when == USUAL_HAND else Move.SPLIT in extra
            added = sentences(move, wrong[move], lesson, exception)
            self.add(rule._replace(when=when) for rule in added)

    def add_provisos(self) -> None:
        totals = [cell for cell in self._chart.provisos if cell.kind is not Kind.PAIR]
        low = [cell for cell in totals if cell.kind is Kind.HARD and cell.row <= 11]
        soft = [cell for cell in totals if cell.kind is Kind.SOFT]
        stiff = [cell for cell in totals if cell not in low + soft]
        for lesson, cells in (("long_doubles", low), ("long_hard", stiff), ("long_soft", soft)):
            for when in LONG_HANDS:
                for extra in _EXTRAS[:2]:
                    self.amend(lesson, cells, *extra, when=when)
        # A rule for a total also names its pair, which may need its own move back.
        for lesson, cases in (("suits", TRIO_DRAWS), ("free", FREE_HANDS)):
            least = cases[0]
            met = {
                c
                for c, own in self._chart.provisos.items()
                if any(p.when.meets(least) for p in own)
            }
            own = [cell for cell in totals if cell in met]
            pairs = [c for c in self._chart if c.kind is Kind.PAIR and {c, _by_total(c)} & met]
            for when in cases:
                # A free hand has been split, so it cannot surrender.
                extras = _EXTRAS[:2] if when.free else _EXTRAS
                two = [c for c in pairs if when.cards == 2 and (not when.trio or c.row == 7)]
                for extra in extras:
                    self.amend(lesson, own, *extra, when=when)
                for extra in extras:
                    self.amend(lesson, two, Move.SPLIT, *extra, when=when)

    def add_rescue(self) -> None:
        if given_up := [cell for cell, moves in self._chart.rescue.items() if len(moves) > 1]:
            self.add([RuleOfThumb("rescue", Move.STAND, Kind.RESCUE, RESCUE_ROWS, UP_CARDS)])
            self.add(sentences(Move.SURRENDER, given_up, "rescue", exception=True))


def _by_total(cell: Cell) -> Cell:
    pair = cell.kind is Kind.PAIR
    return hand_cell((cell.row, cell.row), cell.up, can_split=False) if pair else cell


_PAIR_OF = {_by_total(Cell(Kind.PAIR, row, ACE))[:2]: (Kind.PAIR, row) for row in UP_CARDS}


@lru_cache(4)
def _derive(
    cells: tuple[tuple[Cell, Ranking], ...],
    provisos: tuple[tuple[Cell, tuple[Proviso, ...]], ...],
    rescue: tuple[tuple[Cell, Ranking], ...],
) -> tuple[RuleOfThumb, ...]:
    chart = Chart(dict(cells), dict(provisos), dict(rescue))
    hard, soft, pairs = ([cell for cell in chart if cell.kind is kind] for kind in MAIN_KINDS)
    famous = [cell for cell in pairs if cell.row in (ACE, 8)]
    amended = _Amendments(chart, _outline(chart, hard, ((), UP_CARDS, WEAK)))
    add, amend = amended.add, amended.amend
    amend("stiff", hard)
    amend("doubles", hard, Move.DOUBLE)
    add(rule._replace(lesson="soft") for rule in _outline(chart, soft, ((), UP_CARDS)))
    amend("soft", soft)
    amend("soft_doubles", soft, Move.DOUBLE)
    amend("aces_eights", famous, Move.DOUBLE, Move.SPLIT)
    if never := {c.row for c in pairs} - {c.row for c in pairs if Move.SPLIT in chart[c]}:
        add([RuleOfThumb("aces_eights", Move.SPLIT, Kind.PAIR, tuple(sorted(never)), ())])
    amend("pairs", pairs, Move.SPLIT)
    amend("pairs", pairs, Move.DOUBLE, Move.SPLIT)
    for extra in ((), (Move.DOUBLE,)):
        amend("surrender", hard, *extra, Move.SURRENDER)
        amend("surrender", soft, *extra, Move.SURRENDER)
    for extra in ((), (Move.DOUBLE,)):
        amend("surrender", pairs, *extra, Move.SPLIT, Move.SURRENDER)
    amended.add_rescue()
    amended.add_provisos()
    return (*amended.thumbs, NO_INSURANCE)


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
