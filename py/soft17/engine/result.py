"""How a round ended for the player."""

from typing import NamedTuple

from soft17.engine.wagers import WAGERS
from soft17.engine.wagers.main import MAIN
from soft17.engine.wagers.wager import Settlement, SideBet


class Result(NamedTuple):
    """The player's settled round. Every figure is in points."""

    settlements: tuple[Settlement, ...]
    """One for each of the player's wagers."""
    blackjacks: int
    """How many of the player's boxes had one."""
    dealer_blackjack: bool

    @property
    def net(self) -> int:
        return sum([settled.net for settled in self.settlements])

    @property
    def main(self) -> int:
        """The net of the main stakes, which makes the round a win, a loss or a push."""
        return self.net_of(MAIN.name)

    @property
    def side_bets(self) -> list[Settlement]:
        return [each for each in self.settlements if isinstance(WAGERS[each.wager], SideBet)]

    @property
    def side_net(self) -> int:
        return sum([settled.net for settled in self.side_bets])

    @property
    def prize(self) -> int:
        """What the side bets that won have returned."""
        return sum([settled.returned for settled in self.side_bets if settled.net > 0])

    def net_of(self, wager: str) -> int:
        return sum([settled.net for settled in self.settlements if settled.wager == wager])
