"""Effects of removal: how removing a card changes a round's value, and each close choice.

They belong to the rules and not to a counting system, so one search serves every system.
"""

from collections import defaultdict
from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from soft17.engine import ACE, TEN, VALUES, Move, Rules, allowed_moves
from soft17.engine.bonuses import Suiting, trio_card
from soft17.engine.moves import is_free
from soft17.odds import fresh
from soft17.odds.advice import insurance_return
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.charts import Cell, Chart, Traits, cell_hands, first_open, hand_cell
from soft17.odds.deals import chance_of, less, opening_hands
from soft17.odds.search import Search
from soft17.odds.solver.backward import GraphSearch, graph_search
from soft17.odds.solver.draws import Draws, FrozenDraws
from soft17.odds.solver.shoes import ONE, pack, without
from soft17.odds.solver.values import Column, column, hand_values

Effects = tuple[float, ...]
"""For each card value, the change in opening bets when one such card is removed from each deck."""

HandChances = dict[tuple[int, ...], float]
"""Maps a hand's sorted card values to the chance of holding it against one up card."""

_MOST_CARDS = 4
"""Longer hands are too rare to move an index."""
_LARGE_SHOE = 8
"""In decks."""
_TRADE = ONE[ACE] + 4 * ONE[TEN] - sum(ONE[2:7])
"""Five small cards for five high ones: 1.25 of a Hi-Lo true count in the large shoe."""
_MOST_TRADES = 12
_REMOVED = [(), *((value,) for value in VALUES)]
"""No card, then one of each value."""


class MoveAlternative(NamedTuple):
    """Another move in place of the chart's, averaged over the hands that have both."""

    cell: Cell | None
    """None for insurance."""
    move: Move
    usual: Move
    often: float
    """The chance of facing it in a round."""
    gain: float
    """What `move` gains over `usual` on a fresh shoe, in opening bets."""
    effects: Effects
    shown: tuple[float, ...]
    """How many cards of each value are then on the table."""


class Removals(NamedTuple):
    """All that any counting system's figures need, for one set of rules."""

    round: Effects
    choices: tuple[MoveAlternative, ...]


derived: Shelf[Rules, Removals] = Shelf(4)


def rough_choices(
    cache: OddsCache, rules: Rules, chart: Chart, up: int
) -> Search[tuple[Effects, dict[MoveAlternative, HandChances]]]:
    """Return this up card's part of a round's effects, and a rough value for each choice."""
    part, columns = yield from _survey(cache, rules, up)
    choices = {}
    for (cell, move, usual), hands in (yield from _faced(rules, chart, up)).items():
        typical = cell_hands(cell)[0]
        gains = [each.openings[typical][move] - each.openings[typical][usual] for each in columns]
        often, held = sum(hands.values()), [0.0] * len(VALUES)
        for hand, chance in hands.items():
            for value in hand:
                held[value - 1] += chance / often
        effects = _effects(rules, gains)
        gain = gains[0] + sum(map(mul, effects, held)) / rules.decks
        held[up - 1] += 1
        choices[MoveAlternative(cell, move, usual, often, gain, effects, tuple(held))] = hands
        yield
    return part, choices


class Refiner:
    """Works choices out exactly. Those against one up card share a search."""

    def __init__(self, cache: OddsCache, rules: Rules) -> None:
        self._cache = cache
        self._rules = rules
        self._searches: dict[int, GraphSearch] = {}

    def refine(self, choice: MoveAlternative, hands: HandChances) -> Search[MoveAlternative]:
        """Return the choice with its exact gain, and its effects corrected for curvature."""
        assert choice.cell
        rules, up, gain = self._rules, choice.cell.up, 0.0
        if up not in self._searches:
            self._searches[up] = yield from graph_search(Draws(self._cache, rules, up))
        full, search = pack(rules.full_shoe), self._searches[up]
        table_odds = fresh.known_odds(self._cache, rules)
        openings = table_odds.openings if table_odds else {}
        for hand, chance in hands.items():
            values = openings.get((hand[0], hand[1], up)) if len(hand) == 2 else None
            if not values:
                rest, moves = without(full, (up, *hand)), (choice.move, choice.usual)
                values = yield from hand_values(rules, search, rest, hand, moves)
            gain += chance * (values[choice.move] - values[choice.usual]) / choice.often
            yield
        choice = choice._replace(gain=gain)
        scale = yield from _curvature_correction(self._cache, rules, choice)
        return choice._replace(effects=tuple(scale * effect for effect in choice.effects))


def insurance(rules: Rules) -> MoveAlternative:
    """Return insuring as a choice. It stakes half a bet."""
    full = rules.full_shoe
    gains = [insurance_return(chance_of(less(full, (ACE, *gone)), [TEN])) / 2 for gone in _REMOVED]
    shown = tuple(float(value == ACE) for value in VALUES)
    often = chance_of(full, (ACE,))
    return MoveAlternative(
        None, Move.INSURE, Move.DECLINE, often, gains[0], _effects(rules, gains), shown
    )


def _survey(cache: OddsCache, rules: Rules, up: int) -> Search[tuple[Effects, list[Column]]]:
    """Play a round against `up` on the full shoe, then with one card of each value gone."""
    search = yield from graph_search(FrozenDraws(cache, rules, up))
    values, columns = [], []
    for removed in _REMOVED:
        shoe = less(rules.full_shoe, removed)
        columns.append((yield from column(rules, search, pack(less(shoe, [up])))))
        values.append(chance_of(shoe, [up]) * columns[-1].value)
    return _effects(rules, values), columns


def _curvature_correction(cache: OddsCache, rules: Rules, choice: MoveAlternative) -> Search[float]:
    """Return a gain's mean slope out to where it is 0, over its slope on a fresh shoe."""
    assert choice.cell
    hand, moves = cell_hands(choice.cell)[0], (choice.move, choice.usual)
    search = yield from graph_search(FrozenDraws(cache, rules, choice.cell.up))

    def gain(trades: int) -> Search[float]:
        shoe = pack(rules.full_shoe) // rules.decks * _LARGE_SHOE + trades * _TRADE
        values = yield from hand_values(rules, search, shoe, hand, moves)
        yield
        return values[choice.move] - values[choice.usual]

    slope = ((yield from gain(1)) - (yield from gain(-1))) / 2
    if not abs(slope) < abs(choice.gain) < _MOST_TRADES * abs(slope):
        return 1.0
    trades = round(-choice.gain / slope)
    return ((yield from gain(trades)) - (yield from gain(0))) / (trades * slope)


def _effects(rules: Rules, figures: Sequence[float]) -> Effects:
    """`figures` hold a value on the full shoe, then with one card of each value removed."""
    cards = sum(rules.full_shoe)
    mean = sum(map(mul, rules.full_shoe, figures[1:])) / cards
    return tuple((figure - mean) * (cards - 1) * rules.decks / cards for figure in figures[1:])


def _faced(
    rules: Rules, chart: Chart, up: int
) -> Search[dict[tuple[Cell, Move, Move], HandChances]]:
    """Return the hands that a chart player holds at each choice, those after a split included."""
    full = rules.full_shoe
    faced: dict[tuple[Cell, Move, Move], HandChances] = defaultdict(lambda: defaultdict(float))
    dealt = opening_hands(rules, less(full, [up]))
    hands: dict[tuple[tuple[int, ...], bool], float]
    hands = {(hand, False): chance_of(full, [up]) * chance for hand, chance in dealt}
    while hands:
        drawn: dict[tuple[tuple[int, ...], bool], float] = defaultdict(float)
        for (hand, split), chance in hands.items():
            boxed = max(2, rules.max_hands) if split else 1
            if not (chance and (legal := allowed_moves(rules, hand, boxed, up=up))):
                continue
            own = hand_cell(hand, up, Move.SPLIT in legal)
            traits = Traits(len(hand), Suiting.MIXED if trio_card(hand) else None)
            usual = first_open(chart.moves(own, traits), legal)
            # An index play amends a cell's own move, and never a proviso's.
            for move in () if chart.proviso(own, traits) else legal:
                if move is not usual:
                    cell = hand_cell(hand, up, Move.SPLIT in (move, usual))
                    faced[cell, move, usual][hand] += chance
            rest = less(full, (up, *hand))
            if usual is Move.HIT and len(hand) < _MOST_CARDS:
                for value in VALUES[: 20 - sum(hand)]:
                    drawn[tuple(sorted((*hand, value))), split] += chance * chance_of(rest, [value])
            elif usual is Move.SPLIT and hand[0] != ACE and not is_free(rules, usual, hand):
                for value in VALUES:
                    again = (min(hand[0], value), max(hand[0], value))
                    drawn[again, True] += 2 * chance * chance_of(rest, [value]) * (value != hand[0])
            yield
        hands = drawn
    return faced
