"""The rivals, and how each one bets and plays.

A policy is a function of whole numbers that the player can see too. Saves and links are replayed
through these policies, so a released rival never changes: add a new one instead.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from soft17.engine import Move
from soft17.tournament.book import book_move
from soft17.tournament.rules import MINIMUM, STEP
from soft17.tournament.standings import Standings

BetPolicy = Callable[[Standings, int], int]
MovePolicy = Callable[[Standings, int, Sequence[int], int, tuple[Move, ...]], Move]


class Rival(NamedTuple):
    name: str
    """Names its texts and its face."""
    style: str
    wants: BetPolicy
    """Gives the bet that it would like, which `bet` fits to the limits."""
    move: MovePolicy
    """Takes the standings, its seat, its hand's values, the up card's value and the legal moves.

    It does not look at other seats' hands, so the seats' results are independent of each other.
    """

    def bet(self, standings: Standings, seat: int) -> int:
        wanted = self.wants(standings, seat)
        return max(MINIMUM, min(wanted - wanted % STEP, standings.legal_bets(seat)[-1]))


def _by_the_book(
    _standings: Standings, _seat: int, values: Sequence[int], up: int, legal: tuple[Move, ...]
) -> Move:
    return book_move(values, up, legal)


PIP = Rival("pip", "timid", lambda *_: 20, _by_the_book)
REX = Rival("rex", "reckless", lambda *_: 300, _by_the_book)
ADA = Rival("ada", "book", lambda *_: 100, _by_the_book)
KIT = Rival("kit", "chaser", lambda *_: 50, _by_the_book)
VERA = Rival("vera", "shark", lambda *_: 10, _by_the_book)
OTTO = Rival("otto", "shark", lambda *_: 10, _by_the_book)
CAST = (PIP, REX, ADA, KIT, VERA, OTTO)
