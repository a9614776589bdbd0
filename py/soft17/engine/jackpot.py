"""The side bet on an opening run of aces."""

from collections.abc import Sequence
from typing import NamedTuple

from soft17.engine.cards import ACE, Card

POOL_START = 250_000
LONGEST_RUN = 4


class Tier(NamedTuple):
    aces: int
    suited: bool
    times: int
    """The prize in opening bets; for the top tier, the least that it pays."""


TIERS = (
    Tier(1, False, 5),
    Tier(2, False, 50),
    Tier(2, True, 100),
    Tier(3, False, 250),
    Tier(4, False, 2_500),
    Tier(3, True, 5_000),
    Tier(4, True, 5_000),
)
"""From the lowest prize to the highest."""
TOP_TIER = TIERS[-1]


def jackpot_price(bet: int) -> int:
    return (bet + 1) // 2


def ace_run(received: Sequence[Card]) -> list[Card]:
    """The aces with which the player's cards begin, as far as they count."""
    run = []
    for card in received[:LONGEST_RUN]:
        if card.value != ACE:
            break
        run.append(card)
    return run


def tier_reached(received: Sequence[Card]) -> Tier | None:
    """The highest tier that the run reached as it grew."""
    run = ace_run(received)
    for tier in reversed(TIERS):
        suits = {card.suit for card in run[: tier.aces]}
        if len(run) >= tier.aces and (len(suits) == 1 or not tier.suited):
            return tier
    return None


def prize_of(tier: Tier, bet: int, pool: int) -> int:
    return max(tier.times * bet, pool if tier == TOP_TIER else 0)
