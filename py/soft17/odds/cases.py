"""The kinds of hand that a chart can tell apart within one cell, in the order of teaching."""

from soft17.engine.bonuses import LONGEST_BONUS, Suiting
from soft17.odds.charts import Cell, Chart, Proviso, Traits

USUAL_HAND = Traits()
FREE_TWO = Traits(free=True)
LONG_HANDS = tuple(Traits(cards) for cards in range(3, LONGEST_BONUS + 1))
TRIO_DRAWS = tuple(Traits(trio=suiting) for suiting in Suiting)
FREE_HANDS = (FREE_TWO, *(case._replace(free=True) for case in (*LONG_HANDS, *TRIO_DRAWS)))
CASES = (*LONG_HANDS, *TRIO_DRAWS, *FREE_HANDS)


def case_code(case: Traits) -> str:
    """Spell a case for saves, such as `4` or `2spades-free`."""
    return f"{case.cards}{case.trio or ''}{'-free' * case.free}"


def easier(case: Traits) -> Traits:
    """Return the case that just falls short of this one: a card fewer, or commoner suits."""
    if case.cards > USUAL_HAND.cards:
        return case._replace(cards=case.cards - 1)
    if case.trio:
        return case._replace(trio=(None, *Suiting)[list(Suiting).index(case.trio)])
    return USUAL_HAND


def turns(chart: Chart, cell: Cell, free: bool) -> tuple[Proviso, ...]:
    """Return each case in which a paid or a free hand's moves change, from the commonest."""
    if cell not in chart.provisos:
        return ()
    cases = (case._replace(free=free) for case in (*LONG_HANDS, *TRIO_DRAWS))
    return tuple(
        Proviso(case, moves)
        for case in cases
        if (moves := chart.moves(cell, case)) != chart.moves(cell, easier(case))
    )
