"""Counting at the table: the cards seen, and the bet that the ramp asks for."""

from collections.abc import Sequence
from math import floor

from soft17.counting.systems import System
from soft17.engine import NONE_SEEN, RoundSetup, Seen, VisibleRound
from soft17.engine.bets import largest_bet
from soft17.profile.seat import Seat
from soft17.profile.settings import Settings

FIRST_RAMP = (50, 100, 200, 300, 400)


def cards_to_count(seat: Seat, visible: VisibleRound | None) -> Seen:
    """Return the cards that count once every event has been shown."""
    if visible and seat.in_round:  # The shoe's own count would reveal the hole card.
        return visible.seen
    shoe = seat.game.shoe
    # When a shuffle is due, the next bet is on a fresh shoe.
    return NONE_SEEN if shoe.spent else shoe.seen


def shown_true(system: System, seen: Seen, decks: int) -> float:
    """Return the true count to display. It is rounded down, so +3.0 shows only from +3."""
    return floor(10 * system.true(seen, decks)) / 10


def ramp_bet(ramp: Sequence[int], system: System, setup: RoundSetup, off: float = 0) -> int:
    """Return the ramp's bet for each box, capped by the table's limit and the balance.

    `off` is an error to add to the true count, to model a player who has miscounted.
    """
    rules = setup.rules
    true = floor(system.true(setup.seen, rules.decks) + off)
    planned = ramp[min(max(true, 1), len(ramp)) - 1]
    most = largest_bet(rules, rules.room(None), setup.balance // max(1, len(setup.bets)))
    return min(planned - planned % rules.bet_step, most)


def own_ramp(settings: Settings) -> tuple[int, ...]:
    """Return the bets of the player's ramp, whether it is on or off."""
    return settings.ramp or settings.kept_ramp or FIRST_RAMP


def switch_ramp(settings: Settings, on: bool) -> dict[str, tuple[int, ...]]:
    """Return the changes to the settings that turn the ramp on or off and keep its bets."""
    bets = own_ramp(settings)
    return {"ramp": bets if on else (), "kept_ramp": () if on else bets}
