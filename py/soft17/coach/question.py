"""A hand entered on the board, which converts to a position, a link or a practice round."""

from collections import Counter
from collections.abc import Sequence
from operator import sub
from random import Random
from typing import NamedTuple

from soft17.engine import (
    ACE,
    Card,
    Game,
    Hand,
    Move,
    Position,
    Rules,
    Seen,
    allowed_moves,
    total_of,
    value_name,
)
from soft17.engine.bonuses import trio_card
from soft17.engine.cards import expand_counts, parse_cards
from soft17.engine.reading.hands import hand_of, unseen_after
from soft17.engine.reading.shorthand import write_rules
from soft17.engine.reading.text import ReadError
from soft17.engine.rules import FEWEST_CARDS
from soft17.engine.tables import options_of
from soft17.odds.charts import Cell, Kind
from soft17.odds.deals import blackjack_hole
from soft17.profile.seat import Seat

BET = 100
"""A bet of 100 lets a move's value in points be read as a percentage too."""


class BoardHand(NamedTuple):
    rules: Rules
    hand: tuple[Card, ...]
    up: Card
    seen: tuple[Card, ...] = ()
    split: bool = False
    """True if the first card was split from a pair, whose other card is still to be played."""

    @classmethod
    def at(cls, position: Position) -> "BoardHand":
        """Build the hand from a decision in a round.

        Every other card on the table counts as seen.
        """
        split = position.hand.from_split
        hand = position.hand.cards
        gone = expand_counts(tuple(map(sub, position.rules.full_shoe, position.unseen)))
        for card in (position.up, *hand, *hand[:split]):
            gone.remove(card.value)
        seen = parse_cards(" ".join(map(value_name, gone)), position.rules.deck)
        if position.rules.bonuses:  # Suits count.
            others = Counter(position.shown) - Counter([position.up, *hand])
            mate = next((card for card in others if split and card.value == hand[0].value), None)
            seen = list((others - Counter([mate] if mate else [])).elements())
        return cls(position.rules, hand, position.up, tuple(seen), split)

    @property
    def position(self) -> Position:
        """The position after any insurance is declined and the dealer has peeked."""
        waiting = self.hand[: self.split]
        hands = tuple(
            Hand(cards, BET, from_split=self.split) for cards in (self.hand, waiting) if cards
        )
        return Position(
            rules=self.rules,
            hands=hands,
            active=0,
            up=self.up,
            seen=Seen.of(self.seen),
            legal=allowed_moves(self.rules, hands[0].values, len(hands), up=self.up.value),
            bet=BET,
            balance=10 * BET,
            received=(*self.hand, *waiting),
        )

    @property
    def query(self) -> dict[str, str]:
        """The URL parameters that open this hand on the board."""
        cards = {"hand": self.hand, "up": [self.up], "seen": self.seen}
        named = {name: ranks_text(held) for name, held in cards.items() if held}
        if self.rules.bonuses and trio_card([card.value for card in self.hand]):
            named = {name: ",".join(map(str, held)) for name, held in cards.items() if held}
        return named | rules_query(self.rules) | ({"split": "1"} if self.split else {})

    def check(self) -> None:
        """Raise ReadError if the shoe cannot have dealt these cards."""
        unseen_after(self.rules, [*self.position.received, self.up, *self.seen])
        if self.position.legal and not self._holes():
            message = "every unseen card gives the dealer a blackjack, so no move is ever made"
            raise ReadError(message, "sure_blackjack")

    @property
    def keeps_seen(self) -> bool:
        """Whether the cards seen can be taken out of a practice round's shoe."""
        left = sum(self.rules.full_shoe) - len(self.seen)
        return bool(self.rules.penetration) and left >= FEWEST_CARDS

    @property
    def playable(self) -> bool:
        return bool(self.position.legal and self._drawn())

    def practice(self, rng: Random) -> Seat:
        """Return a practice seat that is played up to this decision.

        The hole card is drawn here, so that it never appears in a URL.
        """
        rules, (first, *drawn) = self.rules, self._drawn()
        up, hole = self.up.rank, value_name(rng.choice(self._holes()))
        second, *later = [card.rank for card in (*self.hand[: self.split], *drawn)]
        dealt = [first.rank, up, second, *[hole] * rules.hole_card]
        if rules.dealer_first:
            dealt.insert(0, dealt.pop())
        seen = ranks_text(self.seen) if self.keeps_seen else None
        cards, options = " ".join(dealt + later), options_of(rules)
        seat = Seat(Game(rules.table, cards=cards, rules=options, seen=seen, rng=rng))
        seat.deal()
        if Move.DECLINE in seat.game.legal_moves:
            seat.play(Move.DECLINE)
        for move in [Move.SPLIT] * self.split + [Move.HIT] * (len(drawn) - 1):
            seat.play(move)
        return seat

    def _holes(self) -> list[int]:
        """Return the value of every unseen card that could be the hole card."""
        ruled_out = blackjack_hole(self.rules, self.up.value) if self.rules.peek else 0
        return [value for value in expand_counts(self.position.unseen) if value != ruled_out]

    def _drawn(self) -> Sequence[Card]:
        """Order the hand so that it does not reach 21, and stand, before its last card.

        Return () if there is no such order.
        """
        first, rest = self.hand[: self.split], self.hand[self.split :]
        aces = [card for card in rest if card.value == ACE]
        others = [card for card in rest if card.value != ACE]
        orders = [(*first, *aces[:n], *others, *aces[n:]) for n in range(len(aces) + 1)]
        for order in (self.hand, *orders):
            values = [card.value for card in order]
            hands = (values[:length] for length in range(2, len(values)))
            if all(total_of(hand).best < 21 for hand in hands):
                return order
        return ()


def ranks_text(cards: Sequence[Card]) -> str:
    return ",".join(card.rank for card in cards)


def rules_query(rules: Rules) -> dict[str, str]:
    if rules.adjustable:
        return {"rules": write_rules(rules.main_game).replace(" ", ",")}
    return {"table": rules.table}


def cell_query(cell: Cell) -> dict[str, str]:
    """Return the URL parameters that show a chart's cell on the board."""
    if cell.kind is Kind.PAIR:
        hand = f"{value_name(cell.row)} {value_name(cell.row)}"
    else:
        hand = hand_of(cell.row, soft=cell.kind is Kind.SOFT)
    return {"hand": hand.replace(" ", ","), "up": value_name(cell.up)}
