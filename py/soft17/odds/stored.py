"""Figures that were computed earlier, as plain JSON data: by the build, or on an earlier visit."""

from collections.abc import Mapping
from typing import Any

from soft17.engine.cards import VALUES
from soft17.engine.moves import allowed_moves, pack_moves, unpack_moves
from soft17.engine.rules import Rules
from soft17.engine.tables import format_options, parse_options, table_rules
from soft17.odds import fresh
from soft17.odds.charts import chart_cells
from soft17.odds.fresh import Survey, odds_key

_OPENINGS = [(low, high, up) for up in VALUES for low in VALUES for high in VALUES if low <= high]
_SCALE = 10**11
_MOST_INSTALLED = 64


def export(rules: Rules, survey: Survey, openings: bool = False) -> dict[str, Any]:
    """One table's entry: about 1 KB, or 25 KB with the value of every opening hand."""
    entry: dict[str, Any] = {
        "table": rules.table,
        "options": format_options(rules),
        "edge": survey.edge,
        "chart": " ".join(pack_moves(moves) for moves in survey.chart.values()),
    }
    if openings:
        entry["openings"] = [
            round(value * _SCALE) for key in _OPENINGS for value in survey.openings[key].values()
        ]
    return entry


def install(tables: Mapping[str, Any]) -> None:
    """Take in tables.json, so that `edge`, `chart` and opening advice answer at once."""
    for entry in tables["tables"]:
        install_entry(entry)


def install_entry(entry: Mapping[str, Any]) -> None:
    """Take in what `export` wrote. Raises ValueError, and changes nothing, if it is damaged."""
    try:
        rules = table_rules(entry["table"], parse_options(entry["options"]))
        survey = _read_survey(rules, entry)
    except (KeyError, TypeError, AttributeError, StopIteration, ValueError) as error:
        raise ValueError(f"the stored odds are damaged: {error!r}") from error
    if len(fresh.installed) < _MOST_INSTALLED:
        fresh.installed[odds_key(rules)] = survey


def _read_survey(rules: Rules, entry: Mapping[str, Any]) -> Survey:
    words = entry["chart"].split()
    moves = {word: tuple(unpack_moves(word)) for word in set(words)}
    chart = dict(zip(chart_cells(rules.max_hands > 1), map(moves.__getitem__, words), strict=True))
    openings = {}
    if "openings" in entry:
        numbers = iter(entry["openings"])
        allowed = {key[:2]: allowed_moves(rules, key[:2]) for key in _OPENINGS if key[2] == 1}
        for key in _OPENINGS:
            openings[key] = {move: next(numbers) / _SCALE for move in allowed[key[:2]]}
    return Survey(float(entry["edge"]), chart, openings)
