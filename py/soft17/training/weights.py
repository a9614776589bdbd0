"""How much each cell of a chart matters: how often it comes up, and what a mistake costs."""

from math import sqrt
from typing import NamedTuple

from soft17.engine import VALUES, Rules
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.charts import Cell, Chart, Kind
from soft17.odds.endless import cell_frequencies
from soft17.odds.fresh import TableOdds, odds_key, search_table, table_odds
from soft17.odds.search import Progress, Search, no_progress

_HIGHEST_COST = 0.1
"""Costs are capped at this many bets, since a worse move is plainly wrong and seldom made."""
_LOWEST_COST = 0.005


class Weight(NamedTuple):
    dealt: float
    """The share of rounds that begin in the cell."""
    drawn: float
    """The share of rounds that reach the cell after a hit, playing by the chart."""
    cost: float
    """What the second-best move gives up, in bets."""

    @property
    def often(self) -> float:
        return self.dealt + self.drawn

    @property
    def stake(self) -> float:
        """The cell's weight in a random draw.

        The square root keeps common hands from crowding out the soft hands and pairs.
        """
        return sqrt(self.often * min(max(self.cost, _LOWEST_COST), _HIGHEST_COST))


Weights = dict[Cell, Weight]


class Syllabus(NamedTuple):
    """What there is to learn at one table."""

    rules: Rules
    chart: Chart
    weights: Weights


_known: Shelf[Rules, Weights] = Shelf(2)


def syllabus(cache: OddsCache, rules: Rules, progress: Progress = no_progress) -> Search[Syllabus]:
    odds = yield from table_odds(cache, rules, progress)
    return Syllabus(rules, odds.chart, (yield from _weights(cache, rules, odds)))


def _weights(cache: OddsCache, rules: Rules, odds: TableOdds) -> Search[Weights]:
    """Weigh every cell that can be dealt, except hard totals whose move is obvious."""
    if known := cache[_known].get(odds_key(rules)):
        return known
    found, margins = {}, odds.margins or (yield from search_table(cache, rules)).margins
    for up in VALUES:
        dealt, drawn = cell_frequencies(cache, rules, odds.chart, up)
        for cell, moves in odds.chart.items():
            plain = cell.kind is Kind.HARD and not 8 <= cell.row <= 17 and len(moves) == 1
            if cell in dealt and not plain:
                found[cell] = Weight(dealt[cell], drawn.get(cell, 0.0), margins[cell])
        yield
    return cache[_known].keep(odds_key(rules), found)
