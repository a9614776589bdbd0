"""Who wins and what a hand returns. The game and the odds both ask `payoff`, and nothing else."""

from enum import StrEnum
from typing import NamedTuple

from soft17.engine.rules import PAYOUTS, Rules

DealerEnding = int
"""The dealer's final total, which is over 21 for a bust, or `DEALER_BLACKJACK`."""

DEALER_BLACKJACK: DealerEnding = -1
DEALER_TOTALS = range(17, 27)
DEALER_ENDINGS = (*DEALER_TOTALS, DEALER_BLACKJACK)

TENTHS = 10
"""Every payout is a whole number of tenths of a bet, so no net needs rounding until it is paid."""


class HandEnding(NamedTuple):
    """All that a payout rule may know about a finished hand. Stakes are counted in opening bets."""

    total: int
    cards: int = 2
    blackjack: bool = False
    paid: int = 1
    """The stake that the player put up."""
    free: int = 0
    """The stake that the house put up. It wins like any other, and costs nothing when it loses."""
    split: bool = False
    """The hand came from a split."""
    first: bool = True
    """The hand holds its box's opening bet. The later hands of a split do not."""
    surrendered: bool = False


class Outcome(StrEnum):
    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    LOSS = "loss"
    BUST = "bust"
    SURRENDER = "surrender"
    RETURNED = "returned"
    """A dealer's blackjack took only the opening bet, so this split hand's stake came back."""


class Payoff(NamedTuple):
    outcome: Outcome
    tenths: int
    """The net result, in tenths of the opening bet."""

    @property
    def net(self) -> float:
        """The net result, in opening bets."""
        return self.tenths / TENTHS

    def points(self, bet: int) -> int:
        """The net result in points. A fraction rounds in the player's favour."""
        return -(-self.tenths * bet // TENTHS)


def payoff(rules: Rules, hand: HandEnding, dealer: DealerEnding) -> Payoff:
    """Settle one hand against the dealer's.

    A peek ends the round before any move. So under a peek, a dealer's blackjack takes the opening
    bet alone, whatever the hand would have become.
    """
    if hand.blackjack:
        if dealer == DEALER_BLACKJACK:
            return Payoff(Outcome.PUSH, 0)
        pays, per = PAYOUTS[rules.blackjack_pays]
        return Payoff(Outcome.BLACKJACK, TENTHS * pays // per)
    if hand.surrendered and (dealer != DEALER_BLACKJACK or rules.early_surrender):
        return Payoff(Outcome.SURRENDER, -TENTHS // 2)

    loss = Outcome.BUST if hand.total > 21 else Outcome.LOSS
    if dealer == DEALER_BLACKJACK and (rules.peek or rules.original_bets_only):
        return Payoff(loss, -TENTHS) if hand.first else Payoff(Outcome.RETURNED, 0)
    if hand.total > 21 or dealer == DEALER_BLACKJACK or hand.total < dealer <= 21:
        return Payoff(loss, -TENTHS * hand.paid)
    if hand.total == dealer:
        return Payoff(Outcome.PUSH, 0)
    return Payoff(Outcome.WIN, TENTHS * (hand.paid + hand.free))


def decided_payoff(rules: Rules, hand: HandEnding) -> Payoff | None:
    """Return the payoff of a hand that has won or lost whatever total the dealer reaches.

    The dealer draws only while some hand has none. A dealer's blackjack may still change it.
    """
    decided = payoff(rules, hand, DEALER_TOTALS[-1])
    for total in DEALER_TOTALS[:-1]:
        if payoff(rules, hand, total) != decided:
            return None
    return decided
