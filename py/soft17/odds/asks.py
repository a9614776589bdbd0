"""A decision of the chart, and cards that make it. Drills and lessons deal their hands here."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple

from soft17.engine import (
    ACE,
    NONE_SEEN,
    TEN,
    VALUES,
    Card,
    Hand,
    Move,
    Position,
    Rules,
    allowed_moves,
    total_of,
)
from soft17.engine.bonuses import Suiting, trio_card
from soft17.engine.cards import SUITS
from soft17.engine.moves import RESCUE_MOVES, doubled_total, is_free
from soft17.odds.cases import USUAL_HAND
from soft17.odds.charts import (
    Cell,
    Chart,
    Kind,
    Traits,
    cell_hands,
    hand_cell,
    rescue_cell,
    rescue_hand,
)

BET = 100
"""Nothing is staked, but a cost reads best against a round figure."""


class When(StrEnum):
    DEALT = "dealt"
    DRAWN = "drawn"
    """On three cards or more, where a split and a surrender are past."""
    INSURING = "insuring"


class Ask(NamedTuple):
    """A decision to be asked, before any cards are chosen for it."""

    cell: Cell
    when: When = When.DEALT
    case: Traits = USUAL_HAND
    """What else the hand must be, where one of the chart's provisos is asked."""

    @classmethod
    def of(cls, cell: Cell, case: Traits) -> "Ask":
        return cls(cell, When.DRAWN if case.cards > USUAL_HAND.cards else When.DEALT, case)

    @property
    def traits(self) -> Traits:
        drawn = self.when is When.DRAWN
        return self.case._replace(cards=max(self.case.cards, USUAL_HAND.cards + drawn))

    def legal(self, rules: Rules) -> tuple[Move, ...]:
        if self.when is When.INSURING:
            return Move.INSURE, Move.DECLINE
        if self.cell.kind is Kind.RESCUE:
            return RESCUE_MOVES if rules.rescue else ()
        # The higher card goes first, so that a soft hand is not taken for a split ace.
        cards = cell_hands(self.cell)[0][::-1]
        moves = allowed_moves(rules, cards, 1 + self.case.free, up=self.cell.up)
        if self.when is When.DRAWN:
            late = (Move.HIT, Move.STAND, *[Move.DOUBLE] * rules.double_any_cards)
            return tuple(move for move in moves if move in late)
        return tuple(
            move for move in moves if move is not Move.SPLIT or self.cell.kind is Kind.PAIR
        )


def position_for(ask: Ask, rules: Rules, chart: Chart, rng: Random) -> Position:
    """Deal any cards that make the decision."""
    return position_with(rng.choice(hands_for(ask, rules, chart)), ask, rules, rng)


def hands_for(ask: Ask, rules: Rules, chart: Chart) -> Sequence[tuple[int, ...]]:
    """Return the hands that make the decision, as card values. No other proviso overrules them."""
    cell, case = ask.cell, ask.case
    if cell.kind is Kind.RESCUE:
        return doubled_hands(cell, rules, chart) or [rescue_hand(cell)]
    if ask.when is When.DRAWN and (
        longer := _long_hands(cell, ask.traits, chart) or _long_hands(cell, ask.traits, None)
    ):
        return longer
    twos = cell_hands(cell)
    if any(proviso.when.trio for proviso in chart.provisos.get(cell, ())):
        twos = [hand for hand in twos if bool(trio_card(hand)) == bool(case.trio)] or twos
    twos = list(dict.fromkeys(twos + [hand[::-1] for hand in twos]))
    return [hand for hand in twos if _may_begin(hand[0], case)] or twos


def _may_begin(value: int, case: Traits) -> bool:
    """A free hand begins with a card that was split. Tens are paid for, and aces may not draw."""
    return not case.free or value not in (ACE, TEN)


def _long_hands(cell: Cell, traits: Traits, chart: Chart | None) -> list[tuple[int, ...]]:
    """Return hands of so many cards, each in one order. With a chart, only its hits make them."""
    hard = cell.row - 10 * (cell.kind is Kind.SOFT)
    hands: list[tuple[int, ...]] = [(value,) for value in VALUES if _may_begin(value, traits)]

    def hits(hand: tuple[int, ...]) -> bool:
        at = hand_cell(hand, cell.up, can_split=False)
        if not chart or at not in chart:
            return at.row < 21
        paired = len(hand) == 2 and hand[0] == hand[1]
        return not paired and chart.moves(at, traits._replace(cards=len(hand)))[0] is Move.HIT

    def one_deck_has(value: int, hand: tuple[int, ...]) -> bool:
        return (*hand, cell.up, *hand[: traits.free]).count(value) < len(SUITS)

    for length in range(2, traits.cards + 1):
        to_come = traits.cards - length
        longer = {
            tuple(sorted(drawn := (*hand, value))): drawn
            for hand in hands
            for value in range(1, min(TEN, hard - sum(hand) - to_come) + 1)
            if one_deck_has(value, hand) and (to_come or sum(hand) + value == hard)
        }
        hands = [hand for hand in longer.values() if not to_come or hits(hand)]
    return [hand for hand in hands if hand_cell(hand, cell.up, can_split=False) == cell]


def doubled_hands(cell: Cell, rules: Rules, chart: Chart) -> list[tuple[int, ...]]:
    """Return the chart's paid doubles with a card that leaves them in this row of the rescue."""
    doubles = [
        hand
        for start, moves in chart.items()
        if start.up == cell.up and start.kind is not Kind.PAIR and moves[0] is Move.DOUBLE
        for hand in cell_hands(start)
        if hand[0] != hand[1] and not is_free(rules, Move.DOUBLE, hand)
    ]
    return [
        drawn
        for drawn in ((*hand, value) for hand in doubles for value in VALUES)
        if (total := doubled_total(rules, drawn)) == total_of(drawn)
        and total.best < 21
        and rescue_cell(total.best, cell.up) == cell
    ]


def position_with(values: Sequence[int], ask: Ask, rules: Rules, rng: Random) -> Position:
    """Deal cards of these values, in any suits that the decision allows."""
    used: list[Card] = []

    def take(value: int, suits: Sequence[str] = SUITS) -> Card:
        fitting = [card for card in rules.deck if card.value == value and card.suit in suits]
        # Only two 7s of one suit need the same card twice.
        used.append(rng.choice([card for card in fitting if card not in used] or fitting))
        return used[-1]

    if trio := ask.case.trio:
        suits = _trio_suits(trio, rng)
        cards = tuple(take(value, suit) for value, suit in zip(values, suits, strict=True))
    else:
        cards = tuple(map(take, values))
    up, hands, received = take(ask.cell.up), (Hand(cards, BET),), cards
    if ask.cell.kind is Kind.RESCUE:
        hands = (Hand(cards, 2 * BET, doubled=True, low=2 * rules.double_aces_low),)
    if ask.case.free:
        first = Hand((take(values[0]), take(TEN)), BET, from_split=True)
        free = Hand(cards, 0, BET, from_split=True, on_house=True)
        received = first.cards[0], cards[0], first.cards[1], *cards[1:]
        return _position(ask, rules, (first, free), up, received)
    return _position(ask, rules, hands, up, received)


def moves_before(position: Position) -> list[Move]:
    """Return the moves that lead from the deal to a position that was dealt here."""
    hand = position.hand
    draws = [Move.DOUBLE if hand.doubled else Move.HIT] * (len(hand.cards) - 2)
    return [Move.SPLIT, Move.STAND] * hand.from_split + draws


def _trio_suits(trio: Suiting, rng: Random) -> list[str]:
    if trio is Suiting.MIXED:
        return rng.sample(SUITS, 2)
    return ["S" if trio is Suiting.SPADES else rng.choice([s for s in SUITS if s != "S"])] * 2


def _position(
    ask: Ask, rules: Rules, hands: tuple[Hand, ...], up: Card, received: tuple[Card, ...]
) -> Position:
    return Position(
        rules=rules,
        hands=hands,
        active=len(hands) - 1,
        up=up,
        seen=NONE_SEEN,
        legal=ask.legal(rules),
        bet=BET,
        balance=rules.start,
        received=received,
    )
