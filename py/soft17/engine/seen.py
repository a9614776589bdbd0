"""The cards that have been shown since the shuffle."""

from collections.abc import Iterable, Iterator

from soft17.engine.cards import DECK, RANKS, TEN, Card, Counts

_PLACE = {card: place for place, card in enumerate(DECK)}


class Seen:
    """A frozen count of cards by rank and suit. Their order is not kept."""

    __slots__ = ("copies", "values")

    def __init__(self, copies: Iterable[int]) -> None:
        self.copies = tuple(copies)
        """How many there are of each card, in the order of `DECK`."""
        by_rank = [sum(self.copies[rank :: len(RANKS)]) for rank in range(len(RANKS))]
        self.values: Counts = (*by_rank[: TEN - 1], sum(by_rank[TEN - 1 :]))
        """How many there are of each value, which is all that the solver needs."""

    @staticmethod
    def of(cards: Iterable[Card]) -> "Seen":
        return NONE_SEEN.plus(cards)

    def plus(self, cards: Iterable[Card]) -> "Seen":
        copies = list(self.copies)
        for card in cards:
            copies[_PLACE[card]] += 1
        return Seen(copies)

    def count(self, card: Card) -> int:
        return self.copies[_PLACE[card]]

    def __iter__(self) -> Iterator[Card]:
        return (card for card, copies in zip(DECK, self.copies, strict=True) for _ in range(copies))

    def __len__(self) -> int:
        return sum(self.values)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Seen) and self.copies == other.copies

    def __hash__(self) -> int:
        return hash(self.copies)

    def __repr__(self) -> str:
        return f"Seen({self.copies})"


NONE_SEEN = Seen([0] * len(DECK))
