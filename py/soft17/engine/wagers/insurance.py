"""Insurance: a wager that the dealer has a blackjack, offered against an ace."""

from typing import TYPE_CHECKING

from soft17.engine.cards import ACE
from soft17.engine.rules import Rules
from soft17.engine.wagers.wager import Checkpoint, Settlement, Wager

if TYPE_CHECKING:
    from soft17.engine.boxes import Box
    from soft17.engine.visible import VisibleRound

INSURANCE_PAYS = 2


class Insurance(Wager):
    name = "insurance"
    checkpoint = Checkpoint.SECOND_CARD

    def offered(self, rules: Rules, up: int) -> bool:
        return rules.insurance and up == ACE

    def price(self, bet: int) -> int:
        return bet // 2

    def settle(self, stake: int, box: "Box", played: "VisibleRound") -> Settlement:
        net = INSURANCE_PAYS * stake if played.dealer_blackjack else -stake
        return Settlement(self.name, stake, net)


INSURANCE = Insurance()
