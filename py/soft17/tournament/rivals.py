"""The rivals: game characters, each with a way to bet and a way to play."""

from collections.abc import Callable
from typing import NamedTuple

from soft17.tournament import styles
from soft17.tournament.rules import MINIMUM, STEP
from soft17.tournament.standings import Standings

BetPolicy = Callable[[Standings, int], int]


class Rival(NamedTuple):
    name: str
    """Names its texts and its face."""
    style: str
    wants: BetPolicy
    """Gives the bet that it would like, which `bet` fits to the limits."""
    move: styles.MovePolicy
    """Takes the standings, its seat, its hand's values, the up card's value and the legal moves.

    It does not look at other seats' hands, so the seats' results are independent of each other.
    """

    def bet(self, standings: Standings, seat: int) -> int:
        wanted = self.wants(standings, seat)
        return max(MINIMUM, min(wanted - wanted % STEP, standings.legal_bets(seat)[-1]))


PIP = Rival("pip", "timid", styles.timid_bet, styles.timid_move)
REX = Rival("rex", "reckless", styles.reckless_bet, styles.reckless_move)
ADA = Rival("ada", "book", styles.flat_bet, styles.chart_move)
KIT = Rival("kit", "chaser", styles.chaser_bet, styles.chart_move)
VERA = Rival("vera", "shark", styles.patient_bet, styles.shark_move)
OTTO = Rival("otto", "shark", styles.contrary_bet, styles.shark_move)
CAST = (PIP, REX, ADA, KIT, VERA, OTTO)
