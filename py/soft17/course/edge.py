"""The house edge against a player who knows only some of the rules of thumb.

Wherever no rule is known, that player copies the dealer, and takes insurance where it is offered.
On a shoe that lasts, the edge includes the cut card.
"""

from collections.abc import Collection, Sequence

from soft17.course.lessons import CHART_LESSONS
from soft17.course.thumb import NO_INSURANCE, RuleOfThumb, rules_of_thumb
from soft17.engine import Move, Rules
from soft17.odds.as_dealt import Cost, chart_cost, cost_key
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.charts import UP_CARDS, Chart, Kind
from soft17.odds.search import Search

_AS_THE_DEALER = [
    RuleOfThumb("", move, kind, tuple(rows), UP_CARDS)
    for kind in (Kind.HARD, Kind.SOFT)
    for move, rows in ((Move.HIT, range(17)), (Move.STAND, range(17, 21)))
]
_known: Shelf[tuple[Rules, tuple[RuleOfThumb, ...], bool], Cost] = Shelf(32)


def own_edge(
    cache: OddsCache, rules: Rules, chart: Chart, learned: Collection[str]
) -> Search[float]:
    """Return the edge against a player who knows only the rules of thumb in `learned`."""
    known = tuple(rule for rule in rules_of_thumb(chart) if rule.code in learned)
    return (yield from _edge(cache, rules, chart, known))


def ladder(cache: OddsCache, rules: Rules, chart: Chart) -> Search[dict[str, float]]:
    """Return the house edge after each lesson, for a player who takes them in order."""
    thumbs = rules_of_thumb(chart)
    ends = {rule.lesson: at + 1 for at, rule in enumerate(thumbs)}
    lessons = [name for name in CHART_LESSONS if name in ends]
    edges = {}
    for name in lessons:
        edges[name] = yield from _edge(cache, rules, chart, thumbs[: ends[name]])
    return edges


def played_by(thumbs: Sequence[RuleOfThumb], chart: Chart) -> Chart:
    """Return the chart that results from following only these rules of thumb."""
    latest_first = [*reversed(thumbs), *_AS_THE_DEALER]
    return Chart({cell: tuple(r.move for r in latest_first if r.covers(cell)) for cell in chart})


def _edge(
    cache: OddsCache, rules: Rules, chart: Chart, known: tuple[RuleOfThumb, ...]
) -> Search[float]:
    insures = rules.insurance and NO_INSURANCE not in known
    key = cost_key(rules), known, insures
    cost = cache[_known].get(key) or (
        yield from chart_cost(cache, rules, played_by(known, chart), insures)
    )
    return cache[_known].keep(key, cost).edge(rules)
