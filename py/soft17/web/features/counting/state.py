"""Schedules the count checks, at which the table asks the player for the running count."""

from enum import Enum, auto
from random import Random

ROUNDS_BETWEEN_CHECKS = (3, 7)


class Check(Enum):
    NONE = auto()
    COMING = auto()
    """A check follows this round, so the count is hidden to keep the answer secret."""
    ASKED = auto()


class Checks:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self.postpone()

    def postpone(self) -> None:
        self.now = Check.NONE
        self._rounds_left = ROUNDS_BETWEEN_CHECKS[0]

    def on_deal(self, wanted: bool) -> None:
        self._rounds_left -= wanted
        self.now = Check.COMING if wanted and self._rounds_left <= 0 else Check.NONE

    def on_round_over(self, shuffle_due: bool) -> None:
        self.now = Check.NONE if shuffle_due else Check.ASKED
        self._rounds_left = self._rng.randint(*ROUNDS_BETWEEN_CHECKS)
