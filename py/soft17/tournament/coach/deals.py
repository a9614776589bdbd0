"""What can be dealt in the last round against one up card, as flat tables that multiply quickly.

A *goal* has the chance of first place for each of the dealer's endings and each of `NETS`.
"""

from bisect import bisect_right
from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from operator import itemgetter
from typing import NamedTuple

from soft17.engine import DECK, Move
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.deals import ONE_DECK, TWO_CARDS, TwoCards
from soft17.odds.finishes import BLACKJACK, SURRENDERED, EndlessHands, dot
from soft17.odds.nets import add, mean
from soft17.odds.spreads import Finishes, PolicyPlay, Spread, certain, mixed
from soft17.tournament.rules import RULES
from soft17.tournament.standings import Standings
from soft17.tournament.styles import MovePolicy, chart_move, forced_move

CHANCES = [cards / len(DECK) for cards in ONE_DECK]
NETS = (-40, -30, -20, -10, -5, 0, 10, 15, 20, 30, 40)
"""Every net of a box of up to two hands, in tenths of its bet."""
MOST_SPARE = 3
"""A split and two doubles. Before the deal, the coach does not look ahead to a resplit."""
OPENINGS: list[tuple[TwoCards, float]] = [
    ((low, high), CHANCES[low - 1] * CHANCES[high - 1] * (1 + (low != high)))
    for low, high in TWO_CARDS
]

FlatTable = tuple[float, ...]
_Pair = tuple[int, float, list[FlatTable]]
"""A pair's state, its chance, and the weights of its split's results under each policy."""
_SPLIT_POLICIES = (chart_move, forced_move)
"""A split is often made to get more chips on the felt, and its hands are then doubled freely."""
_ANY_STANDINGS = Standings(0, (), ())


def at_most(spread: Spread) -> FlatTable:
    """For each ending, list the chance of a net among the lowest 0, 1, 2 and so on of `NETS`."""
    rows = [accumulate([nets.get(net, 0.0) for net in NETS], initial=0.0) for nets in spread]
    # Rounding makes equal goals equal, so that they share their work.
    return tuple([round(chance, 9) for row in rows for chance in row])


class _View(NamedTuple):
    """A seat's results, as far as the player can tell them from the felt."""

    means: tuple[float, ...]
    table: FlatTable


_views: Shelf[object, _View] = Shelf(500)
"""The seats have thousands of views between them, but only some 150 differ."""


def _view(cache: OddsCache, spread: Spread) -> _View:
    key = tuple([tuple(nets.items()) for nets in spread])
    views = cache[_views]
    return views.get(key) or views.keep(key, _View(tuple(map(mean, spread)), at_most(spread)))


class SeatDeals:
    """Every deal to a seat with one policy and purse, and what the player will see of it."""

    def __init__(self, cache: OddsCache, play: PolicyPlay, spare: int) -> None:
        self._cache, self._play, self._spare = cache, play, spare
        self._finishes: Finishes = {}
        self._splits: list[tuple[float, Spread]] = []
        for cards, chance in OPENINGS:
            move = play.move(cards, spare)
            if move is Move.SPLIT:
                self._splits.append((chance, play.opening(cards, spare, move)))
            else:
                add(self._finishes, play.first_finishes(cards, move), chance)
        self.spread = mixed([(1.0, play.spread(self._finishes)), *self._splits])
        self.unseen = at_most(self.spread)
        self._ranked: dict[bool, tuple[list[float], list[FlatTable]]] = {}

    def seen(self, finished: bool, quantile: float) -> FlatTable:
        """Return the seat's results as known at the player's turn, from worst (0) to best (1)."""
        if finished not in self._ranked:
            dealer = self._play.hands.dealer
            views = [(p, _view(self._cache, spread)) for p, spread in self._list_views(finished)]
            views.sort(key=lambda pair: dot(dealer, pair[1].means))
            bounds = list(accumulate([chance for chance, _ in views]))
            self._ranked[finished] = bounds[:-1], [view.table for _, view in views]
        bounds, tables = self._ranked[finished]
        return tables[bisect_right(bounds, quantile)]

    def _list_views(self, finished: bool) -> Iterator[tuple[float, Spread]]:
        play = self._play
        yield from self._splits
        if finished:
            for finish, chance in self._finishes.items():
                yield chance, certain(play.hands.payouts[finish])
            return
        alike: dict[tuple[tuple[int, float], ...], float] = {}
        for cards, chance in OPENINGS:
            if (move := play.move(cards, self._spare)) is not Move.SPLIT:
                key = tuple(play.first_finishes(cards, move).items())
                alike[key] = alike.get(key, 0.0) + chance
        for key, chance in alike.items():
            yield chance, play.spread(dict(key))


class UpCardDeals:
    """The rivals' deals against one up card, and the player's chance of a goal."""

    def __init__(self, cache: OddsCache, up: int) -> None:
        hands = self.hands = EndlessHands(cache, RULES, up, CHANCES)
        self._cache = cache
        self._plays: dict[MovePolicy, PolicyPlay] = {}
        self._seats: dict[tuple[MovePolicy, int], SeatDeals] = {}
        self._own: dict[int, tuple[FlatTable, list[_Pair]]] = {}
        self._paid = [
            itemgetter(*[row * len(NETS) + NETS.index(net) for row, net in enumerate(payout)])
            for payout in hands.payouts
        ]
        self._unpaired: dict[int, float] = {}
        self.blackjack = 0.0
        """The chance that a seat is dealt one."""
        for cards, chance in OPENINGS:
            if RULES.is_blackjack(cards):
                self.blackjack += chance
            elif cards[0] != cards[1]:
                add(self._unpaired, {hands.state(cards): chance})

    def seat(self, policy: MovePolicy, spare: int) -> SeatDeals:
        if (policy, spare) not in self._seats:
            self._seats[policy, spare] = SeatDeals(self._cache, self._play(policy), spare)
        return self._seats[policy, spare]

    def by_chart(self, goal: FlatTable, spare: int) -> float:
        """Return the chance of the goal for a player who follows the chart."""
        return dot(self.weights(spare)[0], goal)

    def at_best(self, goal: FlatTable, spare: int) -> float:
        """Return its chance with the best moves. A split follows the better of two policies."""
        dealer = self.hands.dealer
        worths = [dot(dealer, paid(goal)) for paid in self._paid]
        stand, hit, double = self.hands.best_play(worths)
        double, surrender = double if spare else hit, worths[SURRENDERED]
        total = self.blackjack * worths[BLACKJACK]
        for state, chance in self._unpaired.items():
            total += chance * max(stand[state], hit[state], double[state], surrender)
        for state, chance, splits in self.weights(spare)[1]:
            unsplit = max(stand[state], hit[state], double[state], surrender)
            total += chance * max([unsplit, *[dot(split, goal) for split in splits]])
        return total

    def _play(self, policy: MovePolicy) -> PolicyPlay:
        if policy not in self._plays:
            self._plays[policy] = PolicyPlay(self.hands, partial(policy, _ANY_STANDINGS, 0), 2)
        return self._plays[policy]

    def weights(self, spare: int) -> tuple[FlatTable, list[_Pair]]:
        """Return the weights of the chart's results, and the pairs."""
        if spare not in self._own:
            # With no spare bet there is no split, and with one there is no double after it.
            plays, pairs = [self._play(policy) for policy in _SPLIT_POLICIES[:spare]], []
            for cards, chance in OPENINGS:
                if cards[0] == cards[1]:
                    splits = [self._flat(play.opening(cards, spare, Move.SPLIT)) for play in plays]
                    pairs.append((self.hands.state(cards), chance, splits))
            self._own[spare] = self._flat(self.seat(chart_move, spare).spread), pairs
        return self._own[spare]

    def _flat(self, spread: Spread) -> FlatTable:
        rows = zip(self.hands.dealer, spread, strict=True)
        return tuple([dealer * nets.get(net, 0.0) for dealer, nets in rows for net in NETS])
