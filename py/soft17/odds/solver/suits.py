"""Suits, which count only where two cards of one suit can draw to 6-7-8 or 7-7-7.

That third card ends the hand. So the graph takes every trio to be mixed, and a hit on such two
cards gains the rest of the bonus times the chance of the one card that makes it.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from soft17.engine import DECK, Position, Rules
from soft17.engine.bonuses import Suiting, suiting_of
from soft17.engine.cards import SUITS
from soft17.odds.solver.draws import Draws
from soft17.odds.solver.graph import HandState

SuitCounts = Mapping[tuple[int, str], float]
"""How many cards are unseen, by value and suit."""


class SuitedDraw(NamedTuple):
    suiting: Suiting
    share: float
    """Of the unseen cards that make the trio, those that have the hand's suit."""


MIXED_DRAW = SuitedDraw(Suiting.MIXED, 0.0)
_ALWAYS_MIXED = ((1.0, MIXED_DRAW),)


class KnownSuits(NamedTuple):
    held: tuple[str, ...]
    """The suits of the hand's cards."""
    unseen: SuitCounts

    def draw(self, hand: HandState) -> SuitedDraw:
        """Return what the hand that is held can draw to."""
        if not hand.trio_card or len(set(self.held)) > 1:
            return MIXED_DRAW
        return _suited(self.held[0], [self.unseen[hand.trio_card, s] for s in SUITS])


def known_suits(
    rules: Rules, held: Iterable[str], gone: Iterable[tuple[int, str]]
) -> KnownSuits | None:
    """`gone` has the value and suit of each card shown. Without a suit, it is a quarter of each."""
    if not rules.bonuses:
        return None
    unseen = {(card.value, card.suit): float(rules.decks) for card in DECK}
    for value, known in gone:
        for suit in known or SUITS:
            unseen[value, suit] -= 1 / len(known or SUITS)
    return KnownSuits(tuple(held), unseen)


def suits_at(position: Position, held: Iterable[str] | None = None) -> KnownSuits | None:
    """Return the suits of the active hand, or those given, with those of the unseen cards."""
    if not position.rules.bonuses:
        return None
    held = [card.suit for card in position.hand.cards] if held is None else held
    return known_suits(position.rules, held, [(c.value, c.suit) for c in position.shown])


def suited_draws(
    hand: HandState, cards: Sequence[int], draws: Draws, shoe: int, known: KnownSuits | None = None
) -> Sequence[tuple[float, SuitedDraw]]:
    """Return each way for the suits to fall as a second card is dealt, with its chance.

    `shoe` has lost both cards. The first has one of the suits `known.held`.
    Where suits are not known, the shoe held equally many of each.
    """
    if not hand.trio_card:
        return _ALWAYS_MIXED
    (first, second), counts = cards, draws.counts(shoe)
    found, suits = [], known.held if known else SUITS
    for suit in suits:
        left = {}
        for value in (second, hand.trio_card):
            even = (counts[value] + cards.count(value)) / len(SUITS)
            left[value] = [
                max(0.0, known.unseen[value, s] if known else even - (value == first and s == suit))
                for s in SUITS
            ]
        at = SUITS.index(suit)
        chance = left[second][at] / (sum(left[second]) or 1) / len(suits)
        left[second][at] = max(0.0, left[second][at] - 1)
        found.append((chance, _suited(suit, left[hand.trio_card])))
    merged = {MIXED_DRAW: 1 - sum(chance for chance, _ in found)}
    for chance, draw in found:
        merged[draw] = merged.get(draw, 0.0) + chance
    return [(chance, draw) for draw, chance in merged.items()]


def _suited(suit: str, by_suit: Sequence[float]) -> SuitedDraw:
    share = max(0.0, by_suit[SUITS.index(suit)]) / (sum(by_suit) or 1)
    return SuitedDraw(suiting_of([suit]), share)
