"""Finds where a hand's number of cards, its suits or a free stake overturn a chart's cell."""

from collections.abc import Iterator

from soft17.engine import Move, Rules, allowed_moves
from soft17.engine.bonuses import Suiting, trio_card
from soft17.odds.charts import Cell, Kind, Proviso, Ranking, Traits, cell_hands, first_open, ranked
from soft17.odds.deals import TwoCards, chance_of
from soft17.odds.search import finish
from soft17.odds.solver.payoffs import FREE_HAND, OPENING_BET, Stake
from soft17.odds.solver.shoes import pack, without
from soft17.odds.solver.suits import suited_draws
from soft17.odds.solver.swept import Swept
from soft17.odds.solver.values import Values, hand_values

LEAST_GAIN = 0.003
"""In opening bets. A proviso that gains less on the hands that meet it is not worth learning."""


def has_provisos(rules: Rules) -> bool:
    return bool(rules.charlie or rules.bonuses or rules.free_bets)


def plain_hands(rules: Rules, cell: Cell) -> list[TwoCards]:
    """Return the two-card hands that a cell's own moves are for: none that can make a bonus."""
    hands = cell_hands(cell)
    return ([hand for hand in hands if not trio_card(hand)] if rules.bonuses else []) or hands


def cell_provisos(rules: Rules, swept: Swept, cell: Cell, moves: Ranking) -> tuple[Proviso, ...]:
    """Go from the cell's commonest hands to its rarest, and add a proviso wherever one gains."""
    found: list[Proviso] = []
    free = rules.free_bets and rules.max_hands > 1 and cell.kind is not Kind.PAIR
    # Where a split hand may not double, the move behind a double matters too.
    falls_back = rules.max_hands > 1 and not rules.double_after_split and cell.kind is not Kind.PAIR
    for stake in (OPENING_BET, *[FREE_HAND] * free):
        for traits, values in _cases(rules, swept, cell, stake):
            now = next((each.moves for each in found if traits.meets(each.when)), moves)
            plain = {move: values[move] for move in (Move.HIT, Move.STAND)}
            if max(_loss(now, values), _loss(now, plain) * falls_back) >= LEAST_GAIN:
                found.insert(0, Proviso(traits, ranked(values)))
    return tuple(found)


def _loss(moves: Ranking, values: Values) -> float:
    return max(values.values()) - values[first_open(moves, values)]


def _cases(rules: Rules, swept: Swept, cell: Cell, stake: Stake) -> Iterator[tuple[Traits, Values]]:
    free = stake.on_house
    if free and (values := _dealt(rules, swept, cell, plain_hands(rules, cell), stake)):
        yield Traits(free=True), values
    # With free bets alone, a third card only ends the choice of a free double.
    if cell.kind is not Kind.PAIR and (rules.charlie or rules.bonuses or rules.double_any_cards):
        alike = (cell.row, cell.kind is Kind.SOFT)
        states = [hand for hand in swept.graph.states if (hand.total, hand.soft) == alike]
        for hand in sorted(states, key=lambda hand: hand.cards):
            if values := swept.drawn_values(hand, stake):
                yield Traits(hand.cards, free=free), values
    if rules.bonuses and (trios := [hand for hand in cell_hands(cell) if trio_card(hand)]):
        for suiting in Suiting:
            if values := _dealt(rules, swept, cell, trios, stake, suiting):
                yield Traits(trio=suiting, free=free), values


def _dealt(
    rules: Rules,
    swept: Swept,
    cell: Cell,
    hands: list[TwoCards],
    stake: Stake,
    suiting: Suiting = Suiting.MIXED,
) -> Values:
    """Average the moves' values over two-card hands. It is empty if their suits cannot come."""
    weights = [chance_of(rules.full_shoe, (cell.up, *hand)) for hand in hands]
    average: Values = {}
    for cards, weight in zip(hands, weights, strict=True):
        shoe = without(pack(rules.full_shoe), (cell.up, *cards))
        draws = suited_draws(swept.graph.state_of(cards), cards, swept.draws, shoe)
        suited = next((draw for chance, draw in draws if chance and draw.suiting is suiting), None)
        if not suited:
            return {}
        # The higher card goes first, so that a soft hand is not taken for a split ace.
        legal = allowed_moves(rules, cards[::-1], 1 + stake.split, up=cell.up)
        moves = [move for move in legal if move is not Move.SPLIT or cell.kind is Kind.PAIR]
        if Move.HIT not in moves:
            return {}
        values = finish(hand_values(rules, swept, shoe, cards, moves, 0, 1, stake, suited))
        for move, value in values.items():
            average[move] = average.get(move, 0.0) + value * weight / sum(weights)
    return average
