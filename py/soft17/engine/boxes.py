"""A box: one place at the table, with its owner, its wagers and its hands."""

from soft17.engine import events as ev
from soft17.engine.bonuses import bonus_of
from soft17.engine.cards import Card
from soft17.engine.hands import Hand
from soft17.engine.moves import Move
from soft17.engine.payoff import HandEnding
from soft17.engine.rules import Rules
from soft17.engine.wagers.insurance import INSURANCE
from soft17.engine.wagers.main import MAIN
from soft17.engine.wagers.wager import Settlement

PLAYER = 0
"""The owner of the player's boxes. Other players are numbered from 1."""


def hand_ending(rules: Rules, hand: Hand, bet: int, *, first: bool) -> HandEnding:
    """Describe a finished hand for `payoff`."""
    return HandEnding(
        total=hand.total.best,
        cards=len(hand.cards),
        blackjack=hand.is_blackjack(rules),
        paid=hand.stake // bet,
        free=hand.free // bet,
        split=hand.from_split,
        first=first,
        surrendered=hand.surrendered,
        doubled=hand.doubled,
        on_house=hand.on_house,
        bonus=bonus_of(hand.values, hand.suiting) if rules.bonuses else None,
    )


class Box:
    """It starts empty, and changes only by the events that `apply` is given."""

    def __init__(self, place: int, owner: int) -> None:
        self.place = place
        """Its index among the round's boxes."""
        self.owner = owner
        self.bet = 0
        """The opening bet."""
        self.side_bets: tuple[str, ...] = ()
        """The names of the side bets placed with it."""
        self.hands: list[Hand] = []
        self.received: list[Card] = []
        """The cards of all its hands, in the order received."""
        self.finished = 0
        """How many of its hands have been played out. They are played in order."""
        self.settled: dict[int, ev.HandSettled] = {}
        """How each hand ended, by its index."""
        self.stakes: dict[str, int] = {}
        """The points put on each wager, by its name."""
        self.settlements: dict[str, Settlement] = {}
        """How each wager ended, once it has."""

    @property
    def hands_net(self) -> int:
        return sum([settled.net for settled in self.settled.values()])

    def has_blackjack(self, rules: Rules) -> bool:
        return self.hands[0].is_blackjack(rules)

    def ending(self, index: int, rules: Rules) -> HandEnding:
        return hand_ending(rules, self.hands[index], self.bet, first=index == 0)

    def apply(self, event: ev.BoxEvent, rules: Rules) -> None:
        match event:
            case ev.HandDrew():
                self.hands[event.hand] = self.hands[event.hand].take(event.card)
                self.received.append(event.card)
            case ev.MoveMade():
                self._move(event, rules)
            case ev.HandFinished():
                self.finished += 1
            case ev.HandSettled():
                self.settled[event.hand] = event
            case ev.BetPlaced():
                self.bet, self.hands = event.bet, [Hand((), event.bet)]
                self.side_bets = tuple(event.side_bets)
                self.stakes = {MAIN.name: event.bet, **event.side_bets}
            case ev.WagerSettled():
                self.settlements[event.settlement.wager] = event.settlement

    def _move(self, made: ev.MoveMade, rules: Rules) -> None:
        index, move, stake, free = made.hand, made.move, made.stake, made.free
        if move is Move.INSURE:
            self.stakes[INSURANCE.name] = stake
            return
        self.stakes[MAIN.name] += stake
        hand = self.hands[index]
        if move is Move.DOUBLE:
            self.hands[index] = hand._replace(
                stake=hand.stake + stake,
                free=hand.free + free,
                doubled=True,
                low=len(hand.cards) if rules.double_aces_low else 0,
            )
        elif move is Move.SPLIT:
            first, second = hand.cards
            self.hands[index] = hand._replace(cards=(first,), from_split=True)
            new = Hand((second,), stake, free, from_split=True, on_house=bool(free))
            self.hands.insert(index + 1, new)
        elif move is Move.SURRENDER:
            self.hands[index] = hand._replace(surrendered=True)
