"""A settled round."""

from typing import NamedTuple

from soft17.engine.jackpot import Tier

INSURANCE_PAYS = 2


class Result(NamedTuple):
    """A settled round, in points."""

    main: int
    """The net of the main stakes, which decides win, loss or push."""
    insurance: int
    jackpot_price: int
    prize: int
    tier: Tier | None
    """What a jackpot bet's run reached, whether or not the round was won."""
    blackjack: bool
    dealer_blackjack: bool

    @property
    def net(self) -> int:
        return self.main + self.insurance + self.prize - self.jackpot_price
