"""The parts of a history line that the migrations share with `profile/entries.py`."""

from itertools import chain, product

VERSION_MARK = "v3"
"""The first part of a line that is in the current format."""
OPENING = VERSION_MARK + ";"

_SYMBOLS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-./:<>?@^_"
_PAIR_OF = dict(zip(_SYMBOLS, product(range(9), repeat=2), strict=True))
_SYMBOL_OF = {pair: symbol for symbol, pair in _PAIR_OF.items()}


def round_number(line: str) -> int:
    """Return the number of a line's round without parsing the rest, or 0 if it is damaged."""
    number = line[len(OPENING) : len(OPENING) + 17].partition(";")[0]
    return int(number) if line.startswith(OPENING) and number.isascii() and number.isdigit() else 0


def pack_counts(counts: tuple[int, ...]) -> str:
    """Write counts from 0 to 8 as text, two to a character."""
    return "".join([_SYMBOL_OF[pair] for pair in zip(counts[::2], counts[1::2], strict=True)])


def unpack_counts(text: str) -> tuple[int, ...]:
    try:
        return tuple(chain.from_iterable([_PAIR_OF[symbol] for symbol in text]))
    except KeyError as error:
        raise ValueError(f"{error.args[0]!r} is not a pair of counts") from None
