"""The 21s that pay more than even money where a table has bonuses."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

TRIOS = ((6, 7, 8), (7, 7, 7))


class Suiting(StrEnum):
    """How the suits of some cards match, from the commonest way to the rarest."""

    MIXED = "mixed"
    SUITED = "suited"
    SPADES = "spades"


class Bonus(StrEnum):
    FIVE_CARDS = "five_cards"
    SIX_CARDS = "six_cards"
    SEVEN_CARDS = "seven_cards"
    """Seven or more."""
    MIXED_678 = "mixed_678"
    SUITED_678 = "suited_678"
    SPADES_678 = "spades_678"
    MIXED_777 = "mixed_777"
    SUITED_777 = "suited_777"
    SPADES_777 = "spades_777"


BONUS_PAYS = dict(zip(Bonus, [(3, 2), (2, 1), (3, 1)] * 3, strict=True))
"""Each three bonuses in a row climb the same three steps."""
_BY_CARDS = {5: Bonus.FIVE_CARDS, 6: Bonus.SIX_CARDS, 7: Bonus.SEVEN_CARDS}
LONGEST_BONUS = max(_BY_CARDS)
"""More cards than this pay no more."""


def suiting_of(suits: Iterable[str]) -> Suiting:
    first, *others = set(suits)
    return Suiting.MIXED if others else Suiting.SPADES if first == "S" else Suiting.SUITED


def bonus_of(values: Sequence[int], suiting: Suiting = Suiting.MIXED) -> Bonus | None:
    """Return the bonus that these cards make if they total 21. `payoff` says if it is paid."""
    if (trio := tuple(sorted(values))) in TRIOS:
        return Bonus(f"{suiting}_{''.join(map(str, trio))}")
    return _BY_CARDS.get(min(len(values), LONGEST_BONUS))


def trio_card(values: Sequence[int]) -> int:
    """Return the value that would make two cards into 6-7-8 or 7-7-7, or 0 if none would."""
    wanted = 21 - sum(values)
    return wanted if len(values) == 2 and tuple(sorted((*values, wanted))) in TRIOS else 0
