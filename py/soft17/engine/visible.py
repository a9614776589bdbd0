"""What lies on the felt after some of a round's events.

The engine plays a move through at once. A view applies its events here one by one, so that no
total, result or balance is shown before the card that decides it.
"""

from collections.abc import Iterable

from soft17.engine import events as ev
from soft17.engine.boxes import PLAYER, Box
from soft17.engine.cards import Card
from soft17.engine.hands import Hand, Total, total_of
from soft17.engine.moves import Move
from soft17.engine.position import Position
from soft17.engine.result import Result
from soft17.engine.round_setup import RoundSetup
from soft17.engine.seen import NONE_SEEN, Seen
from soft17.engine.wagers import WAGERS


class VisibleRound:
    def __init__(self, setup: RoundSetup, events: Iterable[ev.Event] = ()) -> None:
        self.setup = setup
        self.balance = setup.balance
        self.pool = setup.pool
        self.dealer: list[Card | None] = []
        """The dealer's cards in the order received, with None for the hole card until it turns."""
        self.boxes = [Box(place, bet.owner) for place, bet in enumerate(setup.boxes)]
        self.own = [box for box in self.boxes if box.owner == PLAYER]
        """The player's boxes."""
        self.box = self.own[0] if self.own else Box(len(self.boxes), PLAYER)
        """The player's box in play, or last played. It is empty in a round that is sat out."""
        self.turn: Box | None = None
        """The box that is playing its next unfinished hand."""
        self.result: Result | None = None
        self.refilled = False
        self._earlier = setup.seen
        """The cards seen in earlier rounds, until the discards are shuffled back in."""
        for event in events:
            self.apply(event)

    @property
    def hands(self) -> list[Hand]:
        """The hands of the player's box in play."""
        return self.box.hands

    @property
    def own_hands(self) -> list[Hand]:
        """The hands of all the player's boxes."""
        return [hand for box in self.own for hand in box.hands]

    @property
    def active(self) -> int | None:
        """The index of the player's hand that has the turn."""
        return self.box.finished if self.turn is self.box else None

    @property
    def others(self) -> list[list[Hand]]:
        """The hands of each other player."""
        return [box.hands for box in self.boxes if box.owner != PLAYER]

    @property
    def up(self) -> Card:
        """The dealer's up card. Ask only once it has been dealt."""
        card = self.dealer[self.setup.rules.dealer_first]
        assert card
        return card

    @property
    def dealer_values(self) -> list[int]:
        return [card.value for card in self.dealer if card]

    @property
    def dealer_total(self) -> Total:
        return total_of(self.dealer_values)

    @property
    def dealer_blackjack(self) -> bool:
        """The dealer's cards that are face up make a blackjack."""
        return self.setup.rules.is_blackjack(self.dealer_values)

    @property
    def seen(self) -> Seen:
        """Every card shown since the shuffle. The hole card joins them when it turns."""
        return self._earlier.plus(filter(None, self.cards))

    @property
    def cards(self) -> list[Card | None]:
        """Every card on the felt."""
        return [*self.dealer, *[card for box in self.boxes for card in box.received]]

    @property
    def dealt(self) -> int:
        """How many cards have left the shoe since the shuffle."""
        return len(self._earlier) + len(self.cards)

    def position(self, box: Box, legal: tuple[Move, ...] = ()) -> Position:
        """Return the round as one of the player's boxes sees it, once the up card is dealt."""
        elsewhere = [card for other in self.boxes if other is not box for card in other.received]
        return Position(
            rules=self.setup.rules,
            hands=tuple(box.hands),
            active=min(box.finished, len(box.hands) - 1),
            up=self.up,
            seen=self._earlier.plus(elsewhere) if elsewhere else self._earlier,
            legal=legal,
            bet=box.bet,
            balance=self.balance,
            received=tuple(box.received),
            side_bets=box.side_bets,
            pool=self.pool,
        )

    def apply(self, event: ev.Event) -> None:
        match event:
            case ev.BoxEvent():
                self._apply_to_box(self.boxes[event.box], event)
            case ev.DealerDrew():
                self.dealer.append(event.card)
            case ev.HoleTurned():
                self.dealer[self.dealer.index(None)] = event.card
            case ev.RoundSettled():
                self.result, self.balance, self.pool = event.result, event.balance, event.pool
            case ev.Refilled():
                self.refilled, self.balance = True, event.balance
            case ev.Shuffled(discards_only=True):
                self._earlier = NONE_SEEN

    def _apply_to_box(self, box: Box, event: ev.BoxEvent) -> None:
        box.apply(event, self.setup.rules)
        match event:
            case ev.TurnBegan():
                self.turn = box
                self.box = box if box.owner == PLAYER else self.box
            case ev.InsuranceAsked():
                self.box = box
            case ev.HandFinished():
                self.turn = None
            case ev.MoveMade() if box.owner == PLAYER:
                self.balance -= event.stake
            case ev.BetPlaced() if box.owner == PLAYER:
                for name, stake in box.stakes.items():
                    self.balance -= stake
                    self.pool += stake if WAGERS[name].progressive else 0
