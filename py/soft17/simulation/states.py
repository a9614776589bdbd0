"""Every state that a hand can reach, found by giving the engine's own hands each card and move."""

from collections.abc import Hashable
from typing import NamedTuple

from soft17.engine import ACE, DECK, Card, Hand, Move, Rules, allowed_moves, total_of
from soft17.engine import events as ev
from soft17.engine.bonuses import LONGEST_BONUS, trio_card
from soft17.engine.boxes import PLAYER, Box, hand_ending
from soft17.engine.moves import is_free
from soft17.engine.payoff import HandEnding

CARD_OF_VALUE = {card.value: card for card in DECK}
_SHORTEST = 4
"""Shorter hands are always told apart by their number of cards."""


class HeldHand(NamedTuple):
    """A hand with a bet of 1, which stands for all that play and pay as it does."""

    hand: Hand
    first: bool = True
    """It holds its box's opening bet."""

    def ending(self, rules: Rules) -> HandEnding:
        return hand_ending(rules, self.hand, 1, first=self.first)

    def legal(self, rules: Rules, hands: int, up: int) -> tuple[Move, ...]:
        """Return its moves in a box of so many hands."""
        hand = self.hand
        if self.owed_a_card or hand.surrendered or hand.from_split != (hands > 1):
            return ()
        return allowed_moves(rules, hand.values, hands, up=up, doubled=hand.doubled)

    @property
    def owed_a_card(self) -> bool:
        return len(self.hand.cards) < 2


class HandStates:
    """The player's hands. State 0 has no cards."""

    def __init__(self, rules: Rules, longest: int) -> None:
        """A strategy may tell hands apart by their number of cards up to `longest`."""
        self._rules = rules
        self._longest = max(_SHORTEST, longest, rules.charlie, rules.bonuses * LONGEST_BONUS)
        self._numbers: dict[Hashable, int] = {}
        self.held: list[HeldHand] = []
        self.after_card: dict[int, list[int]] = {}
        """For each state that can draw, the state after each card of `DECK`."""
        self.after_move: dict[tuple[int, Move], list[int]] = {}
        """The state after a move and before its card. A split gives two, each with no cards."""
        self.doubling: set[int] = set()
        """The states between a double and its card."""
        self._number(HeldHand(Hand((), 1)))
        for number, held in enumerate(self.held):  # The list grows as states are found.
            self._explore(number, held)

    def _explore(self, number: int, held: HeldHand) -> None:
        draws = held.owed_a_card or number in self.doubling
        # A box with fewer hands, and an up card other than an ace, never has fewer moves.
        legal = () if draws else held.legal(self._rules, 1 + held.hand.from_split, up=2)
        if draws or Move.HIT in legal:
            suits_matter = self._rules.bonuses and len(held.hand.cards) < 3
            alike = [card if suits_matter else CARD_OF_VALUE[card.value] for card in DECK]
            after = {
                card: self._number(HeldHand(held.hand.take(card), held.first))
                for card in dict.fromkeys(alike)
            }
            self.after_card[number] = [after[card] for card in alike]
        for move in legal:
            if move not in (Move.HIT, Move.STAND):
                self.after_move[number, move] = self._make(held, move)

    def _make(self, held: HeldHand, move: Move) -> list[int]:
        box = Box(0, PLAYER)
        box.apply(ev.BetPlaced(0, 1, {}), self._rules)
        box.hands = [held.hand]
        stake = int(move is not Move.SURRENDER)
        free = int(is_free(self._rules, move, held.hand.values))
        box.apply(ev.MoveMade(0, 0, move, stake - free, free), self._rules)
        hands = [hand._replace(cards=()) if move is Move.SPLIT else hand for hand in box.hands]
        return [
            self._number(HeldHand(hand, held.first and not index), move is Move.DOUBLE)
            for index, hand in enumerate(hands)
        ]

    def _number(self, held: HeldHand, doubling: bool = False) -> int:
        key = doubling, self._key(held)
        if key not in self._numbers:
            self._numbers[key] = len(self.held)
            if doubling:
                self.doubling.add(len(self.held))
            self.held.append(held)
        return self._numbers[key]

    def _key(self, held: HeldHand) -> Hashable:
        """Return what the rules and a chart can see of a hand, now or after more cards."""
        hand, values, bonuses = held.hand, held.hand.values, self._rules.bonuses
        stakes = held._replace(hand=hand._replace(cards=(), low=0))
        if len(values) <= 2 and not hand.doubled:
            may_be_trio = bonuses and (len(values) == 1 or trio_card(values))
            suits = frozenset(card.suit for card in hand.cards if may_be_trio)
            # Order matters only to an ace: in a blackjack, and as the card that was split.
            return stakes, tuple(values if ACE in values else sorted(values)), suits
        bonus = bonuses and hand.total.best == 21 and held.ending(self._rules).bonus
        return stakes, min(len(values), self._longest), hand.total, bonus


class DealerStates:
    """The dealer's hands, with the up card first. State 0 has no cards, and 1 to 10 have one."""

    def __init__(self, rules: Rules) -> None:
        self.cards: list[tuple[Card, ...]] = [()]
        self.after_card: dict[int, list[int]] = {}
        """For each state that draws, the state after each card of `DECK`."""
        self.blackjacks: set[int] = set()
        numbers: dict[Hashable, int] = {}
        for number, cards in enumerate(self.cards):  # The list grows as states are found.
            values = [card.value for card in cards]
            if not rules.dealer_draws(total_of(values)):
                continue
            after = {}
            for value, card in CARD_OF_VALUE.items():
                blackjack = len(cards) == 1 and rules.is_dealer_blackjack(values[0], value)
                key = len(cards), total_of([*values, value]), blackjack
                after[value] = numbers.setdefault(key, len(self.cards))
                if after[value] == len(self.cards):
                    self.cards.append((*cards, card))
                if blackjack:
                    self.blackjacks.add(after[value])
            self.after_card[number] = [after[card.value] for card in DECK]
