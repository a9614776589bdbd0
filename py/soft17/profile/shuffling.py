"""Shuffling with the system's secure randomness, fetched once for the whole shoe."""

from collections.abc import MutableSequence
from random import SystemRandom
from typing import Any


class Shuffler(SystemRandom):
    """`SystemRandom.shuffle` calls the browser once for each card, which makes Deal slow."""

    def shuffle(self, x: MutableSequence[Any]) -> None:
        """A Fisher-Yates shuffle. With 64 bits a draw, the modulo bias is under 1 in 10**16."""
        draws = memoryview(self.randbytes(8 * len(x))).cast("Q")
        for last in range(len(x) - 1, 0, -1):
            other = draws[last] % (last + 1)
            x[last], x[other] = x[other], x[last]
