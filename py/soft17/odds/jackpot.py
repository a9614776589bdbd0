"""What the jackpot bet returns on average."""

from collections import Counter
from typing import NamedTuple

from soft17.engine import NONE_SEEN
from soft17.engine.cards import ACE, DECK, Card
from soft17.engine.hands import Hand
from soft17.engine.moves import allowed_moves
from soft17.engine.position import Position
from soft17.engine.rules import Rules
from soft17.engine.wagers.jackpot import JACKPOT, TOP_TIER
from soft17.odds.advice import advise
from soft17.odds.cache import OddsCache
from soft17.odds.search import Search
from soft17.odds.solver.draws import Draws
from soft17.odds.solver.prizes import prize_at_stake
from soft17.odds.solver.shoes import pack

SMALL_POOL, LARGE_POOL = 1, 10
"""Two sizes of pool, in top prizes. The bet's value is almost a straight line in the pool."""
_BET = 100


class JackpotOdds(NamedTuple):
    """What the prizes add to a round that is played best for them, in opening bets."""

    fixed: float
    """The value when the pool is no larger than the top prize's minimum."""
    by_pool: float
    """What each further opening bet in the pool adds."""

    def returns(self, bet: int, pool: int) -> float:
        """Return the average payout for each point staked. `pool` is its size before the bet."""
        price = JACKPOT.price(bet)
        above = max(0, (pool + price) / bet - TOP_TIER.times)
        return (self.fixed + self.by_pool * above) * bet / price


def jackpot_odds(cache: OddsCache, rules: Rules) -> Search[JackpotOdds]:
    small = yield from _worth(cache, rules, SMALL_POOL * TOP_TIER.times * _BET)
    large = yield from _worth(cache, rules, LARGE_POOL * TOP_TIER.times * _BET)
    return JackpotOdds(small, (large - small) / (LARGE_POOL - SMALL_POOL) / TOP_TIER.times)


def _worth(cache: OddsCache, rules: Rules, pool: int) -> Search[float]:
    """Only a round that begins with an ace can pay, and any suit stands for all four."""
    ace, *rest = DECK * rules.decks
    # Suits matter only to aces.
    shoe = Counter(card if card.value == ACE else DECK[card.value - 1] for card in rest)
    worth = 0.0
    for up, ups in shoe.items():
        for second, seconds in (shoe - Counter([up])).items():
            chance = ups / len(rest) * seconds / (len(rest) - 1)
            worth += chance * (yield from _gain(cache, rules, pool, up, Hand((ace, second), _BET)))
    return worth * rules.full_shoe[ACE - 1] / sum(rules.full_shoe)


def _gain(cache: OddsCache, rules: Rules, pool: int, up: Card, hand: Hand) -> Search[float]:
    legal = allowed_moves(rules, hand.values, up=up.value)
    position = Position(
        rules,
        (hand,),
        0,
        up,
        NONE_SEEN,
        legal,
        _BET,
        rules.start,
        hand.cards,
        (JACKPOT.name,),
        pool,
    )
    draws = Draws(cache, rules, up.value)
    shoe = pack(position.unseen)
    if not legal:
        return prize_at_stake(position) / _BET * (1 - draws.blackjack(shoe))
    advice = yield from advise(cache, position)
    return draws.past_peek(shoe) * (max(advice.values.values()) - max(advice.main.values()))
