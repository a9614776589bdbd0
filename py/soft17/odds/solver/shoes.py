"""A shoe as one integer with a byte for each card value, so that drawing a card is a subtraction.

Byte 0 is always 0, so the bytes can be indexed by card value.
"""

from collections.abc import Iterable

from soft17.engine import VALUES, Counts

ONE = (0, *(1 << 8 * value for value in VALUES))
"""One card of each value."""


def pack(counts: Counts) -> int:
    return int.from_bytes(bytes(counts), "little") << 8


def unpack(shoe: int) -> bytes:
    """Return the counts, indexed by value."""
    return shoe.to_bytes(11, "little")


def without(shoe: int, values: Iterable[int]) -> int:
    return shoe - sum(ONE[value] for value in values)


def pips(shoe: int) -> int:
    """Return the sum of the cards' values, with an ace as 1."""
    counts = unpack(shoe)
    return sum(value * counts[value] for value in VALUES)


SPARE_DECK = pack((4,) * 9 + (16,))
"""Stands in for the shuffled discards when the shoe runs out."""
