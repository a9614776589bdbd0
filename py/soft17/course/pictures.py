"""The solver's figures behind each lesson's picture."""

from random import Random
from typing import NamedTuple

from soft17.engine import ACE, TEN, Move, Rules
from soft17.engine.bonuses import Suiting
from soft17.odds.advice import advise
from soft17.odds.asks import Ask, position_with
from soft17.odds.cache import OddsCache
from soft17.odds.cases import FREE_TWO, USUAL_HAND
from soft17.odds.charts import UP_CARDS, Cell, Kind, Traits
from soft17.odds.deals import blackjack_chance, chance_of, less
from soft17.odds.fresh import cell_values
from soft17.odds.hands import dealer_odds
from soft17.odds.search import Search


class Subject(NamedTuple):
    """The hand on which a lesson's picture compares its move with the alternatives."""

    kind: Kind
    row: int
    move: Move
    rivals: tuple[Move, ...] = (Move.HIT, Move.STAND)
    case: Traits = USUAL_HAND
    cards: tuple[int, ...] = ()
    """The values of a hand that is such a case."""


SUBJECTS = {
    "doubles": Subject(Kind.HARD, 10, Move.DOUBLE),
    "soft": Subject(Kind.SOFT, 18, Move.STAND, (Move.HIT,)),
    "soft_doubles": Subject(Kind.SOFT, 17, Move.DOUBLE),
    "aces_eights": Subject(Kind.PAIR, 8, Move.SPLIT),
    "pairs": Subject(Kind.PAIR, 9, Move.SPLIT),
    "surrender": Subject(Kind.HARD, 16, Move.SURRENDER),
    "long_doubles": Subject(Kind.HARD, 11, Move.HIT, (Move.DOUBLE,), Traits(4), (2, 3, 2, 4)),
    "long_hard": Subject(Kind.HARD, 15, Move.HIT, (Move.STAND,), Traits(4), (2, 3, 4, 6)),
    "long_soft": Subject(Kind.SOFT, 18, Move.HIT, (Move.STAND,), Traits(4), (2, 3, ACE, 2)),
    "suits": Subject(Kind.HARD, 14, Move.HIT, (Move.STAND,), Traits(trio=Suiting.SPADES), (6, 8)),
    "free": Subject(Kind.HARD, 17, Move.HIT, (Move.STAND,), FREE_TWO, (9, 8)),
    "rescue": Subject(Kind.RESCUE, 16, Move.SURRENDER, (Move.STAND,)),
}


def figures(cache: OddsCache, lesson: str, rules: Rules) -> Search[dict[int, float]]:
    """Return, by up card, what the lesson's move gains in bets.

    A lesson with no `Subject` gets the dealer's chance of a bust.
    """
    found = {}
    for up in UP_CARDS:
        if not (subject := SUBJECTS.get(lesson)):
            found[up] = (yield from dealer_odds(cache, rules, up, peeked=True)).bust
            continue
        cell, moves = Cell(subject.kind, subject.row, up), (subject.move, *subject.rivals)
        ask = Ask.of(cell, subject.case)
        if subject.move not in ask.legal(rules):
            continue
        if subject.cards:
            position = position_with(subject.cards, ask, rules, Random(0))
            values = (yield from advise(cache, position._replace(legal=moves))).values
        else:
            values = yield from cell_values(cache, rules, cell, moves)
        found[up] = values[subject.move] - max(values[rival] for rival in subject.rivals)
    return found


def ten_under_ace(rules: Rules) -> float:
    """Return the chance that insurance pays."""
    return chance_of(less(rules.full_shoe, (ACE,)), (TEN,))


def six_to_five_cost(rules: Rules) -> float:
    """Return what paying 6 to 5 adds to the house edge, compared with 3 to 2."""
    shoe = less(rules.full_shoe, (ACE, TEN))
    return blackjack_chance(rules) * (1 - 2 * chance_of(shoe, (ACE, TEN))) * (3 / 2 - 6 / 5)
