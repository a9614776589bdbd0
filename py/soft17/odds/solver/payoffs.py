"""The engine's payoff, laid out in tables for the solver. No rule about who wins is stated here."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from soft17.engine import Position, Rules
from soft17.engine.bonuses import Bonus
from soft17.engine.payoff import (
    DEALER_BLACKJACK,
    DEALER_TOTALS,
    TENTHS,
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


class Standing(NamedTuple):
    """What the payoff may ask about the cards of a hand that stands, or is bust."""

    total: int
    cards: int = 2
    bonus: Bonus | None = None


class Stake(NamedTuple):
    """What a hand has riding on it, in opening bets. Most fields are those of `HandEnding`."""

    paid: int = 1
    split: bool = False
    first: bool = True
    free: int = 0
    on_house: bool = False
    doubled: bool = False
    can_pay: bool = True
    """The balance covers a double."""

    @cache  # noqa: B019  # There are only a few stakes.
    def after_double(self, free: bool = False) -> "Stake":
        paid, house = self.paid + (not free), self.free + free
        return Stake(paid, self.split, self.first, house, self.on_house, True)

    def ending(
        self, total: int, cards: int = 2, bonus: Bonus | None = None, surrendered: bool = False
    ) -> HandEnding:
        paid, split, first, free, on_house, doubled, _ = self
        return HandEnding(
            total, cards, False, paid, free, split, first, surrendered, doubled, on_house, bonus
        )


OPENING_BET = Stake()
FIRST_SPLIT_HAND = Stake(split=True)
LATER_SPLIT_HAND = Stake(split=True, first=False)
FREE_HAND = Stake(paid=0, split=True, first=False, free=1, on_house=True)


def stake_of(position: Position, index: int) -> Stake:
    """Return the stake of one of the player's hands."""
    hand, bet = position.hands[index], position.bet
    paid, free, can_pay = hand.stake // bet, hand.free // bet, position.balance >= bet
    return Stake(paid, hand.from_split, index == 0, free, hand.on_house, hand.doubled, can_pay)


class PayoffRow(NamedTuple):
    """One hand's payoffs, in the form that needs the fewest of the dealer's chances."""

    on_bust: float
    on_blackjack: float
    changes: tuple[float, ...]
    """From `on_bust`, for each dealer's total from the highest down to the last that differs."""

    @property
    def most(self) -> float:
        return max(self.on_blackjack, self.on_bust + max((0, *self.changes)))

    def over(self, bust: "PayoffRow") -> "PayoffRow":
        """Return what this row nets beyond a row that no dealer's total changes."""
        on_bust = round(TENTHS * (self.on_bust - bust.on_bust)) / TENTHS
        on_blackjack = round(TENTHS * (self.on_blackjack - bust.on_blackjack)) / TENTHS
        return PayoffRow(on_bust, on_blackjack, self.changes)


Rows = tuple[PayoffRow, ...]
"""One for each of a graph's standings. The bust comes first."""


class Payoffs:
    def __init__(self, net: Net, totals: range, standings: Sequence[Standing]) -> None:
        self.net = net
        self.totals = totals
        """The dealer's totals that need a chance of their own."""
        self.endings = (*totals, BUST, DEALER_BLACKJACK)
        self.standings = standings
        self._rows: dict[tuple[Stake, bool], Rows] = {}

    def paying(self, net: Net) -> "Payoffs":
        """Return the tables of another payoff for the same hands."""
        return Payoffs(net, self.totals, self.standings)

    def rows(self, stake: Stake, blackjack_counts: bool) -> Rows:
        if (stake, blackjack_counts) not in self._rows:
            rows = [self.row(stake.ending(*each), blackjack_counts) for each in self.standings]
            self._rows[stake, blackjack_counts] = tuple(rows)
        return self._rows[stake, blackjack_counts]

    def rescue_row(self, doubled: Stake, blackjack_counts: bool) -> PayoffRow:
        return self.row(doubled.ending(LOWEST_TOTAL, surrendered=True), blackjack_counts)

    def row(self, hand: HandEnding, blackjack_counts: bool) -> PayoffRow:
        """Without `blackjack_counts`, a dealer's blackjack is left out by counting it as 0."""
        on_bust = self.net(hand, BUST)
        changes = [self.net(hand, total) - on_bust for total in reversed(self.totals)]
        while changes and not changes[-1]:
            changes.pop()
        on_blackjack = self.net(hand, DEALER_BLACKJACK) if blackjack_counts else 0.0
        return PayoffRow(on_bust, on_blackjack, tuple(changes))


def main_payoffs(rules: Rules, standings: Sequence[Standing]) -> Payoffs:
    def net(hand: HandEnding, dealer: DealerEnding) -> float:
        return payoff(rules, hand, dealer).net

    hands, highest = [*map(HandEnding, PLAYER_TOTALS)], BUST - 1
    while highest > 21 and all(net(hand, highest) == net(hand, BUST) for hand in hands):
        highest -= 1
    return Payoffs(net, range(DEALER_TOTALS[0], highest + 1), standings)
