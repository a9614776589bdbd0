"""What a table costs as it is really dealt.

Where every round is shuffled, that is the fresh-shoe edge under best play. On a shoe that lasts it
is the edge against the chart, plus the cost of the cut card.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from math import log
from typing import NamedTuple

from soft17.engine import ACE, CASINO, TEN, VALUES, Rules
from soft17.engine.rules import GAME_OPTIONS
from soft17.odds.advice import insurance_return
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.charts import Chart, chart_policy
from soft17.odds.deals import chance_of
from soft17.odds.endless import chances_at, chart_value, hi_lo_squares, round_length
from soft17.odds.fresh import chart as chart_of
from soft17.odds.fresh import known_odds, odds_key, search_table
from soft17.odds.search import Progress, Search, no_progress, part
from soft17.odds.solver.outlines import full_shoe_readers, has_outline
from soft17.odds.solver.shoes import ONE, pack
from soft17.odds.solver.sweep import known_sweep
from soft17.odds.solver.values import column

_RICH, _POOR = 2, -2
"""The Hi-Lo true counts between which slopes are taken."""
_MANY = 1e15
"""The cards in an endless shoe."""


def longer_by(boxes: int) -> float:
    """Return a round's cards next to one box's. A box takes about as many as the dealer."""
    return (boxes + 1) / 2


class Cost(NamedTuple):
    """What a way of playing costs, in opening bets a round, wherever the cut card lies."""

    fresh: float
    """The house edge in a shoe's first round."""
    later: float = 0.0
    """What the cut card adds to that in each later round, on average."""
    round_length: float = 1.0

    def edge(self, rules: Rules, boxes: int = 1) -> float:
        rounds = max(1.0, rules.cut / (self.round_length * longer_by(boxes)) + 0.5)
        return self.fresh + self.later * (1 - 1 / rounds)


costs: Shelf[Rules, Cost] = Shelf(200)
usual_costs: Shelf[Rules, float] = Shelf(8)


def cost_key(rules: Rules) -> Rules:
    """Return rules that are equal wherever the `Cost` is.

    The chart never insures, and an unseen hole card is as good as an undealt one.
    """
    penetration = rules.penetration and CASINO.penetration
    return replace(rules.main_game, penetration=penetration, insurance=True, hole_card=True)


def known_dealt_edge(cache: OddsCache, rules: Rules) -> float | None:
    """Return the edge as dealt if that takes no search."""
    if not rules.penetration and (found := known_odds(cache, rules)):
        return found.edge
    cost = cache[costs].get(cost_key(rules))
    return cost.edge(rules) if cost else None


def dealt_edge(cache: OddsCache, rules: Rules, progress: Progress = no_progress) -> Search[float]:
    """Return the share of each opening bet that the house keeps from a flat bettor."""
    return (yield from table_cost(cache, rules, progress)).edge(rules)


def table_cost(cache: OddsCache, rules: Rules, progress: Progress = no_progress) -> Search[Cost]:
    if known := cache[costs].get(cost_key(rules)):
        return known
    # A caller may compare many rules, whose charts should not push the table's out of the cache.
    found = known_odds(cache, rules) or (
        yield from search_table(cache, rules, part(progress, 0, 0.9))
    )
    cost = Cost(found.edge)
    if rules.penetration:
        cost = yield from chart_cost(cache, rules, found.chart)
    return cache[costs].keep(cost_key(rules), cost)


def chart_cost(cache: OddsCache, rules: Rules, chart: Chart, insures: bool = False) -> Search[Cost]:
    """Return the cost of always following `chart`.

    Small cards make long rounds and leave a rich shoe. So fewer rounds fit in front of the cut
    card just when they would be good ones. That costs the covariance of a card's effects on a
    round's value and on its length, over the size of the shoe.
    """
    fresh = yield from chart_edge(cache, rules, chart, insures)
    if not rules.penetration:
        return Cost(fresh)
    values, lengths = [], []
    # Resplits hardly move these slopes. Without them, many rules have the same ones.
    rules = replace(rules, max_hands=min(2, rules.max_hands), resplit_aces=False)
    for count in (_RICH, _POOR):
        chances = chances_at(rules, count)
        value = yield from chart_value(cache, rules, chart, chances)
        values.append(value + insures * _insurance([_MANY * chance for chance in chances]))
        lengths.append((yield from round_length(cache, rules, chart, chances)))
    slopes = (values[0] - values[1]) * log(lengths[1] / lengths[0]) / (_RICH - _POOR) ** 2
    size = sum(rules.full_shoe)
    return Cost(
        fresh, slopes * hi_lo_squares(rules) * size / rules.decks / (size - 1), sum(lengths) / 2
    )


def chart_edge(
    cache: OddsCache, rules: Rules, chart: Chart, insures: bool = False
) -> Search[float]:
    """Return the house edge on a fresh shoe against a player who always follows `chart`."""
    readers = yield from full_shoe_readers(cache, rules, partial(chart_policy, chart), no_progress)
    full, value = pack(rules.full_shoe), _insurance(rules.full_shoe) * insures
    for up, reader in zip(VALUES, readers, strict=True):
        found = yield from column(rules, reader, full - ONE[up])
        value += chance_of(rules.full_shoe, [up]) * found.value
    return -value


def usual_chart_cost(
    cache: OddsCache, rules: Rules, progress: Progress = no_progress
) -> Search[float]:
    """Return what Casino's standard chart gives up at these rules, next to their own chart.

    It is in opening bets a round, on a fresh shoe. That chart never takes a rescue.
    """
    if (known := cache[usual_costs].get(odds_key(rules))) is not None:
        return known
    own = yield from chart_of(cache, rules, part(progress, 0, 0.8))
    usual = yield from chart_of(cache, CASINO)
    cost = (yield from chart_edge(cache, rules, usual)) - (yield from chart_edge(cache, rules, own))
    return cache[usual_costs].keep(odds_key(rules), cost)


def is_quick(cache: OddsCache, rules: Rules) -> bool:
    """Say whether the build or a recent search has done most of the work for these rules."""
    return has_outline(cache, rules) or known_sweep(cache, rules) is not None


def nearest_first(rules: Rules, variants: Iterable[Rules]) -> list[Rules]:
    """Order other rules so that those which share a search come together, the nearest first."""

    def distance(other: Rules) -> tuple[int, list[bool]]:
        names = (*GAME_OPTIONS, "hits_soft_17")
        differs = [getattr(other, name) != getattr(rules, name) for name in names]
        return abs(other.decks - rules.decks), differs

    return sorted(variants, key=distance)


def _insurance(counts: Sequence[float]) -> float:
    """Return what always insuring adds to a round."""
    offered = chance_of(counts, [ACE])
    return offered * insurance_return(chance_of(counts, [ACE, TEN]) / offered) / 2
