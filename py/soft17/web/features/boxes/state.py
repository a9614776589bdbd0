"""What each of the player's boxes shows: the next bet between rounds, and else the round's own."""

from typing import NamedTuple

from soft17.engine import Hand, VisibleRound
from soft17.engine.boxes import Box
from soft17.engine.wagers.insurance import INSURANCE
from soft17.engine.wagers.main import MAIN
from soft17.engine.wagers.wager import Settlement
from soft17.profile.seat import Seat, Spot


class ShownSpot(NamedTuple):
    stake: int
    enabled: bool
    chosen: bool
    is_next: bool
    """The key that steps through the spots goes to this one."""
    lost: bool


class ShownBox(NamedTuple):
    spots: tuple[ShownSpot, ...]
    """The box's bet, and then each of the table's side bets."""
    hands: tuple[Hand, ...]
    finished: int
    in_play: bool
    net: int | None
    """What the hands won, once the round is settled."""
    hits: tuple[Settlement, ...]
    """The side bets that made a line."""
    insured: int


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
            return ShownSpot(stake, enabled, chosen, is_next, lost=False)
        wager = place.side_bet or MAIN.name
        settled = box and place.side_bet and box.settlements.get(wager)
        lost = bool(settled and settled.net < 0)
        return ShownSpot(box.stakes.get(wager, 0) if box else 0, False, False, False, lost)

    shown = []
    for number in range(max(len(seat.bets), len(dealt))):
        box = dealt[number] if number < len(dealt) else None
        spots = tuple(spot(Spot(number, name), box) for name in names)
        if not (visible and box):
            shown.append(ShownBox(spots, (), 0, in_play=False, net=None, hits=(), insured=0))
            continue
        settled = (box.settlements.get(name) for name in box.side_bets)
        shown.append(
            ShownBox(
                spots,
                tuple(hand for hand in box.hands if hand.cards),
                box.finished,
                in_play=box is visible.box and not visible.result and len(dealt) > 1,
                net=box.hands_net if visible.result else None,
                hits=tuple(each for each in settled if each and each.line),
                insured=0
                if INSURANCE.name in box.settlements
                else box.stakes.get(INSURANCE.name, 0),
            )
        )
    return shown
