"""The exact odds of one hand, the player's or the dealer's, for any cards that are unseen."""

from collections.abc import Sequence
from typing import NamedTuple

from soft17.engine import VALUES, Counts, Move, Position, Rules
from soft17.odds.cache import OddsCache
from soft17.odds.deals import less
from soft17.odds.search import Search
from soft17.odds.solver.backward import exact_search
from soft17.odds.solver.dealer import Dealer, dealer_for
from soft17.odds.solver.draws import Draws
from soft17.odds.solver.payoffs import Stake, stake_of
from soft17.odds.solver.shoes import pack
from soft17.odds.solver.suits import MIXED_DRAW, KnownSuits, known_suits, suits_at
from soft17.odds.solver.values import Values, best_move, hand_values

__all__ = [
    "DealerOdds",
    "Values",
    "best_move",
    "dealer_odds",
    "known_suits",
    "move_values_on",
    "position_values_on",
    "prepare",
    "suits_at",
]


class DealerOdds(NamedTuple):
    """Chances that add up to 1."""

    totals: dict[int, float]
    """Of standing on each of 17 to 21."""
    bust: float
    blackjack: float
    """0 once the dealer has peeked."""
    pushing_22: float = 0.0
    """The part of `bust` that is a 22, where that pushes."""


def move_values_on(
    cache: OddsCache,
    rules: Rules,
    cards: Sequence[int],
    up: int,
    unseen: Counts,
    moves: Sequence[Move],
    hands: int = 1,
    suits: KnownSuits | None = None,
    doubled: bool = False,
) -> Search[Values]:
    """Value each move on the first of `hands`, given the peek.

    Without `suits`, the hand's are mixed. A `doubled` hand has had its card, and paid for it.
    Returns nothing where every unseen card would have given the dealer a blackjack.
    """
    search, shoe = (yield from exact_search(cache, rules, up)), pack(unseen)
    if not search.draws.past_peek(shoe):
        return {}
    stake = Stake(split=hands > 1)
    stake, suited = stake.after_double() if doubled else stake, suits or MIXED_DRAW
    return (
        yield from hand_values(rules, search, shoe, cards, moves, hands - 1, hands, stake, suited)
    )


def position_values_on(cache: OddsCache, position: Position, unseen: Counts) -> Search[Values]:
    """Do the same for a position's own hand, suits and stakes, as if these cards were unseen."""
    rules, hands, active = position.rules, len(position.hands), position.active
    search, shoe = (yield from exact_search(cache, rules, position.up.value)), pack(unseen)
    if not search.draws.past_peek(shoe):
        return {}
    cards, moves, waiting = position.hand.values, position.allowed, hands - active - 1
    stake, suits = stake_of(position, active), suits_at(position) or MIXED_DRAW
    return (yield from hand_values(rules, search, shoe, cards, moves, waiting, hands, stake, suits))


def dealer_odds(
    cache: OddsCache, rules: Rules, up: int, peeked: bool = False, unseen: Counts | None = None
) -> Search[DealerOdds]:
    """Return where a dealer who plays the hand out ends up. By default only the up card is gone.

    With `peeked`, the odds are given no blackjack wherever the rules have the dealer look for one.
    """
    dealer = yield from dealer_for(Draws(cache, rules, up))
    chances = dealer_chances(dealer, pack(unseen or less(rules.full_shoe, [up])), peeked)
    return as_dealer_odds(chances)


def dealer_chances(dealer: Dealer, shoe: int, peeked: bool) -> dict[int, float]:
    """Return the chance of each of the dealer's endings."""
    *others, blackjack = dealer.endings(shoe)
    if peeked and dealer.draws.ruled_out and blackjack < 1:
        others, blackjack = [chance / (1 - blackjack) for chance in others], 0.0
    return dict(zip(dealer.draws.graph.payoffs.endings, (*others, blackjack), strict=True))


def as_dealer_odds(chances: dict[int, float]) -> DealerOdds:
    *others, (_, blackjack) = chances.items()
    totals = {total: chance for total, chance in others if total <= 21}
    busts = {total: chance for total, chance in others if total > 21}
    return DealerOdds(totals, sum(busts.values()), blackjack, busts.get(22, 0.0))


def prepare(cache: OddsCache, rules: Rules) -> Search[None]:
    """Do ahead of time the work that depends only on the up card, the slowest cards first."""
    for up in VALUES:
        yield from dealer_for(Draws(cache, rules, up))
