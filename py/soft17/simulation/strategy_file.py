"""Reads a strategy: what `soft17 chart --json` writes, edited or not."""

import json
import re
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from soft17.counting.checks import shown
from soft17.counting.indexes import IndexPlay
from soft17.counting.system_text import read_system
from soft17.counting.systems import System
from soft17.engine import ACE, TEN, Move, Rules, value_name
from soft17.engine.bonuses import Suiting
from soft17.engine.moves import RESCUE_MOVES
from soft17.odds.charts import (
    Cell,
    Chart,
    Kind,
    Proviso,
    Ranking,
    Traits,
    chart_cells,
    rescue_cells,
)
from soft17.profile.counter import HIGHEST_COUNT, MOST_OWN_INDEXES

TypedStrategy = Mapping[str, object] | str | PathLike[str]
"""The parsed JSON, its text, or the path of its file."""

MOST_BYTES = 1_000_000
_MOST_CARDS = 21
_ALWAYS_OPEN = (Move.HIT, Move.STAND)
_RANKS = {"a": ACE} | dict.fromkeys("tjqk", TEN)
_CELLS = {*chart_cells(pairs=True), *rescue_cells()}


class OwnStrategy(NamedTuple):
    chart: Chart
    plays: tuple[IndexPlay, ...]
    system: System | None
    """The count that the plays go by, if the file names it."""


class StrategyError(ValueError):
    def __init__(self, problem: str) -> None:
        super().__init__(f"strategy: {problem}")


def hand_name(cell: Cell) -> str:
    return f"{cell.kind} {value_name(ACE) if cell.row == ACE else cell.row}"


def cell_name(cell: Cell) -> str:
    return f"{hand_name(cell)} against {value_name(cell.up)}"


def read_strategy(typed: TypedStrategy, rules: Rules) -> OwnStrategy:
    """Raises StrategyError. Cells that these rules never reach may be left out."""
    data = _parsed(typed)
    if not (isinstance(data, Mapping) and "chart" in data):
        raise StrategyError('it must have a "chart", as soft17 chart --json writes')
    cells: dict[Cell, Ranking] = {}
    provisos = {}
    for number, row in enumerate(_rows(data, "chart", "it"), 1):
        cell = _cell(row, f"row {number} of the chart")
        name = cell_name(cell)
        if cell in cells:
            raise StrategyError(f"{name} is given twice")
        _check_keys(row, name, "hand", "up", "moves", "provisos")
        cells[cell] = _ranking(row, cell)
        if listed := _rows(row, "provisos", name):
            provisos[cell] = tuple(_proviso(each, cell) for each in listed)
    for cell in chart_cells(rules.max_hands > 1) + rescue_cells() * rules.rescue:
        if cell not in cells:
            raise StrategyError(f"{cell_name(cell)} is missing")
    rescue = {cell: cells.pop(cell) for cell in rescue_cells() if cell in cells}
    chart, plays = Chart(cells, provisos, rescue), _rows(data, "indexes", "it")
    if len(plays) > MOST_OWN_INDEXES:
        raise StrategyError(f"it may have at most {MOST_OWN_INDEXES} index plays")
    made = tuple(_play(row, number, chart) for number, row in enumerate(plays, 1))
    return OwnStrategy(chart, made, _system(data.get("system"), rules) if made else None)


def _system(typed: object, rules: Rules) -> System | None:
    try:
        return None if typed is None else read_system(str(typed)).on(rules)
    except ValueError as error:
        raise StrategyError(str(error)) from None


def _parsed(typed: object) -> object:
    if isinstance(typed, Mapping):
        return typed
    if not isinstance(typed, str | PathLike):
        raise StrategyError(f"it must be a file's path, JSON text or a mapping, not {shown(typed)}")
    if isinstance(typed, str) and typed.lstrip("\ufeff \t\r\n").startswith("{"):
        content = typed.encode(errors="replace")
    else:
        with Path(typed).open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise StrategyError(f"it is over {MOST_BYTES:,} bytes")
    try:
        # Given bytes, this reads UTF-8 with or without a byte order mark, and PowerShell's UTF-16.
        return json.loads(content)
    except json.JSONDecodeError as error:
        near = error.doc[max(0, error.pos - 45) : error.pos + 15]
        place = f"line {error.lineno}, column {error.colno}, near {' '.join(near.split())!r}"
        raise StrategyError(f"it is not JSON at {place}") from None
    except (ValueError, RecursionError):
        raise StrategyError("it is not JSON text in UTF-8 or UTF-16") from None


def _rows(data: Mapping[str, object], key: str, owner: str) -> Sequence[Mapping[str, object]]:
    rows = data.get(key, [])
    if isinstance(rows, list | tuple) and all(isinstance(row, Mapping) for row in rows):
        return rows
    raise StrategyError(f'{owner} must have a list of objects as its "{key}"')


def _check_keys(row: Mapping[str, object], name: str, *known: str) -> None:
    for key in row:
        if key not in known:
            raise StrategyError(f"{name} has {shown(key)}, which is none of {', '.join(known)}")


def _word(value: object) -> str:
    return " ".join(str(value).lower().split())


def _cell(row: Mapping[str, object], place: str) -> Cell:
    hand, up = row.get("hand"), row.get("up")
    rank = r"(\d\d?|[atjqk])"
    if found := re.fullmatch(rf"({'|'.join(Kind)}) {rank}/{rank}", f"{_word(hand)}/{_word(up)}"):
        kind, *ranks = found.groups()
        if (cell := Cell(Kind(kind), *(_RANKS.get(each) or int(each) for each in ranks))) in _CELLS:
            return cell
    raise StrategyError(f"{place} is for {shown(hand)} against {shown(up)}, which is no cell")


def _move(typed: object, cell: Cell, name: str) -> Move:
    known: Sequence[Move] = (*_ALWAYS_OPEN, Move.DOUBLE, Move.SURRENDER)
    if cell.kind is Kind.PAIR:
        known = (*known, Move.SPLIT)
    elif cell.kind is Kind.RESCUE:
        known = RESCUE_MOVES
    if _word(typed) not in known:
        raise StrategyError(f"{name} has {shown(typed)}, which is none of {', '.join(known)}")
    return Move(_word(typed))


def _ranking(row: Mapping[str, object], cell: Cell) -> Ranking:
    typed, name = row.get("moves"), cell_name(cell)
    if not (isinstance(typed, list | tuple | str) and typed):
        raise StrategyError(f'{name} needs "moves", such as ["double", "hit"]')
    moves = tuple(
        _move(each, cell, name) for each in ([typed] if isinstance(typed, str) else typed)
    )
    if cell.kind is not Kind.RESCUE and not set(moves) & set(_ALWAYS_OPEN):
        raise StrategyError(f"{name} must end with hit or stand, for when it cannot {moves[-1]}")
    return moves


def _proviso(row: Mapping[str, object], cell: Cell) -> Proviso:
    name = f"a proviso of {cell_name(cell)}"
    _check_keys(row, name, *Traits._fields, "moves")
    cards, trio, free = (row.get(key, usual) for key, usual in Traits()._asdict().items())
    if not (type(cards) is int and 2 <= cards <= _MOST_CARDS):
        raise StrategyError(f'{name} must have "cards" from 2 to {_MOST_CARDS}, not {shown(cards)}')
    if not (trio is None or _word(trio) in list(Suiting)):
        raise StrategyError(f'{name} must have a "trio" of {", ".join(Suiting)} or null')
    if not isinstance(free, bool):
        raise StrategyError(f'{name} must have true or false as "free", not {shown(free)}')
    suiting = None if trio is None else Suiting(_word(trio))
    return Proviso(Traits(cards, suiting, free), _ranking(row, cell))


def _play(row: Mapping[str, object], number: int, chart: Chart) -> IndexPlay:
    if _word(row.get("move")) == Move.INSURE:
        cell, name, move, usual = None, "the index play for insurance", Move.INSURE, Move.DECLINE
    else:
        cell = _cell(row, f"index play {number}")
        name = f"the index play for {cell_name(cell)}"
        if cell not in chart:
            raise StrategyError(f"{name} needs that cell among the chart's totals and pairs")
        move = _move(row.get("move"), cell, name)
        usual = _move(row.get("in_place_of", replaced_move(chart[cell], move)), cell, name)
    _check_keys(row, name, "hand", "up", "move", "in_place_of", "at", "above")
    at, above = row.get("at"), row.get("above")
    if (
        type(at) not in (int, float)
        or not isinstance(at, int | float)
        or not abs(at) <= HIGHEST_COUNT
    ):
        raise StrategyError(f'{name} must have a count as its "at", not {shown(at)}')
    if not isinstance(above, bool):
        raise StrategyError(f'{name} must have true or false as "above", not {shown(above)}')
    return IndexPlay(cell, move, usual, round(at), not above, at, earns=0.0)


def replaced_move(moves: Ranking, move: Move) -> Move:
    """Return which of a cell's moves an index play replaces, unless it says otherwise.

    Standing on 16 replaces the hit that follows a surrender, and not the surrender.
    """
    opposite = move in _ALWAYS_OPEN and move not in moves
    return next(each for each in moves if each in _ALWAYS_OPEN) if opposite else moves[0]
