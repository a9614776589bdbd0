"""The questions of the counter's drills."""

from collections.abc import Sequence
from random import Random

from soft17.engine import DECK, Card, total_of

CHOICES = 10
"""How many numbers a question offers."""
AT_ONCE = {"deck": 1, "pairs": 2, "tables": 16}
"""The timed drills, and how many cards each shows at a time."""
SPEEDS = (0, 90, 60, 45, 35, 30, 25, 20, 15)
"""The seconds allowed for all the cards. With 0, the player sets the pace."""
_MOST_HANDS = 7

Flash = list[list[Card]]
"""Cards that are shown together, hand by hand. At a table the dealer's come first."""


def choices_around(answer: int, rng: Random) -> range:
    """Return consecutive numbers to choose from, with the answer at a random place."""
    first = answer - rng.randrange(CHOICES)
    return range(first, first + CHOICES)


def deck_to_count(rng: Random) -> tuple[list[Card], list[Card]]:
    """Return the cards to count and four held back, since a whole deck's count is known."""
    cards = rng.sample(DECK, len(DECK))
    return cards[4:], cards[:4]


def flashes(cards: Sequence[Card], at_once: int) -> list[Flash]:
    return [_hands(cards[start : start + at_once]) for start in range(0, len(cards), at_once)]


def _hands(cards: Sequence[Card]) -> Flash:
    """Lay the cards out as hands: the dealer draws to 17, and each player to 12.

    The last hand takes whatever is left.
    """
    hands: Flash = [[]]
    for index, card in enumerate(cards):
        hand = hands[-1]
        stands = total_of([held.value for held in hand]).best >= (12 if hands[1:] else 17)
        if stands and len(hands) < _MOST_HANDS and index < len(cards) - 1:
            hands.append(hand := [])
        hand.append(card)
    return hands


def tray_to_read(decks: int, rng: Random) -> tuple[int, int]:
    """Return the right answer in half decks, and a number of discards that rounds to it."""
    halves = rng.randrange(1, 2 * decks)
    return halves, halves * len(DECK) // 2 + rng.randint(-6, 6)


def count_to_convert(decks: int, rng: Random) -> tuple[int, int]:
    """Return a running count, and the number of half decks still to be dealt."""
    halves = rng.randrange(1, 2 * decks)
    counts = range(max(-12, -2 * halves), min(20, 4 * halves) + 1)
    return rng.choice([count for count in counts if count]), halves
