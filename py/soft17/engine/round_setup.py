"""What stands before a deal: the rules, the bets, the balance and the cards seen."""

from typing import NamedTuple

from soft17.engine.bets import Bet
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
    bets: tuple[Bet, ...]
    """One for each of the player's boxes, in order. There is none in a round that is sat out."""
    balance: int
    pool: int = POOL_START
    seen: Seen = NONE_SEEN
    """The cards that the shoe lost in earlier rounds."""
    others: int = 0
    """How many other players sit before the player."""
    seated: tuple[BoxBet, ...] = ()
    """Every box in seat order, the player's too, where the others choose their own bets."""

    @property
    def stake(self) -> int:
        """The opening bets of all the player's boxes. It is under the chip if the balance is."""
        return min(sum([bet.points for bet in self.bets]), self.balance)

    @property
    def side_bets(self) -> Stakes:
        """The stakes on each side bet, added up over the player's boxes."""
        stakes: dict[str, int] = {}
        for bet in self.bets:
            for name, stake in bet.side_bets.items():
                stakes[name] = stakes.get(name, 0) + stake
        return stakes

    @property
    def boxes(self) -> list[BoxBet]:
        """The bet on each box, in seat order. `others` always make the table's first bet."""
        if self.seated:
            return list(self.seated)
        theirs = [BoxBet(seat, self.rules.first_bet) for seat in range(1, self.others + 1)]
        own = [BoxBet(PLAYER, min(points, self.balance), sides) for points, sides in self.bets]
        return theirs + own
