"""How cards are drawn against one up card: exactly, from frozen odds, or from an endless shoe.

A `shoe` is a packed integer (see `shoes`) that has already lost the up card.
"""

from collections.abc import Iterable, Sequence

from soft17.engine import Rules
from soft17.odds.cache import OddsCache
from soft17.odds.deals import blackjack_hole
from soft17.odds.solver.graph import graph_for
from soft17.odds.solver.shoes import ONE, unpack

_NOTHING = (0,) * len(ONE)
_ENDLESS = 1e15
"""So many cards that drawing a few changes no chance that a float can hold."""


class Draws:
    """Exact draws: each card that is dealt leaves the shoe."""

    taken: Sequence[int] = ONE
    """What drawing a card of each value subtracts from the shoe."""

    def __init__(self, cache: OddsCache, rules: Rules, up: int) -> None:
        self.cache = cache
        self.graph = graph_for(cache, rules)
        self.up = up
        self.hole = blackjack_hole(rules, up)
        """The hole card that would make a blackjack, or 0."""
        self.ruled_out = self.hole if rules.peek else 0
        """The hole card that the peek excludes, or 0."""

    def counts(self, shoe: int) -> Sequence[float]:
        """Return how many cards of each value are left, indexed by value."""
        return unpack(shoe)

    def without(self, shoe: int, values: Iterable[int]) -> int:
        return shoe - sum(map(self.taken.__getitem__, values))

    def blackjack(self, shoe: int) -> float:
        """Return the chance that the dealer has a blackjack."""
        if not self.hole:
            return 0.0
        counts = self.counts(shoe)
        return counts[self.hole] / (sum(counts) or 1)

    def past_peek(self, shoe: int) -> float:
        """Return the chance that the peek does not end the round."""
        return 1 - self.blackjack(shoe) if self.ruled_out else 1.0


class FrozenDraws(Draws):
    """The player's cards leave the shoe as it is: rough, and very quick.

    The error is nearly the same on shoes that are alike, so it cancels in their difference.
    """

    taken = _NOTHING


class EndlessDraws(FrozenDraws):
    """Every card, the dealer's too, comes with fixed chances. The `shoe` is ignored."""

    def __init__(self, cache: OddsCache, rules: Rules, up: int, chances: Sequence[float]) -> None:
        """`chances` run from the ace to the ten."""
        super().__init__(cache, rules, up)
        self._counts = (0.0, *(_ENDLESS * chance for chance in chances))

    def counts(self, shoe: int) -> Sequence[float]:
        return self._counts
