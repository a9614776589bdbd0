"""The chance of each running count at any depth, for any tags.

The count is a convolution over the groups of cards with equal tags. It is done here as a product
of their Fourier transforms, in which nearly all frequencies can be skipped.
"""

from collections import Counter
from math import ceil, cos, gcd, pi, prod, sin, sqrt

from soft17.counting.systems import System
from soft17.odds.search import Search

_REACH = 5.5
"""Counts beyond this many standard deviations are left out."""
_FADED = 16
"""A term whose amplitude is under e to the minus this is skipped."""
_NEGLIGIBLE = 1e-6


def tag_sums(system: System, decks: int, dealt: int) -> Search[dict[float, float]]:
    """Return the chance of each sum of the tags of the first `dealt` cards."""
    cards = _cards_by_tag(system, decks)
    # Every tag is the lowest plus a whole number of units.
    lowest, size = min(cards), sum(cards.values())
    unit = gcd(*(round(2 * (tag - lowest)) for tag in cards)) / 2
    groups = [(round((tag - lowest) / unit), number) for tag, number in cards.items()]
    share = dealt / size
    spread = share * (1 - share)
    middle = round(share * sum(units * number for units, number in groups))
    deviation = sqrt(spread * decks * system.squares()) / unit
    reach = ceil(_REACH * deviation) + max(groups)[0]
    period = 2 * reach + 1
    # Deal each card with the chance `share`. Summing over these turns keeps the deals that have
    # exactly `dealt` cards.
    turns = ceil(7 * sqrt(spread * size)) + 8
    sizes = [(_turn(n / turns), _turn(-n * dealt / turns)) for n in range(turns)]
    waves = {}
    for frequency in range(reach + 1):
        phases = [(share * _turn(frequency * units / period), number) for units, number in groups]
        together = sum(z * number for z, number in phases) / (share or 1)
        if spread * (size - abs(together)) < _FADED:
            waves[frequency] = sum(
                back * prod([(1 - share + z * turn) ** number for z, number in phases])
                for turn, back in sizes
                if spread * (size - (together * turn).real) < _FADED
            )
            yield
    circle, whole = [_turn(-n / period) for n in range(period)], waves.pop(0).real
    chances = {}
    for units in range(middle - reach, middle + reach + 1):
        ripple = sum([wave * circle[f * units % period] for f, wave in waves.items()]).real
        if (chance := (1 + 2 * ripple / whole) / period) > _NEGLIGIBLE:
            chances[lowest * dealt + unit * units] = chance
    total = sum(chances.values())
    return {tags: chance / total for tags, chance in chances.items()}


def _cards_by_tag(system: System, decks: int) -> Counter[float]:
    cards: Counter[float] = Counter()
    for tag, mean, number in zip(system.tags, system.mean_tags, system.deck, strict=True):
        # Where colour matters, half the cards are black, and the red half lies across the mean.
        cards[tag] += decks * number // 2
        cards[2 * mean - tag] += decks * number // 2
    return cards


def _turn(share: float) -> complex:
    return complex(cos(2 * pi * share), sin(2 * pi * share))
