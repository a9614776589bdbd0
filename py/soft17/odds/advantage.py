"""What the cards left in a shoe are worth before the deal, beyond a fresh shoe's edge.

The exact search takes seconds a shoe, so this one plays as if draws left the shoe as it is. What
that misses is close to a constant divided by the cards left, and the fresh edge gives the constant.
"""

from operator import sub

from soft17.engine import ACE, TEN, VALUES, Counts, Rules
from soft17.odds.advice import insurance_return
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.deals import chance_of, less, opening_hands
from soft17.odds.fresh import edge
from soft17.odds.search import Search
from soft17.odds.solver.backward import graph_search
from soft17.odds.solver.draws import FrozenDraws
from soft17.odds.solver.shoes import pack
from soft17.odds.solver.values import column

_fresh: Shelf[Rules, float] = Shelf(2)


def count_gain(cache: OddsCache, rules: Rules, seen: Counts) -> Search[float]:
    """Return what the exact cards left add to a round's value, in bets, under best play."""
    if not any(seen):
        return 0.0
    rules = rules.main_game
    full, size = rules.full_shoe, sum(rules.full_shoe)
    fresh = cache[_fresh].get(rules) or cache[_fresh].keep(
        rules, (yield from _rough_value(cache, rules, full))
    )
    missed = -(yield from edge(cache, rules)) - fresh
    value = yield from _rough_value(cache, rules, tuple(map(sub, full, seen)))
    return value - fresh + missed * (size / (size - sum(seen)) - 1)


def _rough_value(cache: OddsCache, rules: Rules, unseen: Counts) -> Search[float]:
    value = 0.0
    for up in VALUES:
        if chance := chance_of(unseen, [up]):
            search, rest = (
                (yield from graph_search(FrozenDraws(cache, rules, up))),
                less(unseen, [up]),
            )
            value += chance * (yield from column(rules, search, pack(rest))).value
            if up == ACE and rules.insurance:
                value += chance * _insurance(rules, rest)
    return value


def _insurance(rules: Rules, unseen: Counts) -> float:
    """Return what insurance adds against an ace, if it is taken only where it pays."""
    return sum(
        chance * max(0, insurance_return(chance_of(less(unseen, cards), [TEN]))) / 2
        for cards, chance in opening_hands(rules, unseen)
    )
