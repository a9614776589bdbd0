"""The chart that rivals play by.

It is written out, and not asked of the solver, so that no later release can change a rival's move.
"""

from collections.abc import Sequence

from soft17.engine import Move, total_of
from soft17.engine.moves import unpack_moves

# Each row has a move for the up cards from the ace to the ten. A capital D stands where a double
# is not legal, and any other move that is not legal becomes a hit.
_HARD = {
    9: "hhddddhhhh",
    10: "hddddddddh",
    11: "hddddddddd",
    12: "hhhssshhhh",
    13: "hssssshhhh",
    14: "hssssshhhh",
    15: "hssssshhhr",
    16: "rssssshhrr",
}
_SOFT = {
    13: "hhhhddhhhh",
    14: "hhhhddhhhh",
    15: "hhhdddhhhh",
    16: "hhhdddhhhh",
    17: "hhddddhhhh",
    18: "hsDDDDsshh",
}
_SPLITS = {
    1: range(1, 11),
    2: range(2, 8),
    3: range(2, 8),
    4: (5, 6),
    6: range(2, 7),
    7: range(2, 8),
    8: range(1, 11),
    9: (2, 3, 4, 5, 6, 8, 9),
}


def book_move(values: Sequence[int], up: int, legal: Sequence[Move]) -> Move:
    """Return the chart's move under the tournament's rules."""
    if Move.SPLIT in legal and up in _SPLITS.get(values[0], ()):
        return Move.SPLIT
    best, soft = total_of(values)
    row = (_SOFT if soft else _HARD).get(best)
    if row is None:
        return Move.STAND if best >= 17 else Move.HIT
    letter = row[up - 1]
    (move,) = unpack_moves(letter.lower())
    if move in legal:
        return move
    return Move.STAND if letter == "D" else Move.HIT
