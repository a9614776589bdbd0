"""How much each cell of a chart matters: how often it comes up, and what a mistake costs."""

from math import sqrt
from typing import NamedTuple

from soft17.engine import VALUES, Rules
from soft17.odds.asks import Ask, When, doubled_hands
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.cases import USUAL_HAND
from soft17.odds.charts import Cell, Chart, Kind
from soft17.odds.frequencies import ask_frequencies
from soft17.odds.fresh import TableOdds, odds_key, search_table, table_odds
from soft17.odds.search import Progress, Search, no_progress

_HIGHEST_COST = 0.1
"""Costs are capped at this many bets, since a worse move is plainly wrong and seldom made."""
_LOWEST_COST = 0.005
_EXCEPTION_COST = 0.03
"""Stands in for the cost of a rescue or a proviso, which is not stored."""


class Weight(NamedTuple):
    dealt: float
    """The share of rounds that begin in the cell."""
    drawn: float
    """The share of rounds that reach the cell after a hit, playing by the chart."""
    cost: float
    """What the second-best move gives up, in bets."""
    provisos: tuple[tuple[Ask, float], ...] = ()
    """The hands that a proviso decides, with their shares. `dealt` and `drawn` leave them out."""

    @property
    def often(self) -> float:
        return self.dealt + self.drawn + sum(share for _, share in self.provisos)

    def share_of(self, ask: Ask) -> float:
        if ask.case != USUAL_HAND:
            return dict(self.provisos).get(ask, 0.0)
        return self.drawn if ask.when is When.DRAWN else self.dealt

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
    """Weigh every cell that can be dealt, except those whose move is obvious."""
    if known := cache[_known].get(odds_key(rules)):
        return known
    found, margins = {}, odds.margins or (yield from search_table(cache, rules)).margins
    chart = odds.chart
    for up in VALUES:
        often = ask_frequencies(cache, rules, chart, up)
        rare = [(ask, share) for ask, share in often.items() if share and ask.case != USUAL_HAND]
        for cell in (cell for cell in (*chart, *chart.rescue) if cell.up == up):
            provisos = tuple((ask, share) for ask, share in rare if ask.cell == cell)
            dealt, drawn = (often.get(Ask(cell, when), 0.0) for when in (When.DEALT, When.DRAWN))
            if dealt and (provisos or _worth_asking(cell, rules, chart)):
                cost = margins.get(cell, _EXCEPTION_COST)
                cost = max(cost, _EXCEPTION_COST) if provisos else cost
                found[cell] = Weight(dealt, drawn, cost, provisos)
        yield
    return cache[_known].keep(odds_key(rules), found)


def _worth_asking(cell: Cell, rules: Rules, chart: Chart) -> bool:
    if cell.kind is Kind.RESCUE:
        return (cell.row <= 17 or len(chart[cell]) > 1) and bool(doubled_hands(cell, rules, chart))
    return cell.kind is not Kind.HARD or 8 <= cell.row <= 17 or len(chart[cell]) > 1
