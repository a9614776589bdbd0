"""A table's figures on a fresh shoe: its house edge, its chart and its opening hands."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from soft17.engine import ACE, VALUES, Move, Rules
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.charts import (
    Cell,
    Chart,
    Kind,
    Ranking,
    chart_cells,
    ranked,
    rescue_cells,
    rescue_hand,
)
from soft17.odds.deals import chance_of, less
from soft17.odds.hands import Values, move_values_on
from soft17.odds.provisos import cell_provisos, has_provisos, plain_hands
from soft17.odds.search import Progress, Search, no_progress, part
from soft17.odds.solver.draws import Draws
from soft17.odds.solver.outlines import full_shoe_readers
from soft17.odds.solver.shoes import ONE, pack
from soft17.odds.solver.sweep import sweep_for
from soft17.odds.solver.swept import Swept
from soft17.odds.solver.values import column

Openings = dict[tuple[int, int, int], Values]
"""Keyed by the lower card, the higher card and the up card."""

_SWEEP_SHARE = 0.95
"""Of a search's time."""


class TableOdds(NamedTuple):
    edge: float
    """The share of the opening bet that the house keeps under best play."""
    chart: Chart
    margins: dict[Cell, float]
    """What each cell's second-best move gives up, in opening bets."""
    openings: Openings
    """These and the margins may be empty where the odds were stored."""


tables: Shelf[Rules, TableOdds] = Shelf(4)


def odds_key(rules: Rules) -> Rules:
    """Return rules that are equal wherever the odds on a fresh shoe are."""
    return replace(rules.main_game, penetration=0) if rules.penetration else rules.main_game


def known_odds(cache: OddsCache, rules: Rules) -> TableOdds | None:
    """Return the odds if they were stored, or computed lately."""
    return cache[tables].get(odds_key(rules))


def edge(cache: OddsCache, rules: Rules, progress: Progress = no_progress) -> Search[float]:
    return (yield from table_odds(cache, rules, progress)).edge


def chart(cache: OddsCache, rules: Rules, progress: Progress = no_progress) -> Search[Chart]:
    """Return the basic strategy. It comes from the same search as the edge."""
    return (yield from table_odds(cache, rules, progress)).chart


def table_odds(
    cache: OddsCache, rules: Rules, progress: Progress = no_progress
) -> Search[TableOdds]:
    if known := known_odds(cache, rules):
        return known
    return cache[tables].keep(odds_key(rules), (yield from search_table(cache, rules, progress)))


def search_table(
    cache: OddsCache, rules: Rules, progress: Progress = no_progress
) -> Search[TableOdds]:
    """Work a table's odds out, without looking them up or keeping them."""
    sweeping = part(progress, 0, _SWEEP_SHARE)
    readers = yield from full_shoe_readers(cache, rules, None, sweeping)
    full, house_edge = pack(rules.full_shoe), 0.0
    openings: Openings = {}
    for up, reader in zip(VALUES, readers, strict=True):
        found = yield from column(rules, reader, full - ONE[up])
        house_edge -= chance_of(rules.full_shoe, [up]) * found.value
        openings |= {(min(cards), max(cards), up): v for cards, v in found.openings.items()}
        progress(1 - (1 - _SWEEP_SHARE) * (1 - up / len(VALUES)))
    moves, margins = {}, {}
    for cell in chart_cells(rules.max_hands > 1):
        values = _averaged(rules, cell, openings)
        best, *others = sorted(values.values(), reverse=True)
        moves[cell], margins[cell] = ranked(values), best - others[0] if others else 0.0
        if cell.up == ACE:
            yield
    whole = (yield from _with_exceptions(cache, rules, moves)) if rules.other_game else Chart(moves)
    return TableOdds(house_edge, whole, margins, openings)


def _with_exceptions(cache: OddsCache, rules: Rules, moves: dict[Cell, Ranking]) -> Search[Chart]:
    """Add another game's provisos and its rescue to the chart's cells."""
    sweep = yield from sweep_for(cache, rules, no_progress)
    swept = {up: Swept(Draws(cache, rules, up), sweep) for up in VALUES}
    provisos = {}
    for cell in moves if has_provisos(rules) else ():
        if own := cell_provisos(rules, swept[cell.up], cell, moves[cell]):
            provisos[cell] = own
        yield
    rescue = {
        cell: ranked(swept[cell.up].rescue_values(rescue_hand(cell)))
        for cell in (rescue_cells() if rules.rescue else ())
    }
    return Chart(moves, provisos, rescue)


def cell_values(
    cache: OddsCache, rules: Rules, cell: Cell, moves: Sequence[Move]
) -> Search[Values]:
    """Return the values behind one cell of the chart."""
    if cell.kind is Kind.RESCUE:
        cards = rescue_hand(cell)
        left = less(rules.full_shoe, (cell.up, *cards))
        return (yield from move_values_on(cache, rules, cards, cell.up, left, moves, doubled=True))
    openings = {}
    for hand in plain_hands(rules, cell):
        unseen = less(rules.full_shoe, (cell.up, *hand))
        openings[*hand, cell.up] = yield from move_values_on(
            cache, rules, hand, cell.up, unseen, moves
        )
    return _averaged(rules, cell, openings)


def _averaged(rules: Rules, cell: Cell, openings: Mapping[tuple[int, int, int], Values]) -> Values:
    """Average each move's value over the cell's hands, by how often they are dealt."""
    weights = {
        hand: chance_of(rules.full_shoe, (cell.up, *hand)) for hand in plain_hands(rules, cell)
    }
    whole = sum(weights.values())
    values: Values = {}
    for hand, weight in weights.items():
        for move, value in openings[*hand, cell.up].items():
            if move is not Move.SPLIT or cell.kind is Kind.PAIR:
                values[move] = values.get(move, 0.0) + value * weight / whole
    return values
