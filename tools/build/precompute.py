"""The searches whose results the build ships. They are independent, so they run in parallel."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from soft17.counting.indexes import removals
from soft17.course.edge import export_ladder
from soft17.engine.rules import Rules
from soft17.engine.tables import HALL, PRESETS, TABLES, table_rules
from soft17.odds.as_dealt import table_cost, usual_chart_cost
from soft17.odds.beginner import beginner
from soft17.odds.cache import OddsCache
from soft17.odds.fresh import chart, edge, table_odds
from soft17.odds.jackpot import jackpot_odds
from soft17.odds.search import finish
from soft17.odds.stored import export
from soft17.odds.stored_outlines import DECKS, OutlinePair, outline_pair
from soft17.planning.stored import export_round

CACHE = OddsCache()
OFFERED = {name: rules for name, rules in TABLES.items() if not rules.adjustable}
OFFERED |= {f"casino-{name}": table_rules("casino", rules) for name, rules in PRESETS.items()}


def entry(rules: Rules) -> dict[str, Any]:
    """Work out one table's entry in tables.json.

    A shoe that may last several rounds gets index plays. One that is shuffled for every round gets
    the values of its opening hands instead.
    """
    lasts = rules.adjustable
    return export(
        rules,
        finish(table_odds(CACHE, rules)),
        openings=not lasts,
        simple=finish(beginner(CACHE, rules)),
        removals=finish(removals(CACHE, rules)) if lasts else None,
        cost=finish(table_cost(CACHE, rules)) if rules.penetration else None,
        usual_cost=finish(usual_chart_cost(CACHE, rules)) if rules.other_game else None,
    )


def _table(rules: Rules) -> dict[str, Any]:
    return {
        "entry": entry(rules),
        "round": finish(export_round(CACHE, rules)),
        "ladder": finish(export_ladder(CACHE, rules, finish(chart(CACHE, rules)))),
    }


def _outlines(decks: int) -> OutlinePair:
    return finish(outline_pair(CACHE, decks))


def _jackpots() -> dict[str, list[float]]:
    return {
        name: [*finish(jackpot_odds(CACHE, rules))]
        for name, rules in TABLES.items()
        if rules.jackpot
    }


def _either_order_edge() -> float:
    return finish(edge(CACHE, replace(HALL, ace_first=False)))


SEARCHES: dict[str, Callable[[], object]] = {
    "jackpots": _jackpots,  # It takes the longest, so it starts first.
    **{name: partial(_table, rules) for name, rules in OFFERED.items()},
    **{f"outlines-{decks}": partial(_outlines, decks) for decks in DECKS},
    "either-order": _either_order_edge,
}
