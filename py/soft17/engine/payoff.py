"""Who wins and what a hand returns. The game and the odds both ask `payoff`, and nothing else."""

from enum import StrEnum
from typing import NamedTuple

from soft17.engine.bonuses import BONUS_PAYS, Bonus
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
    doubled: bool = False
    on_house: bool = False
    """Its first stake was free."""
    bonus: Bonus | None = None
    """What its cards would make at a total of 21."""


class Outcome(StrEnum):
    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    LOSS = "loss"
    BUST = "bust"
    SURRENDER = "surrender"
    RETURNED = "returned"
    """A dealer's blackjack took only the opening bet, so this split hand's stake came back."""


class Special(StrEnum):
    """A rule, other than a bonus, that settles a hand in place of the usual comparison."""

    CHARLIE = "charlie"
    TWENTY_ONE = "twenty_one"
    DEALER_22 = "dealer_22"
    RESCUE = "rescue"


class Payoff(NamedTuple):
    outcome: Outcome
    tenths: int
    """The net result, in tenths of the opening bet."""
    special: Special | Bonus | None = None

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
    blackjack = dealer == DEALER_BLACKJACK
    if hand.blackjack:
        if blackjack and not rules.twenty_one_wins:
            return Payoff(Outcome.PUSH, 0)
        pays, per = PAYOUTS[rules.blackjack_pays]
        special = Special.TWENTY_ONE if blackjack else None
        return Payoff(Outcome.BLACKJACK, TENTHS * pays // per, special)
    if blackjack and rules.peek:
        return _lost_to_blackjack(rules, hand)
    if hand.surrendered and hand.doubled:
        return Payoff(Outcome.SURRENDER, -TENTHS * min(1, hand.paid), Special.RESCUE)
    if hand.surrendered and (not blackjack or rules.early_surrender):
        return Payoff(Outcome.SURRENDER, -TENTHS // 2)

    won = TENTHS * (hand.paid + hand.free)
    if hand.total == 21 and rules.twenty_one_wins:
        if rules.bonuses and hand.bonus and not hand.doubled:
            pays, per = BONUS_PAYS[hand.bonus]
            return Payoff(Outcome.WIN, won * pays // per, hand.bonus)
        return Payoff(Outcome.WIN, won, Special.TWENTY_ONE)
    if blackjack:
        return _lost_to_blackjack(rules, hand)
    if hand.total > 21:
        return Payoff(Outcome.BUST, -TENTHS * hand.paid)
    if rules.charlie and rules.is_charlie(hand.cards, hand.total):
        return Payoff(Outcome.WIN, won, Special.CHARLIE)
    if dealer == 22 and rules.dealer_22_pushes:
        return Payoff(Outcome.PUSH, 0, Special.DEALER_22)
    if hand.total < dealer <= 21:
        return Payoff(Outcome.LOSS, -TENTHS * hand.paid)
    return Payoff(Outcome.PUSH, 0) if hand.total == dealer else Payoff(Outcome.WIN, won)


def _lost_to_blackjack(rules: Rules, hand: HandEnding) -> Payoff:
    loss = Outcome.BUST if hand.total > 21 else Outcome.LOSS
    if rules.peek or rules.original_bets_only:
        return Payoff(loss, -TENTHS) if hand.first else Payoff(Outcome.RETURNED, 0)
    if rules.busted_bets_too and loss is Outcome.LOSS:
        return Payoff(loss, 0 if hand.on_house else -TENTHS)
    return Payoff(loss, -TENTHS * hand.paid)


def decided_payoff(rules: Rules, hand: HandEnding) -> Payoff | None:
    """Return the payoff of a hand that has won or lost whatever total the dealer reaches.

    The dealer draws only while some hand has none. A dealer's blackjack may still change it.
    """
    decided = payoff(rules, hand, DEALER_TOTALS[-1])
    for total in DEALER_TOTALS[:-1]:
        if payoff(rules, hand, total) != decided:
            return None
    return decided
