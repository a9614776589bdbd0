"""The chances of what is dealt before any move is made."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from soft17.engine import ACE, DECK, TEN, VALUES, Move, Rules, allowed_moves
from soft17.engine.cards import count_values

TwoCards = tuple[int, int]

TWO_CARDS: list[TwoCards] = [(low, high) for low in VALUES for high in VALUES[low - 1 :]]
ONE_DECK = count_values(card.value for card in DECK)


def chance_of(counts: Sequence[float], values: Sequence[int]) -> float:
    """Return the chance of drawing these values in this order. `counts` run from the ace."""
    chance, size = 1.0, sum(counts)
    for drawn, value in enumerate(values):
        chance *= (counts[value - 1] - values[:drawn].count(value)) / (size - drawn)
    return chance


def opening_hands(rules: Rules, counts: Sequence[float]) -> Iterator[tuple[TwoCards, float]]:
    """Yield each first two cards that can be dealt, with their chance.

    The lower card comes first and stands for both orders, unless only one is a blackjack.
    """
    size = sum(counts)
    order_counts = rules.is_blackjack((ACE, TEN)) != rules.is_blackjack((TEN, ACE))
    for low, high in TWO_CARDS:
        chance = counts[low - 1] * (counts[high - 1] - (low == high)) / (size * (size - 1))
        if not chance:
            continue
        if low == high:
            yield (low, high), chance
        elif order_counts and (low, high) == (ACE, TEN):
            yield (low, high), chance
            yield (high, low), chance
        else:
            yield (low, high), 2 * chance


@lru_cache(40)
def opening_moves(rules: Rules, up: int) -> dict[TwoCards, tuple[Move, ...]]:
    """Return the moves that are allowed on each of `opening_hands`."""
    hands = opening_hands(rules, ONE_DECK)
    return {cards: allowed_moves(rules, cards, up=up) for cards, _ in hands}


def blackjack_chance(rules: Rules, counts: Sequence[float] | None = None) -> float:
    """Return the chance that the player is dealt a blackjack, by default from a full shoe."""
    hands = (hand for hand in ((ACE, TEN), (TEN, ACE)) if rules.is_blackjack(hand))
    return sum(chance_of(counts or rules.full_shoe, hand) for hand in hands)


def blackjack_hole(rules: Rules, up: int) -> int:
    """Return the hole card that would give the dealer a blackjack, or 0 where none does."""
    hole = {ACE: TEN, TEN: ACE}.get(up, 0)
    return hole if rules.is_dealer_blackjack(up, hole) else 0


def less(counts: Sequence[int], values: Sequence[int]) -> tuple[int, ...]:
    """Return the counts without these cards."""
    return tuple(count - values.count(value) for value, count in zip(VALUES, counts, strict=True))
