"""An endless shoe, made up as a true count leads one to expect."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from soft17.engine import ACE, TEN, VALUES, Counts, Move, Rules
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.charts import Cell, Chart, chart_policy, first_open, state_cell
from soft17.odds.deals import TwoCards, blackjack_hole, opening_hands, opening_moves
from soft17.odds.nets import Nets, add
from soft17.odds.search import Search
from soft17.odds.solver.backward import graph_search
from soft17.odds.solver.draws import EndlessDraws
from soft17.odds.solver.evaluator import Policy, hits_of
from soft17.odds.solver.forward import ByEnding, ForwardPass, over_endings
from soft17.odds.solver.graph import HandState, graph_for
from soft17.odds.solver.values import column, dealt_value

_HI_LO = [(2 <= value <= 6) - (value in (ACE, TEN)) for value in VALUES]
_SCARCEST = 0.01
"""No count takes a value down to less than this share of its usual number."""
_NUDGE = 0.01
"""The share of a shoe that is traded for one card value, to measure how a value curves."""
_NOISE = 1e-14
"""A smaller chance is rounding error."""

_ColumnFigure = Callable[[OddsCache, Rules, Chart, int, Sequence[float]], Search[float]]
_columns: Shelf[object, float] = Shelf(200)


def tilted(cards: Counts, tags: Sequence[float], by: float) -> list[float]:
    """Return the chance of each value, from the ace, with fewer cards as their tags are higher."""
    size = sum(cards)
    mean = sum(map(mul, cards, tags)) / size
    fewer = (max(_SCARCEST, 1 - by * (tag - mean)) for tag in tags)
    shares = list(map(mul, cards, fewer))
    return [share / sum(shares) for share in shares]


def hi_lo_squares(rules: Rules) -> float:
    """Return the sum over one deck of the squared deviations of the Hi-Lo tags."""
    shoe = rules.full_shoe
    counted = sum(cards for cards, tag in zip(shoe, _HI_LO, strict=True) if tag)
    return float(counted - sum(map(mul, shoe, _HI_LO)) ** 2 / sum(shoe)) / rules.decks


def chances_at(rules: Rules, count: float) -> list[float]:
    """Return the chance of each value at a Hi-Lo true count, measured from a fresh shoe's."""
    deck = tuple(cards // rules.decks for cards in rules.full_shoe)
    return tilted(deck, _HI_LO, count / hi_lo_squares(rules))


def chart_value(
    cache: OddsCache, rules: Rules, chart: Chart, chances: Sequence[float]
) -> Search[float]:
    """Return a round's mean net in bets, played by the chart."""
    return (yield from _over_up_cards(_column_value, cache, rules, chart, chances))


def finite_gain(
    cache: OddsCache, rules: Rules, chart: Chart, chances: Sequence[float]
) -> Search[float]:
    """Return how much more a round is worth on a real shoe of the rules' size, made up alike.

    An endless shoe is as good as a real one whose cards were themselves drawn at random. That
    scatters its make-up, and the scatter times the value's curvature is the difference.
    """
    curvature = -(yield from chart_value(cache, rules, chart, chances))
    for nudged, weight in enumerate(chances):
        moved = [p + _NUDGE * ((at == nudged) - p) for at, p in enumerate(chances)]
        curvature += weight * (yield from chart_value(cache, rules, chart, moved))
    return -curvature / _NUDGE**2 / sum(rules.full_shoe)


def round_length(
    cache: OddsCache, rules: Rules, chart: Chart, chances: Sequence[float]
) -> Search[float]:
    """Return about how many cards a round takes, with one player who follows the chart."""
    return (yield from _over_up_cards(_column_length, cache, rules, chart, chances))


def _over_up_cards(
    figure: _ColumnFigure, cache: OddsCache, rules: Rules, chart: Chart, chances: Sequence[float]
) -> Search[float]:
    """Average a figure. Rules that are compared have many of their charts' columns in common."""
    total = 0.0
    for up, chance in zip(VALUES, chances, strict=True):
        key = figure, _against(rules, up), up, chart.column(up), *chances
        if (found := cache[_columns].get(key)) is None:
            found = cache[_columns].keep(key, (yield from figure(cache, rules, chart, up, chances)))
        total += chance * found
    return total


@lru_cache(2 * len(VALUES))
def _against(rules: Rules, up: int) -> Rules:
    """Return rules that are equal wherever a round against this up card is, on an endless shoe."""
    rules = replace(rules.main_game, decks=1, penetration=0)
    if blackjack_hole(rules, up):
        return rules
    alike = replace(rules, peek=True, hole_card=True, surrender=rules.surrenders_against(up))
    return replace(alike, original_bets_only=False, busted_bets_too=False)


def _column_value(
    cache: OddsCache, rules: Rules, chart: Chart, up: int, chances: Sequence[float]
) -> Search[float]:
    draws = EndlessDraws(cache, rules, up, chances)
    search = yield from graph_search(draws, chart_policy(chart, up))
    return (yield from column(rules, search, 0)).value


def _column_length(
    cache: OddsCache, rules: Rules, chart: Chart, up: int, chances: Sequence[float]
) -> Search[float]:
    yield
    graph = graph_for(cache, rules)
    dealer_hits = {hand for hand in graph.states if hand.dealer_draws}
    policy, drawn, dealer_plays = chart_policy(chart, up), 0.0, 0.0
    hitting: dict[HandState, float] = defaultdict(float)
    for hand, cell, move, chance in _first_moves(cache, rules, chart, up, chances):
        dealer_plays += chance * (move is not Move.SURRENDER)
        drawn += chance * (move is Move.DOUBLE)
        hitting[hand] += chance * (move is Move.HIT)
        if move is Move.SPLIT:
            hitting[graph.state_of([cell.row])] += 2 * chance
    arrived = graph.arrivals(hitting, chances, hits_of(policy, graph))
    drawn += sum(arrived.values())
    dealers = sum(graph.arrivals({graph.state_of([up]): 1.0}, chances, dealer_hits).values())
    past_peek = EndlessDraws(cache, rules, up, chances).past_peek(0)
    # Four cards are dealt, and the first of the dealer's draws is one of them.
    later = past_peek * drawn + (dealer_plays - arrived[graph.bust]) * (dealers - 1)
    return 4 + later


class EndlessRound(NamedTuple):
    """One box's results, kept apart by the up card and by the dealer's ending."""

    up_chances: Sequence[float]
    by_up: list[ByEnding]

    def nets(self, boxes: int = 1) -> Nets:
        """Return each net result of this many boxes together, with its chance."""
        nets: Nets = {}
        for chance, by_ending in zip(self.up_chances, self.by_up, strict=True):
            add(nets, over_endings(by_ending, boxes), chance)
        return {net: chance for net, chance in nets.items() if chance > 0}

    def net_on_bust(self, up: int) -> float:
        """Return the part of a box's mean net against `up` that comes when the dealer busts."""
        *_, bust, _blackjack = self.by_up[up - 1]
        return sum(net * chance for net, chance in bust.items())

    def scaled(self, scales: Mapping[int, float]) -> "EndlessRound":
        """Multiply the chances of some nets."""
        by_up = [
            [{net: p * scales.get(net, 1.0) for net, p in nets.items()} for nets in by_ending]
            for by_ending in self.by_up
        ]
        return self._replace(by_up=by_up)


def endless_round(
    cache: OddsCache,
    rules: Rules,
    chances: Sequence[float],
    policies: Sequence[Policy],
    insures: bool = False,
) -> Search[EndlessRound]:
    """`policies` are by up card."""
    by_up = []
    for up, policy in zip(VALUES, policies, strict=True):
        search = yield from graph_search(EndlessDraws(cache, rules, up, chances), policy)
        forward = ForwardPass(rules, search, search.dealer)
        by_ending = yield from forward.round(0, insures and up == ACE)
        by_up.append([{net: p for net, p in nets.items() if p > _NOISE} for nets in by_ending])
    return EndlessRound(chances, by_up)


def opening_values(
    cache: OddsCache, rules: Rules, chart: Chart, up: int
) -> Search[dict[TwoCards, float]]:
    """Return what each first two cards are worth before the peek, played by the chart."""
    draws = EndlessDraws(cache, rules, up, chances_at(rules, 0))
    search = yield from graph_search(draws, chart_policy(chart, up))
    openings = (yield from column(rules, search, 0)).openings
    return {cards: dealt_value(rules, search, 0, cards, openings[cards]) for cards in openings}


def _first_moves(
    cache: OddsCache, rules: Rules, chart: Chart, up: int, chances: Sequence[float]
) -> Iterator[tuple[HandState, Cell, Move, float]]:
    """Yield each opening hand that has a choice, with its cell, the chart's move and its chance."""
    draws, allowed = EndlessDraws(cache, rules, up, chances), opening_moves(rules, up)
    for cards, chance in opening_hands(rules, draws.counts(0)[1:]):
        if legal := allowed[cards]:
            hand = draws.graph.state_of(cards)
            cell = state_cell(hand, up, legal, cards[0])
            yield hand, cell, first_open(chart[cell], legal), chance
