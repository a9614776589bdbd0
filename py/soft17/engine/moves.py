"""The player's moves, and which of them the rules allow."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum

from soft17.engine.cards import ACE, TEN
from soft17.engine.hands import Hand, Total, total_of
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


RESCUE_MOVES = (Move.STAND, Move.SURRENDER)
"""The choice on a doubled hand. No other hand has just these two."""


class IllegalMove(ValueError):
    """The table refused a bet or a move, and nothing has changed."""


Chooser = Callable[[Sequence[int], int, tuple[Move, ...]], Move]
"""Picks a move, given the hand's values, the up card's value and the legal moves."""
HandChooser = Callable[[Hand, int, tuple[Move, ...]], Move]
"""Picks another player's move. It sees the whole hand, with its suits and stakes."""


def by_values(choose: Chooser) -> HandChooser:
    return lambda hand, up, legal: choose(hand.values, up, legal)


def scripted(moves: Iterable[Move]) -> HandChooser:
    """Return a chooser that plays these moves in order, and then one that the round will refuse."""
    left = iter(moves)
    return lambda *_: next(left, Move.DECLINE)


def allowed_moves(
    rules: Rules, values: Sequence[int], hands: int = 1, *, up: int, doubled: bool = False
) -> tuple[Move, ...]:
    """Return the moves that the rules allow, whatever the balance. The box holds `hands` hands.

    A `doubled` hand has had its card, which comes last in `values`.
    """
    best = (doubled_total(rules, values) if doubled else total_of(values)).best
    if best >= 21 or 0 < rules.charlie <= len(values):
        return ()
    if doubled:
        return RESCUE_MOVES if rules.rescue else ()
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
    if (opening or rules.double_any_cards) and (rules.double_after_split or not was_split):
        totals = DOUBLE_TOTALS[rules.double_on]
        if totals is None or (sum(values) if rules.double_aces_low else best) in totals:
            moves.append(Move.DOUBLE)
    if can_split:
        moves.append(Move.SPLIT)
    if opening and not was_split and rules.surrenders_against(up):
        moves.append(Move.SURRENDER)
    return tuple(moves)


def doubled_total(rules: Rules, values: Sequence[int]) -> Total:
    """Return the total of a hand that doubled, and drew the last of these cards."""
    return total_of(values, len(values) - 1 if rules.double_aces_low else 0)


def is_free(rules: Rules, move: Move, values: Sequence[int]) -> bool:
    """Return whether the house puts up the stake for an allowed move on this hand."""
    if not rules.free_bets or len(values) != 2:
        return False
    if move is Move.DOUBLE:
        return ACE not in values and 9 <= sum(values) <= 11
    return move is Move.SPLIT and values[0] != TEN


def extra_stake(move: Move, bet: int) -> int:
    """Return the points that a move stakes. They leave the balance unless it `is_free`."""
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
