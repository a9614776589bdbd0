"""A round as the player sees it: all that a coach may know."""

from operator import sub
from typing import NamedTuple

from soft17.engine.cards import Card, Counts
from soft17.engine.hands import Hand
from soft17.engine.moves import Move
from soft17.engine.rules import Rules
from soft17.engine.seen import Seen
from soft17.engine.wagers.wager import POOL_START


class Position(NamedTuple):
    """The table at a decision. The hole card is not in it."""

    rules: Rules
    hands: tuple[Hand, ...]
    """Those before `active` are finished. Those after it hold one card and wait for a second."""
    active: int
    up: Card
    seen: Seen
    """Cards gone from the shoe in earlier rounds, and to the other players in this one."""
    legal: tuple[Move, ...]
    """Allowed and affordable. Insure and decline come before the dealer's peek."""
    bet: int
    balance: int
    received: tuple[Card, ...]
    """The player's cards in the order received, across hands."""
    side_bets: tuple[str, ...] = ()
    """The names of those on the box."""
    pool: int = POOL_START

    @property
    def hand(self) -> Hand:
        return self.hands[self.active]

    @property
    def shown(self) -> Seen:
        """Every card shown since the shuffle, which is what a counter has counted."""
        return self.seen.plus((self.up, *self.received))

    @property
    def unseen(self) -> Counts:
        """The cards that the hole card and every later draw come from."""
        counts = list(map(sub, self.rules.full_shoe, self.seen.values))
        for card in (self.up, *self.received):
            counts[card.value - 1] -= 1
        return tuple(counts)
