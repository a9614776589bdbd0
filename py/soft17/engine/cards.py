"""Cards and their text forms."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from soft17.engine.reading.ranks import read_ranks
from soft17.engine.reading.text import ReadError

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
    """An ace has the value 1."""

    def __str__(self) -> str:
        return self.rank + self.suit


_VALUE_OF = {rank: min(number, TEN) for number, rank in enumerate(RANKS, 1)}
DECK = tuple(Card(rank, suit, _VALUE_OF[rank]) for suit in SUITS for rank in RANKS)
SPANISH_DECK = tuple(card for card in DECK if card.rank != "10")

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_LETTER_OF = dict(zip(DECK, _LETTERS, strict=True))
_CARD_OF = dict(zip(_LETTERS, DECK, strict=True))


def parse_cards(text: str, deck: Sequence[Card] = DECK) -> list[Card]:
    """Read cards such as `AS 10h, T♦` or `A7`. A missing suit becomes the one least used.

    In a deck without 10s, a 10 with no suit becomes the least used of J, Q and K.
    """
    named = read_ranks(text)
    copies = Counter(named)
    cards = []
    for place, (rank, given) in enumerate(named):
        turn = place % len(SUITS)
        if rank == "10" and len(deck) < len(DECK):
            if given:
                raise no_such_card(rank + given)
            rank = min(RANKS[TEN:], key=lambda court: sum([copies[court, s] for s in SUITS]))
        suit = given or min(SUITS[turn:] + SUITS[:turn], key=lambda suit: copies[rank, suit])
        copies[rank, suit] += not given
        cards.append(Card(rank, suit, _VALUE_OF[rank]))
    return cards


def no_such_card(card: str) -> ReadError:
    message = f"Spanish decks have no {card}: the 10s are out, and J, Q and K stay"
    return ReadError(message, "no_tens", card=card)


def parse_values(text: str) -> list[int]:
    """Read cards such as `A 10 K` as values."""
    return [_VALUE_OF[rank] for rank, _ in read_ranks(text)]


def value_name(value: int) -> str:
    return RANKS[value - 1]


def count_values(values: Iterable[int], besides: Counts = NO_CARDS) -> Counts:
    counts = list(besides)
    for value in values:
        counts[value - 1] += 1
    return tuple(counts)


def expand_counts(counts: Counts) -> list[int]:
    """Return one value for each card that is counted, from the aces up."""
    return [value for value in VALUES for _ in range(counts[value - 1])]


def pack_cards(cards: Iterable[Card]) -> str:
    """Write each card as one letter, for saves."""
    return "".join([_LETTER_OF[card] for card in cards])


def unpack_cards(text: str) -> list[Card]:
    try:
        return [_CARD_OF[letter] for letter in text]
    except KeyError as error:
        raise ValueError(f"unknown card {error.args[0]!r}: expected a letter") from None
