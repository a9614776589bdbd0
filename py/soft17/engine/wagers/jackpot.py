"""The jackpot: a side bet that the box begins with a run of aces, and then wins."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from soft17.engine.cards import ACE, Card
from soft17.engine.rules import Rules
from soft17.engine.wagers.wager import PayLine, PricedBet, Settlement

if TYPE_CHECKING:
    from soft17.engine.boxes import Box
    from soft17.engine.visible import VisibleRound

LONGEST_RUN = 4


class Tier(NamedTuple):
    aces: int
    suited: bool
    times: int
    """The prize, in opening bets. The top tier pays the pool instead, if that is more."""

    @property
    def line(self) -> PayLine:
        return PayLine("suited" if self.suited else "aces", self.aces)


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


class Jackpot(PricedBet):
    name = "jackpot"
    key = "J"
    progressive = True
    changes_best_play = True

    def offered(self, rules: Rules) -> bool:
        return rules.jackpot

    def price(self, bet: int) -> int:
        return (bet + 1) // 2

    def settle(self, stake: int, box: "Box", played: "VisibleRound") -> Settlement:
        tier = tier_reached(box.received)
        if not tier or box.hands_net <= 0:
            return Settlement(self.name, stake, -stake, tier.line if tier else None)
        net = prize_of(tier, box.bet, played.pool) - stake
        return Settlement(self.name, stake, net, tier.line, takes_pool=tier == TOP_TIER)


JACKPOT = Jackpot()


def ace_run(received: Sequence[Card]) -> list[Card]:
    """Return the aces with which the box's cards begin. Those past the fourth add nothing."""
    run = []
    for card in received[:LONGEST_RUN]:
        if card.value != ACE:
            break
        run.append(card)
    return run


def tier_reached(received: Sequence[Card]) -> Tier | None:
    """Return the highest tier that the run reached as it grew."""
    run = ace_run(received)
    for tier in reversed(TIERS):
        suits = {card.suit for card in run[: tier.aces]}
        if len(run) >= tier.aces and (len(suits) == 1 or not tier.suited):
            return tier
    return None


def prize_of(tier: Tier, bet: int, pool: int) -> int:
    return max(tier.times * bet, pool if tier == TOP_TIER else 0)
