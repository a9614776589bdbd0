"""The main bet: the opening bet of a box, with its doubles and splits."""

from typing import TYPE_CHECKING

from soft17.engine.wagers.wager import Settlement, Wager

if TYPE_CHECKING:
    from soft17.engine.boxes import Box
    from soft17.engine.visible import VisibleRound


class MainBet(Wager):
    name = "main"

    def settle(self, stake: int, box: "Box", played: "VisibleRound") -> Settlement:
        return Settlement(self.name, stake, box.hands_net)


MAIN = MainBet()
