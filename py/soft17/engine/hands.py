"""Hands and their totals."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from soft17.engine.bonuses import Suiting, suiting_of
from soft17.engine.cards import ACE, Card

if TYPE_CHECKING:
    from soft17.engine.rules import Rules


class Total(NamedTuple):
    best: int
    soft: bool
    """An ace counts 11."""

    def text(self, *, finished: bool = False) -> str:
        """Return `7 / 17` while a soft hand can still take a card, and otherwise `17`."""
        if self.soft and not finished and self.best < 21:
            return f"{self.best - 10} / {self.best}"
        return str(self.best)


def total_of(values: Sequence[int], low: int = 0) -> Total:
    """An ace among the first `low` cards counts 1."""
    hard = sum(values)
    if hard <= 11 and ACE in (values[low:] if low else values):
        return Total(hard + 10, True)
    return Total(hard, False)


class Hand(NamedTuple):
    """One hand of a box, with its cards in the order received."""

    cards: tuple[Card, ...]
    stake: int
    """The points that its owner put up."""
    free: int = 0
    """The points that the house put up for it."""
    from_split: bool = False
    doubled: bool = False
    surrendered: bool = False
    """With `doubled`, the hand was rescued."""
    on_house: bool = False
    """It is a free hand: a free split made it, so the house put up its first stake."""
    low: int = 0
    """An ace among this many of its first cards counts 1, because the hand doubled on it."""

    @property
    def values(self) -> list[int]:
        return [card.value for card in self.cards]

    @property
    def total(self) -> Total:
        return total_of(self.values, self.low)

    @property
    def suiting(self) -> Suiting:
        return suiting_of([card.suit for card in self.cards])

    def is_blackjack(self, rules: "Rules") -> bool:
        return not self.from_split and rules.is_blackjack(self.values)

    def take(self, card: Card) -> "Hand":
        return Hand((*self.cards, card), *self[1:])
