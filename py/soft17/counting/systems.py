"""Card counting systems: their tags, their counts, and how well those track the shoe."""

from collections.abc import Sequence
from math import sqrt
from operator import mul
from typing import NamedTuple

from soft17.engine import DECK, Card, Position, Seen
from soft17.odds.deals import ONE_DECK

_WHOLE_DECK = Seen.of(DECK)
_RED_SEVENS = [card for card in DECK if card.value == 7 and card.suit in "HD"]
_SEVEN = 6
"""The seven's index in `Counts`."""


class System(NamedTuple):
    id: str
    tags: tuple[float, ...]
    """What each value adds to the count, in the order of `Counts`: ace first, ten last."""
    red_seven: int = 0
    """What a red seven adds beyond its value's tag."""
    pivot: int = 0
    """The count on which a whole shoe ends. It means the same edge at any depth."""

    def tag(self, card: Card) -> float:
        return self.tags[card.value - 1] + self.red_seven * (card in _RED_SEVENS)

    @property
    def mean_tags(self) -> tuple[float, ...]:
        """The tag of each card value, averaged over red and black."""
        return tuple(tag + (i == _SEVEN) * self.red_seven / 2 for i, tag in enumerate(self.tags))

    @property
    def step(self) -> float:
        """The smallest difference between two running counts."""
        return 0.5 if any(tag % 1 for tag in self.tags) else 1

    @property
    def per_deck(self) -> int:
        """The sum of the tags over one deck."""
        return round(self._sum(_WHOLE_DECK))

    @property
    def balanced(self) -> bool:
        """Whether a whole shoe counts to 0. Only such a system uses a true count in play."""
        return self.per_deck == 0

    def initial(self, decks: int) -> int:
        """Return the running count after a shuffle."""
        return self.pivot - self.per_deck * decks

    def running(self, seen: Seen, decks: int) -> float:
        return self.initial(decks) + self._sum(seen)

    def true(self, seen: Seen, decks: int) -> float:
        """Return the unrounded true count, after taking out an unbalanced system's drift."""
        # Divide only once, so that rounding cannot put a count just under an index that it equals.
        left = decks * len(DECK) - len(seen)
        drift = self.per_deck * len(seen)
        return (len(DECK) * self._sum(seen) - drift) / left if left else 0.0

    def count_at(self, position: Position) -> float:
        """Return the count for index plays: the true count, or the running count if unbalanced."""
        count = self.true if self.balanced else self.running
        return count(position.shown, position.rules.decks)

    def squares(self, counts: Sequence[float] = ONE_DECK) -> float:
        """Return the sum of the squared deviations of these cards' tags from their mean."""
        tags = self.mean_tags
        squares = sum(count * tag**2 for count, tag in zip(counts, tags, strict=True))
        colours = counts[_SEVEN] * self.red_seven**2 / 4
        return float(squares + colours - sum(map(mul, counts, tags)) ** 2 / sum(counts))

    def slope(self, effects: Sequence[float], counts: Sequence[float] = ONE_DECK) -> float:
        """Return how much one point of true count changes a figure with these effects of removal.

        A count cannot tell cards with equal tags apart, so this regresses the effects on the tags.
        """
        tags = self.mean_tags
        mean = sum(map(mul, counts, tags)) / sum(counts)
        products = (
            n * (tag - mean) * effect for n, tag, effect in zip(counts, tags, effects, strict=True)
        )
        return float(sum(products) / self.squares(counts))

    def correlation(self, effects: Sequence[float]) -> float:
        """Return the correlation of the tags with `effects`.

        With a whole round's effects, this is the betting correlation.
        """
        squares = sum(count * effect**2 for count, effect in zip(ONE_DECK, effects, strict=True))
        return self.slope(effects) * sqrt(self.squares() / squares)

    def _sum(self, seen: Seen) -> float:
        red = sum(map(seen.count, _RED_SEVENS)) if self.red_seven else 0
        return float(sum(map(mul, self.tags, seen.values)) + self.red_seven * red)


HI_LO = System("hi_lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1))
KO = System("ko", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1), pivot=4)
SYSTEMS = {
    system.id: system
    for system in (
        HI_LO,
        KO,
        System("red_seven", HI_LO.tags, red_seven=1),
        System("hi_opt_1", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
        System("hi_opt_2", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
        System("omega_2", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
        System("zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
        System("wong_halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
    )
}
