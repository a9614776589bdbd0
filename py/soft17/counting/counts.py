"""Counting at the table: the cards seen, and the bet that the ramp asks for."""

from math import floor

from soft17.counting.plan import CountingPlan
from soft17.counting.systems import System
from soft17.engine import NONE_SEEN, RoundSetup, Seen, VisibleRound
from soft17.engine.bets import largest_bet
from soft17.profile.counter import Step
from soft17.profile.seat import Seat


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


def ramp_step(plan: CountingPlan, setup: RoundSetup, off: float = 0) -> Step:
    """Return the step of the ramp that a round called for.

    `off` is an error to add to the running count, to model a player who has miscounted.
    """
    count = plan.system.count_after(setup.seen, setup.rules.decks)
    return plan.ramp.at(count + off / (decks_left(setup) if plan.system.balanced else 1))


def ramp_bet(plan: CountingPlan, setup: RoundSetup, off: float = 0) -> int:
    """Return the ramp's bet for each box, capped by the table's limit and the balance.

    It is 0 where the ramp sits out.
    """
    rules, planned = setup.rules, int(ramp_step(plan, setup, off).bet)
    most = largest_bet(rules, rules.room(None), setup.balance // max(1, len(setup.bets)))
    return min(planned - planned % rules.bet_step, most)


def decks_left(setup: RoundSetup) -> float:
    rules = setup.rules
    return rules.decks * (1 - len(setup.seen) / sum(rules.full_shoe))
