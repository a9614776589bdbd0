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


def due_step(plan: CountingPlan, setup: RoundSetup, off: float = 0) -> Step:
    """Return the step of the ramp that a round called for, as far as the table allowed it.

    `off` is an error to add to the running count, to model a player who has miscounted.
    """
    count = plan.system.count_after(setup.seen, setup.rules.decks)
    step = plan.ramp.at(count + off / (decks_left(setup) if plan.system.balanced else 1))
    return allowed_step(plan, setup, step)


def allowed_step(plan: CountingPlan, setup: RoundSetup, step: Step) -> Step:
    """Cut a step down to the table's limit, its free places and the balance.

    A player who is alone at the table cannot sit out, and makes the ramp's smallest bet.
    """
    if not step.bet and setup.others:
        return Step(0)
    rules, (bet, boxes) = setup.rules, step if step.bet else plan.ramp.smallest
    limits = rules.room(None)
    boxes = max(1, min(boxes, rules.most_boxes(setup.others), setup.balance // limits.minimum))
    most = largest_bet(rules, limits, setup.balance // boxes)
    return Step(min(int(bet - bet % rules.bet_step), most), boxes)


def step_bets(step: Step) -> list[int]:
    """Return the bet on each box. There is none for a step that sits out."""
    return [int(step.bet)] * step.boxes if step.bet else []


def follows_ramp(plan: CountingPlan, setup: RoundSetup) -> bool:
    """Whether a round's bets were the ramp's. At its lowest step, less is right too."""
    due, bets = step_bets(due_step(plan, setup)), [bet.points for bet in setup.bets]
    within = len(bets) <= len(due) and all(bet <= due[0] for bet in bets)
    return bets == due or (within and sum(due) <= lowest_stake(plan, setup))


def lowest_stake(plan: CountingPlan, setup: RoundSetup) -> int:
    return sum(step_bets(allowed_step(plan, setup, plan.ramp.base)))


def decks_left(setup: RoundSetup) -> float:
    rules = setup.rules
    return rules.decks * (1 - len(setup.seen) / sum(rules.full_shoe))
