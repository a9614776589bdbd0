"""The player's moves, and which of them the rules allow."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum

from soft17.engine.cards import ACE
from soft17.engine.hands import total_of
from soft17.engine.rules import DOUBLE_TOTALS, Rules
from soft17.engine.wagers.insurance import INSURANCE


class Move(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


class IllegalMove(ValueError):
    """The table refused a bet or a move, and nothing has changed."""


Chooser = Callable[[Sequence[int], int, tuple[Move, ...]], Move]
"""Picks another player's move, given the hand's values, the up card's value and the legal moves."""


def scripted(moves: Iterable[Move]) -> Chooser:
    """Return a chooser that plays these moves in order, and then one that the round will refuse."""
    left = iter(moves)
    return lambda *_: next(left, Move.DECLINE)


def allowed_moves(
    rules: Rules, values: Sequence[int], hands: int = 1, *, up: int
) -> tuple[Move, ...]:
    """Return the moves that the rules allow, whatever the balance. The box holds `hands` hands."""
    best = total_of(values).best
    if best >= 21:
        return ()
    opening, was_split = len(values) == 2, hands > 1
    split_ace = was_split and values[0] == ACE
    can_split = (
        opening
        and values[0] == values[1]
        and hands < rules.max_hands
        and (rules.resplit_aces or not split_ace)
    )
    if split_ace and not rules.hit_split_aces:
        return (Move.STAND, Move.SPLIT) if can_split else ()

    moves = [Move.HIT]
    if best >= rules.stand_from:
        moves.append(Move.STAND)
    if opening and (rules.double_after_split or not was_split):
        totals = DOUBLE_TOTALS[rules.double_on]
        if totals is None or best in totals:
            moves.append(Move.DOUBLE)
    if can_split:
        moves.append(Move.SPLIT)
    if opening and not was_split and rules.surrenders_against(up):
        moves.append(Move.SURRENDER)
    return tuple(moves)


def extra_stake(move: Move, bet: int) -> int:
    """Return the points that a move takes from the balance."""
    if move in (Move.DOUBLE, Move.SPLIT):
        return bet
    return INSURANCE.price(bet) if move is Move.INSURE else 0


_LETTER_OF = dict(zip(Move, "hsdprin", strict=True))
_MOVE_OF = {letter: move for move, letter in _LETTER_OF.items()}


def pack_moves(moves: Iterable[Move]) -> str:
    """Write each move as one letter, for saves and links."""
    return "".join([_LETTER_OF[move] for move in moves])


def unpack_moves(text: str) -> list[Move]:
    try:
        return [_MOVE_OF[letter] for letter in text]
    except KeyError as error:
        raise ValueError(f"unknown move {error.args[0]!r}") from None
