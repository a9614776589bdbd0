"""A hand entered on the board, which converts to a position, a link or a practice round."""

from collections import Counter
from collections.abc import Sequence
from operator import attrgetter, sub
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
from soft17.engine.moves import is_free
from soft17.engine.reading.hands import hand_of, unseen_after
from soft17.engine.reading.shorthand import write_rules
from soft17.engine.reading.text import ReadError
from soft17.engine.rules import FEWEST_CARDS
from soft17.engine.tables import options_of
from soft17.odds.charts import Cell, Kind, rescue_hand
from soft17.odds.deals import blackjack_hole
from soft17.profile.seat import Seat

BET = 100
"""A bet of 100 lets a move's value in points be read as a percentage too."""
MARKS = ("split", "free", "doubled")
"""What can be so of a hand that its cards do not show."""


class BoardHand(NamedTuple):
    rules: Rules
    hand: tuple[Card, ...]
    up: Card
    seen: tuple[Card, ...] = ()
    split: bool = False
    """True if the first card was split from a pair, whose other card is still to be played."""
    free: bool = False
    """True if a free split made the hand, so that the house put up its first stake."""
    doubled: bool = False
    """True if the last card was drawn to a double."""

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
        marks = split, position.hand.on_house, position.hand.doubled
        return cls(position.rules, hand, position.up, tuple(seen), *marks)

    @property
    def position(self) -> Position:
        """The position after any insurance is declined and the dealer has peeked."""
        waiting = self.hand[: self.split]
        rules, values = self.rules, [card.value for card in self.hand]
        paid, free = (0, BET) if self.free else (BET, 0)
        hand = Hand(self.hand, paid, free, from_split=self.split, on_house=self.free)
        if self.doubled:
            extra = BET * is_free(rules, Move.DOUBLE, values[:-1])
            low = (len(values) - 1) * rules.double_aces_low
            hand = hand._replace(stake=paid + BET - extra, free=free + extra, doubled=True, low=low)
        # The player's own stake stays with the first hand of a split, so a free hand comes later.
        mate = [Hand(waiting, BET, from_split=True)] * self.split
        hands = (*mate, hand) if self.free else (hand, *mate)
        up = self.up.value
        return Position(
            rules=self.rules,
            hands=hands,
            active=hands.index(hand),
            up=self.up,
            seen=Seen.of(self.seen),
            legal=allowed_moves(rules, values, len(hands), up=up, doubled=self.doubled),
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
        return (
            named | rules_query(self.rules) | {mark: "1" for mark in MARKS if getattr(self, mark)}
        )

    def check(self) -> None:
        """Raise ReadError if the shoe cannot have dealt these cards."""
        rules, values = self.rules, [card.value for card in self.hand]
        unseen_after(rules, [*self.position.received, self.up, *self.seen])
        if self.free and not (self.split and is_free(rules, Move.SPLIT, values[:1] * 2)):
            raise ReadError("only a free split makes a free hand", "not_free")
        before = allowed_moves(rules, values[:-1], 1 + self.split, up=self.up.value)
        if self.doubled and (len(values) < 3 or Move.DOUBLE not in before):
            raise ReadError("the hand cannot have doubled before its last card", "not_doubled")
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
        # A free hand is played only after the first of its split, whose cards are not known.
        return bool(self.position.legal and self._drawn()) and not self.free

    def practice(self, rng: Random) -> Seat:
        """Return a practice seat that is played up to this decision.

        The hole card is drawn here, so that it never appears in a URL.
        """
        rules, (first, *drawn) = self.rules, self._drawn()
        up, hole = self.up.rank, value_name(rng.choice(self._holes()))
        name = str if rules.bonuses and trio_card(self.position.hand.values) else attrgetter("rank")
        second, *later = [name(card) for card in (*self.hand[: self.split], *drawn)]
        dealt = [name(first), up, second, *[hole] * rules.hole_card]
        if rules.dealer_first:
            dealt.insert(0, dealt.pop())
        seen = ranks_text(self.seen) if self.keeps_seen else None
        cards, options = " ".join(dealt + later), options_of(rules)
        seat = Seat(Game(rules.table, cards=cards, rules=options, seen=seen, rng=rng))
        seat.deal()
        if Move.DECLINE in seat.game.legal_moves:
            seat.play(Move.DECLINE)
        hits = [Move.HIT] * (len(drawn) - 1 - self.doubled)
        for move in [Move.SPLIT] * self.split + hits + [Move.DOUBLE] * self.doubled:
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
        last = self.hand[len(self.hand) - self.doubled :]  # A double's card stays last.
        first, rest = self.hand[: self.split], self.hand[self.split : len(self.hand) - len(last)]
        aces = [card for card in rest if card.value == ACE]
        others = [card for card in rest if card.value != ACE]
        orders = [(*first, *aces[:n], *others, *aces[n:], *last) for n in range(len(aces) + 1)]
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
    if cell.kind is Kind.RESCUE:
        hand = ",".join(map(value_name, rescue_hand(cell)))
        return {"hand": hand, "up": value_name(cell.up), "doubled": "1"}
    if cell.kind is Kind.PAIR:
        hand = f"{value_name(cell.row)} {value_name(cell.row)}"
    else:
        hand = hand_of(cell.row, soft=cell.kind is Kind.SOFT)
    return {"hand": hand.replace(" ", ","), "up": value_name(cell.up)}
