"""What stands before a deal: the rules, the bets, the balance and the cards seen."""

from typing import NamedTuple

from soft17.engine.boxes import PLAYER
from soft17.engine.rules import Rules
from soft17.engine.seen import NONE_SEEN, Seen
from soft17.engine.wagers.wager import NO_STAKES, POOL_START, Stakes


class BoxBet(NamedTuple):
    """What an owner puts on one box."""

    owner: int
    points: int
    side_bets: Stakes = NO_STAKES
    balance: int | None = None
    """What another player had before betting. With None, they can pay for any move."""


class RoundSetup(NamedTuple):
    """Everything that a round depends on, apart from its cards and moves."""

    rules: Rules
    room: str
    bet: int
    """As given to `deal`, so at a one-chip table it is the chip. It is 0 for sitting out."""
    balance: int
    side_bets: Stakes = NO_STAKES
    pool: int = POOL_START
    seen: Seen = NONE_SEEN
    """The cards that the shoe lost in earlier rounds."""
    others: int = 0
    """How many other players sit before the player."""
    seated: tuple[BoxBet, ...] = ()
    """Every box in seat order, the player's too, where the others choose their own bets."""

    @property
    def stake(self) -> int:
        """The opening bet on the felt. It is less than the chip if the balance is."""
        return min(self.bet, self.balance)

    @property
    def bets(self) -> list[BoxBet]:
        """The bet on each box, in seat order. `others` always make the table's first bet."""
        if self.seated:
            return list(self.seated)
        theirs = [BoxBet(seat, self.rules.first_bet) for seat in range(1, self.others + 1)]
        return [*theirs, BoxBet(PLAYER, self.stake, self.side_bets)] if self.bet else theirs
