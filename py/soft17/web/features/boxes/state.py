"""What each of the player's boxes shows: the next bet between rounds, and else the round's own."""

from typing import NamedTuple

from soft17.engine import Hand, Outcome, VisibleRound
from soft17.engine.boxes import Box
from soft17.engine.wagers.insurance import INSURANCE
from soft17.engine.wagers.main import MAIN
from soft17.engine.wagers.wager import Settlement
from soft17.profile.endings import tone_of
from soft17.profile.seat import Seat, Spot
from soft17.stats.names import special_key


class ShownSpot(NamedTuple):
    stake: int
    enabled: bool
    chosen: bool
    is_next: bool
    """The key that steps through the spots goes to this one."""
    net: int | None = None
    """What a side bet won, from when it is decided until the next bets are placed."""


class ShownHand(NamedTuple):
    hand: Hand
    total: str
    tone: Outcome | None
    """Whether it won or lost, once it is settled."""


class ShownBox(NamedTuple):
    spots: tuple[ShownSpot, ...]
    """The box's bet, and then each of the table's side bets."""
    hands: tuple[ShownHand, ...] = ()
    in_play: bool = False
    net: int | None = None
    """What all its wagers won, once the round is settled. The boxes add up to the result."""
    hits: tuple[Settlement, ...] = ()
    """The side bets that made a line."""
    insured: int = 0
    free: int = 0
    """The stakes that the house has put up, until the round is settled."""
    specials: tuple[str, ...] = ()
    """The keys of the bonuses and rules that settled its hands."""

    @property
    def crowded(self) -> bool:
        """Whether it has more cards than a phone's box can show with their suits."""
        return len(self.hands) > 1 or any(len(shown.hand.cards) > 4 for shown in self.hands)


def shown_boxes(seat: Seat, visible: VisibleRound | None, *, betting: bool) -> list[ShownBox]:
    """A box that the player has closed keeps its cards until the next deal."""
    if not seat.shows_boxes:
        return []
    dealt = visible.own if visible else []
    names = ("", *seat.rules.side_bets)
    order = [Spot(box, name) for box in range(len(seat.bets)) for name in names]
    following = order[(order.index(seat.spot) + 1) % len(order)]

    def spot(place: Spot, box: Box | None) -> ShownSpot:
        if betting or not visible:
            enabled = betting and place in order
            stake = seat.points_on(place) if place in order else 0
            chosen, is_next = (enabled and place == other for other in (seat.spot, following))
            return ShownSpot(stake, enabled, chosen, is_next)
        wager = place.side_bet or MAIN.name
        settled = box.settlements.get(place.side_bet) if box else None
        net = settled.net if settled else None
        return ShownSpot(box.stakes.get(wager, 0) if box else 0, False, False, False, net)

    shown = []
    for number in range(max(len(seat.bets), len(dealt))):
        box = dealt[number] if number < len(dealt) else None
        spots = tuple(spot(Spot(number, name), box) for name in names)
        shown.append(_dealt(spots, box, visible) if visible and box else ShownBox(spots))
    return shown


def layout_of(boxes: list[ShownBox], *, under_way: bool) -> str | None:
    """Of several boxes, the one in play is drawn large. Between rounds they share its room."""
    if len(boxes) > 1:
        return "turns" if under_way else "abreast"
    return "single" if boxes else None


def _dealt(spots: tuple[ShownSpot, ...], box: Box, visible: VisibleRound) -> ShownBox:
    rules = visible.setup.rules
    hands = (
        ShownHand(
            hand,
            hand.total.text(finished=index < box.finished or (hand.doubled and rules.rescue)),
            tone_of(box.settled[index].net) if index in box.settled else None,
        )
        for index, hand in enumerate(box.hands)
        if hand.cards
    )
    ended = box.settlements
    # The result's headline names what happened to a lone box, and a note a dealer's 22.
    named = [hand for hand in box.settled.values() if hand.net and len(visible.own) > 1]
    return ShownBox(
        spots,
        tuple(hands),
        in_play=box is visible.box and not visible.result and len(visible.own) > 1,
        net=sum(each.net for each in ended.values()) if visible.result else None,
        hits=tuple(ended[name] for name in box.side_bets if name in ended and ended[name].line),
        insured=0 if INSURANCE.name in ended else box.stakes.get(INSURANCE.name, 0),
        free=0 if visible.result else sum(hand.free for hand in box.hands),
        specials=tuple({key: None for hand in named if (key := special_key(rules, hand))}),
    )
