"""What all wagers have in common: each one settles itself from the round."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

from soft17.engine.rules import Rules

if TYPE_CHECKING:
    from soft17.engine.boxes import Box
    from soft17.engine.visible import VisibleRound

Stakes = Mapping[str, int]
"""The points on each wager, by its name."""

NO_STAKES: Stakes = {}

POOL_START = 250_000
"""A table's pool starts here, grows with each progressive wager, and returns here once won."""


class Checkpoint(Enum):
    """A point in the round at which wagers are settled."""

    DEAL = 1
    """Every box has two cards, and insurance has not been offered yet."""
    SECOND_CARD = 2
    """It is known whether the dealer has a blackjack."""
    END = 3
    """The dealer has finished, and every hand is settled."""


class PayLine(NamedTuple):
    """A line of a wager's paytable. Its text is `table.WAGER.NAME`, with `cards` as its `n`."""

    name: str
    cards: int = 0


class Settlement(NamedTuple):
    """How one wager ended, in points."""

    wager: str
    stake: int
    net: int
    line: PayLine | None = None
    """The line that the cards made. A wager may make one and still lose."""
    takes_pool: bool = False

    @property
    def returned(self) -> int:
        return self.stake + self.net


class Wager(ABC):
    name: str
    """Names it in saves and links, and names its section of the table's texts."""
    checkpoint = Checkpoint.END
    progressive = False
    """Its stakes are added to the table's pool."""

    def checkpoint_for(self, box: "Box", played: "VisibleRound") -> Checkpoint:
        """Return when it is settled on this box. Some cards may make it wait past `checkpoint`."""
        return self.checkpoint

    @abstractmethod
    def settle(self, stake: int, box: "Box", played: "VisibleRound") -> Settlement:
        """Decide the wager on `box`, once the round has reached `checkpoint_for`."""


class SideBet(Wager):
    """A wager that the player may place beside the bet, before the deal."""

    dealer_plays_out = False
    """It looks at the dealer's whole hand, so the dealer draws even if no hand is live."""
    changes_best_play = False
    """Its prize depends on the moves, so the best move may give up some of the main bet for it."""

    @abstractmethod
    def offered(self, rules: Rules) -> bool:
        """Return whether a table with these rules takes it."""


class PricedBet(SideBet):
    """A side bet that is on or off. Its stake follows from the bet, and is not chosen."""

    key = ""
    """The letter that switches it on and off."""

    @abstractmethod
    def price(self, bet: int) -> int:
        """Return its stake beside this opening bet. A larger bet never makes it cheaper."""
