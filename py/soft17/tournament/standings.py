"""The stacks and bets of a round, which everyone at the table can see."""

from collections.abc import Sequence
from typing import NamedTuple

from soft17.tournament.rules import MAXIMUM, MINIMUM, ROUNDS, SEATS, STEP

Stacks = tuple[int, ...]
"""Each seat's chips, by its number."""


def places(stacks: Sequence[int]) -> tuple[int, ...]:
    """Return each seat's place, from 1. Level seats share a place."""
    return tuple([1 + sum([other > stack for other in stacks]) for stack in stacks])


def seats_in(stacks: Sequence[int], first: int = 0) -> tuple[int, ...]:
    """Return the seats that are not out, going round the table from `first`."""
    turn = [(first + step) % len(SEATS) for step in SEATS]
    return tuple([seat for seat in turn if stacks[seat] >= MINIMUM])


class Standings(NamedTuple):
    """A round before its cards. A rival knows only this, its hand and the up card."""

    number: int
    """The round, from 1 to `ROUNDS`."""
    stacks: Stacks
    """The chips before this round's bets."""
    order: tuple[int, ...]
    """The seats that are not out, in the order in which they bet and play."""
    bets: tuple[int, ...] = (0,) * len(SEATS)
    """Each seat's bet, by its number. It is 0 until the seat has bet."""

    @property
    def rounds_after(self) -> int:
        """How many rounds follow this one."""
        return ROUNDS - self.number

    @property
    def to_bet(self) -> int | None:
        """The seat whose turn it is to bet, or None once all have."""
        return next((seat for seat in self.order if not self.bets[seat]), None)

    def legal_bets(self, seat: int) -> range:
        return range(MINIMUM, min(MAXIMUM, self.stacks[seat]) + 1, STEP)

    def with_bet(self, seat: int, bet: int) -> "Standings":
        bets = (*self.bets[:seat], bet, *self.bets[seat + 1 :])
        return Standings(self.number, self.stacks, self.order, bets)
