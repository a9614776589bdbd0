"""A round as the player sees it, which is all that the coach may know."""

from operator import sub
from typing import NamedTuple

from soft17.engine.cards import Card, Counts
from soft17.engine.hands import Hand
from soft17.engine.moves import Move, allowed_moves, extra_stake, is_free
from soft17.engine.rules import Rules
from soft17.engine.seen import Seen
from soft17.engine.wagers.wager import POOL_START


class Position(NamedTuple):
    """The table at a decision. The hole card is not in it."""

    rules: Rules
    hands: tuple[Hand, ...]
    """The box's hands. Those before `active` are finished, and those after it hold one card."""
    active: int
    up: Card
    seen: Seen
    """The cards shown in earlier rounds, and at the other boxes in this one."""
    legal: tuple[Move, ...]
    """The moves that are allowed and affordable. Insurance comes before the dealer's peek."""
    bet: int
    balance: int
    received: tuple[Card, ...]
    """The cards of all the box's hands, in the order received."""
    side_bets: tuple[str, ...] = ()
    """The names of the side bets on the box."""
    pool: int = POOL_START

    @property
    def hand(self) -> Hand:
        return self.hands[self.active]

    @property
    def allowed(self) -> tuple[Move, ...]:
        """The moves that the rules allow on the hand, whatever the balance."""
        hand, hands, up = self.hand, len(self.hands), self.up.value
        return allowed_moves(self.rules, hand.values, hands, up=up, doubled=hand.doubled)

    def is_free(self, move: Move) -> bool:
        """Return whether the move is allowed, and the house would put up its stake."""
        return is_free(self.rules, move, self.hand.values) and move in self.allowed

    def price(self, move: Move) -> int:
        """Return the points that a move takes from the balance."""
        return 0 if self.is_free(move) else extra_stake(move, self.bet)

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
