"""The cards of a tournament, which follow from its seed alone.

`random` may change between Python releases, so the generator is written out here. It is SplitMix64.
"""

from collections.abc import Iterator

from soft17.engine import DECK, Card, Shoe
from soft17.tournament.rules import RULES, SEATS

PILES = len(SEATS) + 1
"""One for each seat, and the last for the dealer."""
_MASK = 2**64 - 1


def _numbers(seed: int, number: int) -> Iterator[int]:
    """Yield the 64-bit numbers for one round. Round 0 is the draw for the first seat."""
    state = seed << 8 | number
    while True:
        state = (state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
        yield mixed ^ mixed >> 31


def first_seat(seed: int) -> int:
    """Return the seat that bets first in the first round."""
    return next(_numbers(seed, 0)) % len(SEATS)


class Piles(Shoe):
    """One round's six decks, with every fifth card in the same pile.

    A pile cannot run short. It has at least 62 cards, and four split hands use at most 54.
    The shuffle is Fisher-Yates from the top, and goes only as deep as the cards that are drawn.
    """

    def __init__(self, seed: int, number: int) -> None:
        super().__init__(RULES, list(DECK) * RULES.decks)
        self._numbers = _numbers(seed, number)
        self._shuffled = 0
        self._next = list(range(PILES))
        """The place in `cards` of each pile's top card."""

    def draw(self, owner: int | None = None) -> Card:
        pile = PILES - 1 if owner is None else owner
        place, cards = self._next[pile], self.cards
        for top in range(self._shuffled, place + 1):
            other = top + next(self._numbers) % (len(cards) - top)
            cards[top], cards[other] = cards[other], cards[top]
            self._shuffled += 1
        self._next[pile] += PILES
        self.dealt += 1
        return cards[place]
