"""What index plays add to a round that begins at a known count and depth."""

from collections.abc import Iterable, Iterator
from math import exp, sqrt

from soft17.counting.indexes import IndexPlay
from soft17.counting.systems import System

_OTHER_BOX = 2.35
"""The cards of another box that are seen by a decision: its two, and half the time its draws."""


def play_gains(
    plays: Iterable[IndexPlay], system: System, decks: int, boxes: int, dealt: float, true: float
) -> Iterator[float]:
    """Yield each play's gain in bets. `true` is measured from a fresh shoe's, and without drift.

    A play is decided later than the bet, by a count that includes the round's own cards.
    """
    deck, balanced, fresh = sum(system.deck), system.balanced, system.fresh_true
    size, variance, drift = deck * decks, system.squares() / deck, system.per_deck / deck
    left = size - dealt
    surplus = true * left / deck
    running = system.initial(decks) + surplus + drift * dealt + system.step / 2
    for play in plays:
        often, slope, cards, moved = play.worth
        # Cards that are seen by then and may be anything: other boxes', and at insurance its own.
        others = _OTHER_BOX * (boxes - 1) if play.cell else 2 * boxes
        a_card = deck / (left - cards)
        then = (surplus + moved) * a_card + fresh
        count = then if balanced else running + moved + drift * (cards + others)
        # The count is spread evenly over a range, which those cards widen. The index may lie in it.
        scale = a_card**2 * (left - cards) / (left - cards - others) if balanced else 1
        loose = 12 * others * variance * scale
        width = sqrt(1 + loose)
        reached = min(1.0, max(0.0, 0.5 + (count - play.at) / width))
        made = 1 - reached if play.below else reached
        off_centre = width * (made - 1 if play.below else 1 - made) / 2
        then += off_centre * (1 if balanced else a_card * loose / (1 + loose))
        if made and dealt:
            # By Bayes's rule, a hand comes as much more often as it makes this count more likely.
            usual = variance * dealt * left / (size - 1)
            given = variance * dealt * (left - cards) / (size - cards - 1)
            off = surplus + moved * dealt / (size - cards)
            often *= sqrt(usual / given) * exp((surplus**2 / usual - off**2 / given) / 2)
        yield often * made * slope * (then - play.even)
