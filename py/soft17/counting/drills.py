"""The questions of the counter's drills."""

from collections.abc import Sequence
from random import Random

from soft17.engine import Card, Rules, total_of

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


def deck_to_count(deck: Sequence[Card], rng: Random) -> tuple[list[Card], list[Card]]:
    """Return the cards to count and four held back, since a whole deck's count is known."""
    cards = rng.sample(deck, len(deck))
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


def tray_depths(rules: Rules) -> list[float]:
    """Return the depths that a counter tells apart, in decks: quarters with one or two decks."""
    parts = 4 if rules.decks <= 2 else 2
    return [n / parts for n in range(1, parts * rules.decks)]


def tray_to_read(rules: Rules, rng: Random) -> tuple[float, int]:
    """Return the right answer in decks, and a number of discards that rounds to it."""
    depths, size = tray_depths(rules), len(rules.deck)
    dealt, blur = rng.choice(depths), int(depths[0] * size / 4)
    return dealt, round(dealt * size) + rng.randint(-blur, blur)


def count_to_convert(rules: Rules, rng: Random) -> tuple[int, float]:
    """Return a running count, and the decks still to be dealt."""
    left = rng.choice(tray_depths(rules))
    counts = range(max(-12, int(-4 * left)), min(20, int(8 * left)) + 1)
    return rng.choice([count for count in counts if count]), left
