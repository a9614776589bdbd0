"""The engine's payoff, laid out in tables for the solver. No rule about who wins is stated here."""

from collections.abc import Callable
from typing import NamedTuple

from soft17.engine import Position, Rules
from soft17.engine.payoff import (
    DEALER_BLACKJACK,
    DEALER_TOTALS,
    DealerEnding,
    HandEnding,
    payoff,
)

Net = Callable[[HandEnding, DealerEnding], float]
"""What a finished hand returns against a dealer's ending, in opening bets."""

BUST = DEALER_TOTALS[-1]
"""Stands for every bust that the payoff does not tell apart, the player's or the dealer's."""
LOWEST_TOTAL = DEALER_TOTALS[0] - 1
"""No dealer stands this low, so any lower total fares the same."""
PLAYER_TOTALS = (*range(LOWEST_TOTAL, 22), BUST)


class Stake(NamedTuple):
    """What a hand has riding on it, in opening bets. The fields are those of `HandEnding`."""

    paid: int = 1
    split: bool = False
    first: bool = True

    def doubled(self) -> "Stake":
        return Stake(2 * self.paid, self.split, self.first)

    def ending(self, total: int) -> HandEnding:
        return HandEnding(total, paid=self.paid, split=self.split, first=self.first)


OPENING_BET = Stake()
FIRST_SPLIT_HAND = Stake(split=True)
LATER_SPLIT_HAND = Stake(split=True, first=False)


def stake_of(position: Position, index: int) -> Stake:
    """Return the stake of one of the player's hands."""
    hand = position.hands[index]
    return Stake(hand.stake // position.bet, hand.from_split, index == 0)


class PayoffRow(NamedTuple):
    """One total's payoffs, in the form that needs the fewest of the dealer's chances."""

    on_bust: float
    on_blackjack: float
    changes: tuple[float, ...]
    """From `on_bust`, for each dealer's total from the highest down to the last that differs."""


Rows = tuple[PayoffRow, ...]
"""Indexed by the player's total."""


class Payoffs:
    def __init__(self, net: Net, totals: range) -> None:
        self.net = net
        self.totals = totals
        """The dealer's totals that need a chance of their own."""
        self.endings = (*totals, BUST, DEALER_BLACKJACK)
        self._rows: dict[tuple[Stake, bool], Rows] = {}

    def rows(self, stake: Stake, blackjack_counts: bool) -> Rows:
        """Without `blackjack_counts`, a dealer's blackjack is left out by counting it as 0."""
        if (stake, blackjack_counts) not in self._rows:
            *standing, bust = (
                self._row(stake.ending(total), blackjack_counts) for total in PLAYER_TOTALS
            )
            rows = [standing[0]] * LOWEST_TOTAL + standing + [bust] * (BUST - 21)
            self._rows[stake, blackjack_counts] = tuple(rows)
        return self._rows[stake, blackjack_counts]

    def to_blackjack(self, stake: Stake) -> float:
        """Return what an ordinary hand with this stake nets against a dealer's blackjack."""
        return self.net(stake.ending(LOWEST_TOTAL), DEALER_BLACKJACK)

    def _row(self, hand: HandEnding, blackjack_counts: bool) -> PayoffRow:
        on_bust = self.net(hand, BUST)
        changes = [self.net(hand, total) - on_bust for total in reversed(self.totals)]
        while changes and not changes[-1]:
            changes.pop()
        on_blackjack = self.net(hand, DEALER_BLACKJACK) if blackjack_counts else 0.0
        return PayoffRow(on_bust, on_blackjack, tuple(changes))


def main_payoffs(rules: Rules) -> Payoffs:
    def net(hand: HandEnding, dealer: DealerEnding) -> float:
        return payoff(rules, hand, dealer).net

    hands, highest = [*map(HandEnding, PLAYER_TOTALS)], BUST - 1
    while highest > 21 and all(net(hand, highest) == net(hand, BUST) for hand in hands):
        highest -= 1
    return Payoffs(net, range(DEALER_TOTALS[0], highest + 1))
