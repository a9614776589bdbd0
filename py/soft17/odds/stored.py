"""Figures that were computed earlier, as plain JSON data: by the build, or on an earlier visit."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from operator import truediv
from typing import Any, TypeVar

from soft17.engine import ACE, VALUES, Rules, allowed_moves
from soft17.engine.bonuses import Suiting
from soft17.engine.moves import pack_moves, unpack_moves
from soft17.engine.tables import format_options, parse_options, table_rules
from soft17.odds import as_dealt, beginner, effects, fresh
from soft17.odds.as_dealt import Cost, cost_key
from soft17.odds.beginner import Beginner, short_lines
from soft17.odds.cache import OddsCache, Shelf, Unread
from soft17.odds.charts import Cell, Chart, Proviso, Ranking, Traits, chart_cells, rescue_cells
from soft17.odds.effects import MoveAlternative, Removals
from soft17.odds.fresh import TableOdds, odds_key

T = TypeVar("T")
_EntryReader = tuple[Shelf[Rules, Any], Rules, Callable[[], object]]
"""Where one kind of figure belongs in the cache, and the function that reads it."""

_OPENINGS = [(low, high, up) for up in VALUES for low in VALUES for high in VALUES if low <= high]
_SCALE = 10**11
_MARGIN_SCALE = 1000
_CELLS = dict(enumerate([None, *chart_cells(True)]))
_CELL_NUMBERS = {cell: number for number, cell in _CELLS.items()}
_ROUND_SCALES = (10**6,) * len(VALUES)
_CHOICE_SCALES = (10**6, 10**5, *(10**4,) * len(VALUES), *(100,) * len(VALUES))
"""Fine enough to move a true count by a few hundredths at most."""


def export(
    rules: Rules,
    table_odds: TableOdds,
    openings: bool = False,
    simple: Beginner | None = None,
    removals: Removals | None = None,
    cost: Cost | None = None,
    usual_cost: float | None = None,
) -> dict[str, Any]:
    """Write one table's entry: 3 KB, 5 more with removals, 25 with every opening hand."""
    entry: dict[str, Any] = {
        "table": rules.table,
        "options": format_options(rules),
        "edge": table_odds.edge,
        "chart": " ".join(pack_moves(moves) for moves in table_odds.chart.values()),
    }
    entry |= _write_extras(table_odds.chart)
    if table_odds.margins:
        entry["margins"] = [round(each * _MARGIN_SCALE) for each in table_odds.margins.values()]
    if cost:
        entry["cost"] = cost
    if usual_cost is not None:
        entry["usual"] = usual_cost
    if openings:
        entry["openings"] = [
            round(value * _SCALE)
            for key in _OPENINGS
            for value in table_odds.openings[key].values()
        ]
    if simple:
        entry["beginner"] = simple.cost
    if removals:
        choices = [_write_choice(choice) for choice in removals.choices]
        entry["removals"] = [_wholes(removals.round, _ROUND_SCALES), *choices]
    return entry


def install(cache: OddsCache, tables: Mapping[str, Any]) -> None:
    """Load tables.json, so that edges, charts, index plays and opening advice come at once.

    A visit uses few of its figures, so each is read when it is first looked up.
    """
    for entry in tables["tables"]:
        for shelf, key, read in _checked(_readers, entry):
            cache[shelf].pinned[key] = Unread(partial(_checked, read))


def install_entry(cache: OddsCache, entry: Mapping[str, Any]) -> None:
    """Load what `export` wrote. Raises ValueError, and changes nothing, if it is damaged."""
    found = [(shelf, key, _checked(read)) for shelf, key, read in _checked(_readers, entry)]
    for shelf, key, figures in found:
        cache[shelf].pinned[key] = figures


def _checked(read: Callable[..., T], *arguments: object) -> T:
    try:
        return read(*arguments)
    except (KeyError, TypeError, AttributeError, StopIteration, ValueError) as error:
        raise ValueError(f"the stored odds are damaged: {error!r}") from error


def _readers(entry: Mapping[str, Any]) -> list[_EntryReader]:
    rules = table_rules(entry["table"], parse_options(entry["options"]))
    key = odds_key(rules)

    def read_beginner() -> Beginner:
        return Beginner(short_lines(rules, _read_chart(rules, entry)), float(entry["beginner"]))

    readers: list[_EntryReader] = [(fresh.tables, key, partial(_read_odds, rules, entry))]
    if entry.get("cost"):
        readers.append((as_dealt.costs, cost_key(rules), lambda: _read_cost(*entry["cost"])))
    if entry.get("usual") is not None:
        readers.append((as_dealt.usual_costs, key, partial(float, entry["usual"])))
    if entry.get("beginner") is not None:
        readers.append((beginner.fitted, key, read_beginner))
    if entry.get("removals"):
        readers.append((effects.derived, key, lambda: read_removals(*entry["removals"])))
    return readers


def _read_chart(rules: Rules, entry: Mapping[str, Any]) -> Chart:
    words = entry["chart"].split()
    moves = {word: tuple(unpack_moves(word)) for word in set(words)}
    cells = dict(zip(chart_cells(rules.max_hands > 1), map(moves.__getitem__, words), strict=True))
    return Chart(cells, *_read_extras(rules, entry))


def _read_odds(rules: Rules, entry: Mapping[str, Any]) -> TableOdds:
    chart = _read_chart(rules, entry)
    margins, openings = {}, {}
    if entry.get("margins"):
        margins = {cell: n / _MARGIN_SCALE for cell, n in zip(chart, entry["margins"], strict=True)}
    if "openings" in entry:
        numbers = iter(entry["openings"])
        for key in _OPENINGS:
            allowed = allowed_moves(rules, key[:2], up=key[2])
            openings[key] = {move: next(numbers) / _SCALE for move in allowed}
    return TableOdds(float(entry["edge"]), chart, margins, openings)


def _write_extras(chart: Chart) -> dict[str, Any]:
    """Write the provisos and the rescue, if the chart has them."""
    provisos = [
        [_CELL_NUMBERS[cell], when.cards, when.trio or "", int(when.free), pack_moves(moves)]
        for cell, own in chart.provisos.items()
        for when, moves in own
    ]
    rescue = " ".join(map(pack_moves, chart.rescue.values()))
    return {name: extra for name, extra in (("provisos", provisos), ("rescue", rescue)) if extra}


def _read_extras(
    rules: Rules, entry: Mapping[str, Any]
) -> tuple[dict[Cell, tuple[Proviso, ...]], dict[Cell, Ranking]]:
    provisos: dict[Cell, tuple[Proviso, ...]] = {}
    for number, cards, trio, free, moves in entry.get("provisos") or ():
        if not (cell := _CELLS[number]) or not moves:
            raise ValueError("a proviso has no cell or no move")
        when = Traits(int(cards), Suiting(trio) if trio else None, bool(free))
        provisos[cell] = (*provisos.get(cell, ()), Proviso(when, tuple(unpack_moves(moves))))
    rescue = [tuple(unpack_moves(word)) for word in (entry.get("rescue") or "").split()]
    return provisos, dict(zip(rescue_cells() if rules.rescue else (), rescue, strict=True))


def _read_cost(fresh: float, later: float, round_length: float) -> Cost:
    if not (abs(fresh) < 1 and abs(later) < 1 and round_length >= 1):
        raise ValueError("a cost is out of range")
    return Cost(fresh, later, round_length)


def _write_choice(choice: MoveAlternative) -> list[int | str]:
    figures = (choice.often, choice.gain, *choice.effects, *choice.shown)
    moves = pack_moves((choice.move, choice.usual))
    return [_CELL_NUMBERS[choice.cell], moves, *_wholes(figures, _CHOICE_SCALES)]


def read_removals(whole: list[int], *choices: list[Any]) -> Removals:
    of_round = _figures(whole, _ROUND_SCALES)
    if not of_round[ACE - 1] < 0 < of_round[4]:
        raise ValueError("aces help the player, and fives the dealer")
    return Removals(of_round, tuple(_read_choice(*choice) for choice in choices))


def _read_choice(cell: int, moves: str, *wholes: int) -> MoveAlternative:
    move, usual = unpack_moves(moves)
    figures = _figures(wholes, _CHOICE_SCALES)
    return MoveAlternative(
        _CELLS[cell], move, usual, figures[0], figures[1], figures[2:12], figures[12:]
    )


def _wholes(figures: Sequence[float], scales: Sequence[int]) -> list[int]:
    return [round(figure * scale) for figure, scale in zip(figures, scales, strict=True)]


def _figures(wholes: Sequence[int], scales: Sequence[int]) -> tuple[float, ...]:
    if not all(abs(whole) < 4 * scale for whole, scale in zip(wholes, scales, strict=True)):
        raise ValueError("a figure is out of range")
    return tuple(map(truediv, wholes, scales))
