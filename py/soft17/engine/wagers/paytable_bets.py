"""Casino's side bets, as data: the cards that each looks at, its lines and their usual pays."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

from soft17.engine.cards import ACE, RANKS, TEN, Card
from soft17.engine.hands import total_of
from soft17.engine.rules import Pays, Rules
from soft17.engine.wagers.wager import Checkpoint, PayLine, Settlement, SideBet

if TYPE_CHECKING:
    from soft17.engine.boxes import Box
    from soft17.engine.visible import VisibleRound

Cards = Sequence[Card]


class LooksAt(Enum):
    TWO_CARDS = 1
    """The box's first two cards."""
    THREE_CARDS = 2
    """Those and the dealer's up card."""
    DEALER = 3
    """The dealer's whole hand."""


class PaytableRow(NamedTuple):
    line: PayLine
    usual_pay: int
    """So many to 1. Saves leave out the usual pays, so it must never change."""
    fits: Callable[[Cards], bool]
    needs_blackjack: bool = False
    """The dealer must have a blackjack too."""


class PaytableBet(SideBet):
    """A side bet that pays the first row that fits its cards, and otherwise loses."""

    def __init__(self, name: str, looks_at: LooksAt, *rows: PaytableRow) -> None:
        self.name = name
        self.looks_at = looks_at
        self.rows = rows
        self.lines = tuple([row.line for row in rows])
        self.usual_pays: Pays = tuple([row.usual_pay for row in rows])
        self.dealer_plays_out = looks_at is LooksAt.DEALER
        self.checkpoint = Checkpoint.END if self.dealer_plays_out else Checkpoint.DEAL

    def offered(self, rules: Rules) -> bool:
        return rules.adjustable

    def pays(self, rules: Rules) -> Pays:
        """Return what each row pays at this table."""
        return dict(rules.side_pays).get(self.name, self.usual_pays)

    def row_hit(self, cards: Cards, *, dealer_blackjack: bool = False) -> int | None:
        """Return the index of the row that pays on these cards, or None if the bet loses."""
        for index, row in enumerate(self.rows):
            if (dealer_blackjack or not row.needs_blackjack) and row.fits(cards):
                return index
        return None

    def checkpoint_for(self, box: "Box", played: "VisibleRound") -> Checkpoint:
        if self.checkpoint is Checkpoint.DEAL and played.up.value in (ACE, TEN):
            cards = self._cards(box, played)
            if any(row.needs_blackjack and row.fits(cards) for row in self.rows):
                return Checkpoint.SECOND_CARD
        return self.checkpoint

    def settle(self, stake: int, box: "Box", played: "VisibleRound") -> Settlement:
        index = self.row_hit(self._cards(box, played), dealer_blackjack=played.dealer_blackjack)
        if index is None:
            return Settlement(self.name, stake, -stake)
        # Pays are in tenths and stakes in tens, so this only removes the error of a float.
        net = round(stake * self.pays(played.setup.rules)[index])
        return Settlement(self.name, stake, net, self.lines[index])

    def _cards(self, box: "Box", played: "VisibleRound") -> Cards:
        if self.looks_at is LooksAt.DEALER:
            return [card for card in played.dealer if card]
        first_two = box.received[:2]
        return [*first_two, played.up] if self.looks_at is LooksAt.THREE_CARDS else first_two


def _one_rank(cards: Cards) -> bool:
    return cards[0].rank == cards[1].rank == cards[-1].rank


def _one_suit(cards: Cards) -> bool:
    return cards[0].suit == cards[1].suit == cards[-1].suit


def _identical(cards: Cards) -> bool:
    return cards[0] == cards[1] == cards[-1]


def _coloured_pair(cards: Cards) -> bool:
    return _one_rank(cards) and (cards[0].suit in "HD") == (cards[1].suit in "HD")


def _hard_total(cards: Cards) -> int:
    return cards[0].value + cards[1].value


def _twenty(cards: Cards) -> bool:
    return _hard_total(cards) % 10 == 0 and total_of([card.value for card in cards]).best == 20


def _queens_of_hearts(cards: Cards) -> bool:
    return _identical(cards) and str(cards[0]) == "QH"


STRAIGHTS = tuple([(*RANKS, "A")[low : low + 3] for low in range(len(RANKS) - 1)])
"""The ranks of each straight, from A 2 3 to Q K A."""
_STRAIGHT_SETS = {frozenset(ranks) for ranks in STRAIGHTS}


def _straight(cards: Cards) -> bool:
    return frozenset([card.rank for card in cards]) in _STRAIGHT_SETS


def _busts_with(fewest: int) -> Callable[[Cards], bool]:
    return lambda cards: len(cards) >= fewest and sum([card.value for card in cards]) > 21


def _row(name: str, pay: int, fits: Callable[[Cards], bool]) -> PaytableRow:
    return PaytableRow(PayLine(name), pay, fits)


ANY_PAIR = PaytableBet("any-pair", LooksAt.TWO_CARDS, _row("pair", 11, _one_rank))
_BETS = (
    ANY_PAIR,
    PaytableBet(
        "perfect-pairs",
        LooksAt.TWO_CARDS,
        _row("perfect", 25, _identical),
        _row("coloured", 12, _coloured_pair),
        _row("mixed", 6, _one_rank),
    ),
    PaytableBet(
        "21+3",
        LooksAt.THREE_CARDS,
        _row("suited_trips", 100, _identical),
        _row("straight_flush", 40, lambda cards: _one_suit(cards) and _straight(cards)),
        _row("trips", 30, _one_rank),
        _row("straight", 10, _straight),
        _row("flush", 5, _one_suit),
    ),
    PaytableBet(
        "lucky-ladies",
        LooksAt.TWO_CARDS,
        PaytableRow(PayLine("queens_blackjack"), 1000, _queens_of_hearts, needs_blackjack=True),
        _row("queens", 125, _queens_of_hearts),
        _row("matched", 19, lambda cards: _identical(cards) and _twenty(cards)),
        _row("suited", 9, lambda cards: _one_suit(cards) and _twenty(cards)),
        _row("twenty", 4, _twenty),
    ),
    PaytableBet(
        "buster",
        LooksAt.DEALER,
        PaytableRow(PayLine("long_bust", 8), 250, _busts_with(8)),
        *(
            PaytableRow(PayLine("bust", cards), pay, _busts_with(cards))
            for cards, pay in ((7, 50), (6, 12), (5, 4), (4, 2), (3, 2))
        ),
    ),
    PaytableBet("over-13", LooksAt.TWO_CARDS, _row("over", 1, lambda two: _hard_total(two) > 13)),
    PaytableBet("under-13", LooksAt.TWO_CARDS, _row("under", 1, lambda two: _hard_total(two) < 13)),
)
PAYTABLE_BETS = {bet.name: bet for bet in _BETS}
