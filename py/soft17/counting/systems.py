"""Card counting systems: their tags, their counts, and how well those track the shoe."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from operator import mul
from typing import NamedTuple

from soft17.engine import DECK, Card, Counts, Position, Rules, Seen
from soft17.odds.deals import ONE_DECK

OWN = "own"
"""The id of a system with the player's own tags."""

_RED_SEVENS = [card for card in DECK if card.value == 7 and card.suit in "HD"]
_SEVEN = 6
"""The seven's index in `Counts`."""
_remembered = lru_cache(32)
"""A forecast asks for these figures thousands of times."""


class System(NamedTuple):
    id: str
    tags: tuple[float, ...]
    """What each value adds to the count, in the order of `Counts`: ace first, ten last."""
    red_seven: int = 0
    """What a red seven adds beyond its value's tag."""
    ends_on: int = 0
    """The count on which a whole shoe ends, unless there is a `start`."""
    start: float | None = None
    """A chosen count after a shuffle. A true count leaves it out."""
    deck: Counts = ONE_DECK
    """The cards of each value in one deck."""

    def on(self, rules: Rules) -> "System":
        """Return this system as it counts the decks of these rules."""
        return self._replace(deck=tuple(cards // rules.decks for cards in rules.full_shoe))

    def tag(self, card: Card) -> float:
        return self.tags[card.value - 1] + self.red_seven * (card in _RED_SEVENS)

    @property
    @_remembered
    def mean_tags(self) -> tuple[float, ...]:
        """The tag of each card value, averaged over red and black."""
        return tuple(tag + (i == _SEVEN) * self.red_seven / 2 for i, tag in enumerate(self.tags))

    @property
    def step(self) -> float:
        """The smallest difference between two running counts."""
        return 0.5 if any(tag % 1 for tag in self.tags) else 1

    @property
    @_remembered
    def per_deck(self) -> int:
        """The sum of the tags over one deck."""
        return round(sum(map(mul, self.mean_tags, self.deck)))

    @property
    @_remembered
    def balanced(self) -> bool:
        """Whether a whole deck, ordinary or this one, counts to 0. Then a true count is used."""
        return not (self.per_deck and sum(map(mul, self.mean_tags, ONE_DECK)))

    @property
    def fresh_true(self) -> int:
        """The true count after a shuffle. It is 0, unless the decks lack cards that are counted."""
        return -self.per_deck * self.balanced

    def initial(self, decks: int) -> float:
        """Return the running count after a shuffle."""
        return self.ends_on - self.per_deck * decks if self.start is None else self.start

    def pivot(self, decks: int) -> float:
        """Return the count on which a whole shoe ends. It means the same edge at any depth."""
        return self.initial(decks) + self.per_deck * decks

    def running(self, seen: Seen, decks: int) -> float:
        return self.initial(decks) + self._sum(seen)

    def true(self, seen: Seen, decks: int) -> float:
        """Return the unrounded true count, after taking out an unbalanced system's drift."""
        # Divide only once, so that rounding cannot put a count just under an index that it equals.
        size = sum(self.deck)
        left = decks * size - len(seen)
        surplus = size * self._sum(seen) - self.per_deck * len(seen)
        return (surplus + self.fresh_true * left) / left if left else self.fresh_true

    def count_after(self, seen: Seen, decks: int) -> float:
        """Return what bets and plays go by: the true count, or the running count if unbalanced."""
        return self.true(seen, decks) if self.balanced else self.running(seen, decks)

    def count_at(self, position: Position) -> float:
        return self.count_after(position.shown, position.rules.decks)

    def squares(self, counts: Sequence[float] = ()) -> float:
        """Return the sum of the squared deviations of these cards' tags from their mean.

        The cards are one deck by default.
        """
        tags, counts = self.mean_tags, counts or self.deck
        squares = sum(count * tag**2 for count, tag in zip(counts, tags, strict=True))
        colours = counts[_SEVEN] * self.red_seven**2 / 4
        return float(squares + colours - sum(map(mul, counts, tags)) ** 2 / sum(counts))

    def slope(self, effects: Sequence[float], counts: Sequence[float] = ()) -> float:
        """Return how much one point of true count changes a figure with these effects of removal.

        A count cannot tell cards with equal tags apart, so this regresses the effects on the tags.
        """
        tags, counts = self.mean_tags, counts or self.deck
        mean = sum(map(mul, counts, tags)) / sum(counts)
        products = (
            n * (tag - mean) * effect for n, tag, effect in zip(counts, tags, effects, strict=True)
        )
        return float(sum(products) / self.squares(counts))

    def correlation(self, effects: Sequence[float]) -> float:
        """Return the correlation of the tags with `effects`.

        With a whole round's effects, this is the betting correlation.
        """
        squares = sum(count * effect**2 for count, effect in zip(self.deck, effects, strict=True))
        return self.slope(effects) * sqrt(self.squares() / squares)

    def _sum(self, seen: Seen) -> float:
        red = sum(map(seen.count, _RED_SEVENS)) if self.red_seven else 0
        return float(sum(map(mul, self.tags, seen.values)) + self.red_seven * red)


HI_LO = System("hi_lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1))
KO = System("ko", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1), ends_on=4)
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
