"""The totals of every graded round, which outlive the history."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

from soft17.engine import MOST_BOXES, TABLES
from soft17.odds.cell_codes import CELLS, cell_code
from soft17.odds.charts import Cell
from soft17.stats.tallies import (
    LONGEST_TRAIL,
    NetBreakdown,
    Rate,
    Streak,
    TalliedRound,
    Tally,
    TrailPoint,
)
from soft17.storage.documents import Document, Json
from soft17.storage.fields import LARGEST_STORED, Fields

StoredRow = TypeVar("StoredRow", NetBreakdown, Streak, Rate, TrailPoint, "Leak")

BREAK = 3_600
"""Seconds without a round at a table that end a sitting there."""


class Leak(NamedTuple):
    """How one cell of the chart has been played."""

    decisions: int = 0
    mistakes: int = 0
    lost: float = 0.0
    """The points that those mistakes cost."""


class Ledger:
    """All graded rounds in total.

    Each mapping is keyed by table, and omits tables not yet played.
    """

    def __init__(self) -> None:
        self.through = 0
        """The number of the last round processed. It is saved with the totals, in one write."""
        self.totals: dict[str, Tally] = {}
        self.sittings: dict[str, Tally] = {}
        self.leaks: dict[str, dict[Cell, Leak]] = {}

    def sitting(self, table: str, now: float) -> Tally:
        tally = self.sittings.get(table, Tally())
        return tally if abs(now - tally.time) <= BREAK else Tally()

    def add(self, table: str, played: TalliedRound, leaks: Iterable[tuple[Cell, Leak]]) -> None:
        self.totals[table] = self.totals.get(table, Tally()).after(played)
        self.sittings[table] = self.sitting(table, played.time).after(played)
        cells = self.leaks.setdefault(table, {})
        for cell, leak in leaks:
            old = cells.get(cell, Leak())
            lost = round(old.lost + leak.lost, 2)
            cells[cell] = Leak(old.decisions + leak.decisions, old.mistakes + leak.mistakes, lost)


_SIGNED = ("net", "edge", "mistakes", "side_bets", "count_gain", "side_edge", "expected")


def _write(ledger: Ledger) -> Json:
    tables = {
        table: {
            "total": total._asdict(),
            "sitting": ledger.sittings[table]._asdict(),
            "leaks": {cell_code(cell): leak for cell, leak in ledger.leaks[table].items()},
        }
        for table, total in ledger.totals.items()
    }
    return {"through": ledger.through, "tables": tables}


def _read(fields: Fields) -> Ledger:
    ledger = Ledger()
    ledger.through = fields.whole("through")
    tables = fields.section("tables")
    tables.only(TABLES)
    for table in tables.data:
        section = tables.section(table)
        ledger.totals[table] = _read_tally(section.section("total"))
        ledger.sittings[table] = _read_tally(section.section("sitting"))
        ledger.leaks[table] = _read_leaks(section.section("leaks"))
    return ledger


def _read_tally(fields: Fields) -> Tally:
    found: Json = {}
    for name, default in Tally._field_defaults.items():
        if isinstance(default, int):
            found[name] = fields.whole(name)
        elif name != "trail":
            found[name] = _read_row(type(default), fields, name, fields.data.get(name))
    tally = Tally(**found, trail=_read_trail(fields))
    for name, rate, most in (
        ("blackjacks", tally.blackjacks, MOST_BOXES * tally.rounds),
        ("busts", tally.busts, tally.rounds),
    ):
        if not 0 <= rate.expected <= rate.trials or not rate.hits <= rate.trials <= most:
            raise fields.impossible(name, "outnumber the rounds")
    for before, after in pairwise(tally.path):
        if after.rounds <= before.rounds:
            raise fields.impossible("rounds", "must grow along the trail")
        if not 0 <= after.mistakes - before.mistakes <= after.decisions - before.decisions:
            raise fields.impossible("mistakes", "outnumber the decisions")
    # `path` leaves out a point at the last round, but the next round brings it back.
    if any(point.rounds == tally.rounds and point[3:] != tally.point[3:] for point in tally.trail):
        raise fields.impossible("trail", "disagrees with the totals")
    return tally


def _read_trail(fields: Fields) -> tuple[TrailPoint, ...]:
    points = fields.items("trail")
    if len(points) > LONGEST_TRAIL:
        raise fields.impossible("trail", f"must have at most {LONGEST_TRAIL} points")
    trail = tuple(_read_row(TrailPoint, fields, "trail", point) for point in points)
    if trail and max(point.rounds for point in trail) > fields.whole("rounds"):
        raise fields.impossible("trail", "goes past the last round")
    return trail


def _read_leaks(fields: Fields) -> dict[Cell, Leak]:
    leaks = {}
    for name, values in fields.data.items():
        if name not in CELLS:
            raise fields.impossible(name, "is not a cell of the chart")
        leak = leaks[CELLS[name]] = _read_row(Leak, fields, name, values)
        if not 0 <= leak.mistakes <= leak.decisions:
            raise fields.impossible(name, "has more mistakes than decisions")
    return leaks


def _read_row(kind: type[StoredRow], fields: Fields, name: str, values: Any) -> StoredRow:
    """Read a list with a number for each field of `kind`. Integer fields take only integers."""
    defaults = kind._field_defaults
    if not isinstance(values, list) or len(values) != len(defaults):
        raise fields.impossible(name, f"must be a list of {len(defaults)} numbers")
    for value, (field, default) in zip(values, defaults.items(), strict=True):
        least = -LARGEST_STORED if field in _SIGNED else 0
        if type(value) not in (int, type(default)) or not least <= value <= LARGEST_STORED:
            raise fields.impossible(name, f"has an impossible {field}")
    return kind(*values)


LEDGER = Document("ledger", _read, _write, Ledger)
