"""Cards and their text forms."""

from collections.abc import Iterable
from typing import NamedTuple

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("S", "H", "D", "C")
ACE = 1
TEN = 10
VALUES = range(ACE, TEN + 1)

Counts = tuple[int, ...]
"""How many cards there are of each value: aces at index 0, ten-valued cards at index 9."""

NO_CARDS: Counts = (0,) * 10


class Card(NamedTuple):
    rank: str
    suit: str
    value: int
    """1 for an ace."""

    def __str__(self) -> str:
        return self.rank + self.suit


class CardError(ValueError):
    """Cards that make no sense. `card` is the text at fault, and `limit` the copies in the shoe."""

    def __init__(self, message: str, card: str, limit: int | None = None) -> None:
        super().__init__(message)
        self.card = card
        self.limit = limit


_VALUE_OF = {rank: min(number, TEN) for number, rank in enumerate(RANKS, 1)}
DECK = tuple(Card(rank, suit, _VALUE_OF[rank]) for suit in SUITS for rank in RANKS)

_CARD_NAMED = {str(card): card for card in DECK}
# Phones add a variation selector after a suit symbol.
_SPELLINGS = str.maketrans(
    {"♠": "S", "♥": "H", "♦": "D", "♣": "C", "T": "10", "\ufe0e": "", "\ufe0f": ""}
)
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_LETTER_OF = dict(zip(DECK, _LETTERS, strict=True))
_CARD_OF = dict(zip(_LETTERS, DECK, strict=True))


def parse_cards(text: str) -> list[Card]:
    """Read cards such as `AS 10h, T♦`."""
    cards = []
    for word in _words(text):
        card = _CARD_NAMED.get(_normal(word))
        if card is None:
            raise _unknown(word, "a rank and a suit, such as AS or 10h")
        cards.append(card)
    return cards


def parse_values(text: str) -> list[int]:
    """Read ranks such as `A 10 K` as values. Suits are allowed and ignored."""
    values = []
    for word in _words(text):
        name = _normal(word)
        value = _CARD_NAMED[name].value if name in _CARD_NAMED else _VALUE_OF.get(name)
        if value is None:
            raise _unknown(word, "a rank, such as A, 7 or 10")
        values.append(value)
    return values


def value_name(value: int) -> str:
    return RANKS[value - 1]


def count_values(values: Iterable[int]) -> Counts:
    counts = [0] * 10
    for value in values:
        counts[value - 1] += 1
    return tuple(counts)


def expand_counts(counts: Counts) -> list[int]:
    return [value for value in VALUES for _ in range(counts[value - 1])]


def pack_cards(cards: Iterable[Card]) -> str:
    """One letter a card, for saves."""
    return "".join([_LETTER_OF[card] for card in cards])


def unpack_cards(text: str) -> list[Card]:
    try:
        return [_CARD_OF[letter] for letter in text]
    except KeyError as error:
        raise _unknown(error.args[0], "a letter") from None


def _words(text: str) -> list[str]:
    if not isinstance(text, str):
        raise ValueError(f"cards must be text such as 'AS 10h', not {type(text).__name__}")
    return text.replace(",", " ").split()


def _normal(word: str) -> str:
    return word.upper().translate(_SPELLINGS)


def _unknown(word: str, expected: str) -> CardError:
    shown = word if len(word) <= 20 else word[:20] + "…"
    return CardError(f"unknown card {shown!r}: expected {expected}", shown)
