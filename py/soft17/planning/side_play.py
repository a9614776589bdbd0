"""What a plan's side bets bring in a round, and how they move with its main bets."""

from collections import defaultdict
from math import sqrt
from typing import NamedTuple

from soft17.engine import VALUES
from soft17.engine.payoff import TENTHS
from soft17.engine.wagers.paytable_bets import PAYTABLE_BETS
from soft17.odds.cache import OddsCache
from soft17.odds.deals import chance_of, less, opening_hands
from soft17.odds.endless import opening_values
from soft17.odds.fresh import chart
from soft17.odds.hands import dealer_odds
from soft17.odds.nets import mean, moment
from soft17.odds.search import Search
from soft17.odds.side_bets import bust_nets, deal_nets
from soft17.planning.count_results import fresh_round
from soft17.planning.plans import Plan

Results = dict[float, float]
"""The chance of each net result, in main bets."""

_USUAL_PRIZE = 40
"""A prize of up to this many stakes comes often enough to count in full on any trip."""


class SidePlay(NamedTuple):
    """All the side bets on all the boxes, in units of the plan's smallest bet."""

    results: Results
    covariance: float
    """With the boxes' main results, at a bet of 1 each."""

    def capped(self, plan: Plan, boxes: int, main_variance: float) -> "SidePlay":
        """Cut rare prizes down to the trip's ordinary swing.

        Such a prize saves the trip whatever its size. Counted in full, it would widen every trip,
        though nearly all of them never see it.
        """
        usual = _USUAL_PRIZE * boxes * max(plan.side_bets.values()) / plan.bet
        swing = sqrt(plan.rounds * (main_variance + moment(self._at_most(usual).results, 2)))
        return self._at_most(max(usual, swing))

    def _at_most(self, prize: float) -> "SidePlay":
        results: Results = defaultdict(float)
        for net, chance in self.results.items():
            results[min(net, prize)] += chance
        return self._replace(results=results)


def side_play(cache: OddsCache, plan: Plan, boxes: int) -> Search[SidePlay]:
    """Given the up card, the boxes' own cards are independent. A dealer's bust is shared by all."""
    rules = plan.rules
    stakes = {name: stake / plan.bet for name, stake in plan.side_bets.items()}
    on_dealer = {n: stake for n, stake in stakes.items() if PAYTABLE_BETS[n].dealer_plays_out}
    moves, main = (yield from chart(cache, rules)), (yield from fresh_round(cache, rules))
    results: Results = defaultdict(float)
    main_mean = product = 0.0
    for up in VALUES:
        values = yield from opening_values(cache, rules, moves, up)
        one_box: Results = defaultdict(float)
        value = both = 0.0
        for cards, chance in opening_hands(rules, less(rules.full_shoe, [up])):
            dealt = {0.0: 1.0}
            for name in [name for name in stakes if name not in on_dealer]:
                dealt = added(dealt, deal_nets(rules, name, *cards, up), stakes[name])
            for net, share in dealt.items():
                one_box[net] += chance * share
            value += chance * values[cards]
            both += chance * values[cards] * mean(dealt)
            yield
        total = {0.0: 1.0}
        for _ in range(boxes):
            total = added(total, one_box)
            yield
        both = boxes * both + boxes * (boxes - 1) * value * mean(one_box)
        for name, stake in on_dealer.items():
            bust, paid = (yield from dealer_odds(cache, rules, up)).bust, bust_nets(rules, name, up)
            nets = {net: bust * share for net, share in paid.items()} | {-1: 1 - bust}
            total = added(total, nets, boxes * stake)
            on_bust = main.net_on_bust(up) / TENTHS
            both += boxes**2 * stake * (on_bust * mean(paid) - (value - on_bust))
        chance = chance_of(rules.full_shoe, [up])
        for net, share in total.items():
            results[net] += chance * share
        main_mean, product = main_mean + chance * boxes * value, product + chance * both
    return SidePlay(results, product - main_mean * mean(results))


def added(first: Results, second: Results, times: float = 1) -> Results:
    """Return the results of `first` plus `times` the independent `second`."""
    both: Results = defaultdict(float)
    for one, chance in first.items():
        for other, share in second.items():
            both[round(one + times * other, 6)] += chance * share
    return both
