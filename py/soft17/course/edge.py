"""The house edge against a player who knows only some of the rules of thumb.

Wherever no rule is known, that player copies the dealer, and takes insurance where it is offered.
On a shoe that lasts, the edge includes the cut card.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from soft17.course.thumb import NO_INSURANCE, RuleOfThumb, rules_of_thumb
from soft17.engine import Move, Rules
from soft17.engine.tables import format_options
from soft17.odds.as_dealt import Cost, chart_cost, cost_key
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.cases import CASES, USUAL_HAND
from soft17.odds.charts import RESCUE_ROWS, UP_CARDS, Cell, Chart, Kind, Proviso, Ranking, Traits
from soft17.odds.search import Search

_AS_THE_DEALER = [
    RuleOfThumb("", move, kind, tuple(rows), UP_CARDS)
    for kind in (Kind.HARD, Kind.SOFT)
    for move, rows in ((Move.HIT, range(17)), (Move.STAND, range(17, 21)))
] + [RuleOfThumb("", Move.STAND, Kind.RESCUE, RESCUE_ROWS, UP_CARDS)]
_Key = tuple[Rules, tuple[RuleOfThumb, ...], bool]
"""The rules of the table, those of thumb that are known, and whether the player insures."""
_known: Shelf[_Key, Cost] = Shelf(32)


def own_edge(
    cache: OddsCache, rules: Rules, chart: Chart, learned: Collection[str]
) -> Search[float]:
    """Return the edge against a player who knows only the rules of thumb in `learned`."""
    known = tuple(rule for rule in rules_of_thumb(chart) if rule.code in learned)
    return (yield from _cost(cache, rules, chart, known)).edge(rules)


def ladder(cache: OddsCache, rules: Rules, chart: Chart) -> Search[dict[str, float]]:
    """Return the house edge after each lesson, for a player who takes them in order."""
    edges = {}
    for lesson, known in _rungs(chart).items():
        edges[lesson] = (yield from _cost(cache, rules, chart, known)).edge(rules)
    return edges


def export_ladder(cache: OddsCache, rules: Rules, chart: Chart) -> Search[dict[str, Any]]:
    """Work out the cost before the first lesson and after each, as JSON data for the build."""
    costs = []
    for known in ((), *_rungs(chart).values()):
        costs.append([round(part, 9) for part in (yield from _cost(cache, rules, chart, known))])
    return {"table": rules.table, "options": format_options(rules), "costs": costs}


def install_ladder(cache: OddsCache, rules: Rules, chart: Chart, entry: Mapping[str, Any]) -> None:
    """Load what `export_ladder` wrote. Raises ValueError if it does not fit the chart."""
    rungs = zip(((), *_rungs(chart).values()), entry["costs"], strict=True)
    costs = {_key(rules, known): Cost(*map(float, cost)) for known, cost in rungs}
    cache[_known].pinned |= costs


def played_by(thumbs: Sequence[RuleOfThumb], chart: Chart) -> Chart:
    """Return the chart that results from following only these rules of thumb."""
    latest_first = [*reversed(thumbs), *_AS_THE_DEALER]
    conditional = [rule for rule in thumbs if rule.when != USUAL_HAND]

    def moves(cell: Cell, traits: Traits = USUAL_HAND) -> Ranking:
        return tuple(rule.move for rule in latest_first if rule.covers(cell, traits))

    followed = Chart({c: moves(c) for c in chart}, rescue={c: moves(c) for c in chart.rescue})
    for cell in (c for c in chart if any(rule.covers(c, rule.when) for rule in conditional)):
        for case in CASES:
            if (own := moves(cell, case)) != followed.moves(cell, case):
                followed.provisos[cell] = (Proviso(case, own), *followed.provisos.get(cell, ()))
    return followed


def _rungs(chart: Chart) -> dict[str, tuple[RuleOfThumb, ...]]:
    """Return the rules that are known after each lesson."""
    thumbs = rules_of_thumb(chart)
    return {rule.lesson: thumbs[: at + 1] for at, rule in enumerate(thumbs)}


def _key(rules: Rules, known: tuple[RuleOfThumb, ...]) -> _Key:
    return cost_key(rules), known, rules.insurance and NO_INSURANCE not in known


def _cost(
    cache: OddsCache, rules: Rules, chart: Chart, known: tuple[RuleOfThumb, ...]
) -> Search[Cost]:
    *_, insures = key = _key(rules, known)
    return cache[_known].get(key) or cache[_known].keep(
        key, (yield from chart_cost(cache, rules, played_by(known, chart), insures))
    )
