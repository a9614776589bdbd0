"""The chance of first place for each bet in the last round.

A bet's chance with the chart's moves is summed exactly. The best moves add to it, by an amount that
depends on the rivals' cards. That gain is averaged over a fixed, even sample of deals.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from itertools import accumulate
from math import inf
from operator import itemgetter, mul
from typing import NamedTuple

from soft17.engine import VALUES
from soft17.engine.boxes import PLAYER
from soft17.engine.payoff import TENTHS
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.finishes import ENDINGS
from soft17.odds.search import Search
from soft17.tournament.coach.deals import CHANCES, MOST_SPARE, NETS, FlatTable, UpCardDeals
from soft17.tournament.coach.field import best_out, policy_of, spare_bets
from soft17.tournament.leagues import League
from soft17.tournament.standings import Standings
from soft17.tournament.styles import MovePolicy

FIRST_DEALS = 34
"""The sample for every bet."""
MOST_DEALS = 144
"""The sample for the bets that come out best."""
_CONTENDERS = 3
_STRIDES = (0.6180339887, 0.4142135624, 0.7320508076, 0.3027756377)
"""Multiples of these irrational numbers spread the up card and three rivals' hands evenly."""
_UP_BOUNDS = list(accumulate(CHANCES))[:-1]
_COMMON = slice(NETS.index(-20), NETS.index(20) + 1)

_up_cards: Shelf[int, UpCardDeals] = Shelf(len(VALUES))


class BetChances(NamedTuple):
    chances: dict[int, float]
    best: int


class _Threat(NamedTuple):
    """A rival, once every seat has bet."""

    policy: MovePolicy
    spare: int
    finished: bool
    """It plays before the player."""
    beaten: tuple[int, ...]
    """For each of the player's nets, how many of the rival's nets do not end above it."""


class _Betting:
    """The round after one bet of the player's."""

    def __init__(self, league: League, standings: Standings, ups: list[UpCardDeals]) -> None:
        def stacks(seat: int) -> list[int]:
            return [standings.stacks[seat] + net * standings.bets[seat] // TENTHS for net in NETS]

        # A stack below that of a seat which is out cannot be first, as if it beat no rival.
        own = [stack if stack >= best_out(standings) else -inf for stack in stacks(PLAYER)]
        order = standings.order
        self._ups, self._spare = ups, _spare(standings, PLAYER)
        self._threats = [
            _Threat(
                policy_of(league, standings, seat),
                _spare(standings, seat),
                order.index(seat) < order.index(PLAYER),
                tuple([bisect_right(stacks(seat), stack) for stack in own]),
            )
            for seat in sorted(order, key=lambda seat: -standings.stacks[seat])
            if seat != PLAYER
        ]
        rows = range(0, len(ENDINGS) * (len(NETS) + 1), len(NETS) + 1)
        self._getters: list[Callable[[FlatTable], FlatTable]] = [
            itemgetter(*[row + count for row in rows for count in threat.beaten])
            for threat in self._threats
        ]
        self.kind = self._spare, *map(_common_part, self._threats)
        """Bets of one kind differ only in rare results, so they share their gain."""
        self.gains: list[float] = []

    def by_chart(self) -> Search[float]:
        total = 0.0
        for chance, up in zip(CHANCES, self._ups, strict=True):
            tables = []
            for threat in self._threats:
                tables.append(up.seat(threat.policy, threat.spare).unseen)
                yield
            played, peeked = up.by_chart(self._goal(tables), self._spare), up.hands.dealer_blackjack
            total += chance * (peeked * self._after_blackjack(up.blackjack) + (1 - peeked) * played)
        return total

    def sample(self, size: int, start: int, known: dict[object, float]) -> Search[None]:
        """Extend `gains` to this many deals. `known` holds the gain of every goal met so far."""
        for deal in range(start + len(self.gains), start + size):
            first, *quantiles = [deal * stride % 1 for stride in _STRIDES]
            up = self._ups[bisect_right(_UP_BOUNDS, first)]
            goal = self._goal(
                [
                    up.seat(threat.policy, threat.spare).seen(threat.finished, quantile)
                    for threat, quantile in zip(self._threats, quantiles, strict=False)
                ]
            )
            key = up, self._spare, goal
            gain = known.get(key)
            if gain is None:
                gain = up.at_best(goal, self._spare) - up.by_chart(goal, self._spare)
                gain = known[key] = gain * (1 - up.hands.dealer_blackjack)
                yield
            self.gains.append(gain)

    def _goal(self, tables: list[FlatTable]) -> FlatTable:
        goal: Iterable[float] = self._getters[0](tables[0])
        for getter, table in zip(self._getters[1:], tables[1:], strict=True):
            goal = map(mul, goal, getter(table))
        return tuple(goal)

    def _after_blackjack(self, blackjack: float) -> float:
        """Return the chance of first place when the dealer has a blackjack."""
        results = {NETS.index(-TENTHS): 1 - blackjack, NETS.index(0): blackjack}
        total = 0.0
        for own, chance in results.items():
            for threat in self._threats:
                chance *= sum([p for theirs, p in results.items() if theirs < threat.beaten[own]])
            total += chance
        return total


def _spare(standings: Standings, seat: int) -> int:
    return min(spare_bets(standings, seat), MOST_SPARE)


def _common_part(threat: _Threat) -> _Threat:
    counts = [min(max(count, _COMMON.start), _COMMON.stop) for count in threat.beaten[_COMMON]]
    return threat._replace(beaten=tuple(counts))


def up_card_deals(cache: OddsCache) -> Search[list[UpCardDeals]]:
    """Return the tables that no standings change. They are half of the last bet's work."""
    ups = []
    for up in VALUES:
        deals = cache[_up_cards].get(up) or cache[_up_cards].keep(up, UpCardDeals(cache, up))
        ups.append(deals)
        for spare in range(MOST_SPARE + 1):
            yield
            deals.weights(spare)
    return ups


def bet_chances(cache: OddsCache, league: League, standings: Standings) -> Search[BetChances]:
    """Return each bet's chance, if the later rivals answer it and the player then moves best."""
    ups = yield from up_card_deals(cache)
    # Starting the sample elsewhere for other stacks keeps its small error from leaning one way.
    start = sum(standings.stacks)
    known: dict[object, float] = {}
    kinds: dict[object, _Betting] = {}
    by_chart: dict[int, tuple[float, _Betting]] = {}
    for bet in standings.legal_bets(PLAYER):
        betting = _Betting(league, league.take_bets(standings.with_bet(PLAYER, bet)), ups)
        alike = kinds.setdefault(betting.kind, betting)
        by_chart[bet] = (yield from betting.by_chart()), alike
        yield from alike.sample(FIRST_DEALS, start, known)

    while True:
        chances = {
            bet: min(1.0, chance + sum(alike.gains) / len(alike.gains))
            for bet, (chance, alike) in by_chart.items()
        }
        ranked = sorted(chances, key=lambda bet: -round(chances[bet], 9))
        leaders = list(dict.fromkeys([by_chart[bet][1] for bet in ranked]))
        rough = [alike for alike in leaders[:_CONTENDERS] if len(alike.gains) < MOST_DEALS]
        refined = sum([len(alike.gains) == MOST_DEALS for alike in leaders])
        if not rough or (refined >= _CONTENDERS and rough[0] is not leaders[0]):
            return BetChances(chances, ranked[0])
        yield from rough[0].sample(MOST_DEALS, start, known)
