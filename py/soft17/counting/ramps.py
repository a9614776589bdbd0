"""Making and changing a ramp: from a player's figures, for another count, or for another bet."""

from collections.abc import Iterable, Mapping
from math import ceil, floor

from soft17.counting.checks import PlanError, check_amount, shown
from soft17.counting.systems import System
from soft17.engine import Rules
from soft17.profile.counter import HIGHEST_COUNT, MOST_STEPS, Ramp, RunningScale, Step

WIDEST_SPREAD = 200
"""A ramp's largest bet may be this many times its smallest, as Casino's limits allow."""
USUAL_DEPTH = 0.75
"""The penetration assumed for rules that shuffle for every round."""

Bets = Mapping[int, float]
"""The bet on each box from each count up."""
Boxes = int | Mapping[int, int]
"""A number of boxes, or the number from each count up, with one box under the first."""


def checked_ramp(rules: Rules, system: System, bet: float, bets: Bets, boxes: Boxes) -> Ramp:
    """Join bets and boxes, which may change at different counts. Raises PlanError."""
    if not isinstance(bets, Mapping):
        raise PlanError("ramp", "", f"must map counts to bets, not {shown(bets)}")
    first, spread = (1, boxes) if isinstance(boxes, Mapping) else (boxes, {})
    _check_counts("ramp", rules, bets)
    _check_counts("boxes", rules, spread)
    for name, amount in (("bet", bet), *(("ramp bet", each) for each in bets.values())):
        if not (bets and type(amount) in (int, float) and amount == 0):
            check_amount(name, amount)
    for number in (first, *spread.values()):
        _check_boxes(rules, number)
    step, steps = Step(bet, first), []
    for count in sorted({*bets, *spread}):
        step = Step(bets.get(count, step.bet), spread.get(count, step.boxes))
        steps.append((count, step))
    # Boxes from the lowest count of all are how a mapping gives the base its boxes.
    base = steps.pop(0)[1] if steps and steps[0][0] == -HIGHEST_COUNT else Step(bet, first)
    ramp = Ramp(base, tuple(steps), running_scale(system, rules))
    check_bets(ramp)
    return ramp


def check_bets(ramp: Ramp) -> None:
    if not (amounts := [step.bet for step in ramp.played]):
        raise PlanError("ramp", "never_bets", "must bet at some count")
    if max(amounts) > WIDEST_SPREAD * min(amounts):
        problem = f"of {max(amounts):,} must be within {WIDEST_SPREAD} times the smallest bet"
        raise PlanError("ramp bet", "spread", problem, WIDEST_SPREAD)


def check_ramp(rules: Rules, ramp: Ramp) -> None:
    """Raise PlanError if these rules have no count for the ramp, or too few boxes."""
    _check_counts("ramp", rules, dict(ramp.steps))
    _check_boxes(rules, max(step.boxes for step in ramp.played))


def running_scale(system: System, rules: Rules) -> RunningScale | None:
    """Return what a ramp's counts mean under this system, or None if they are true counts."""
    decks = rules.decks
    return (
        None if system.balanced else RunningScale(system.initial(decks), system.pivot(decks), decks)
    )


def counted_by(ramp: Ramp, system: System, rules: Rules) -> Ramp:
    """Return the ramp in the counts that `system` bets by under these rules.

    A running count and a true count are matched at half the depth to the cut card.
    """
    if (scale := running_scale(system, rules)) == ramp.running:
        return ramp
    left = 1 - (rules.depth or USUAL_DEPTH) / 2

    def line(of: RunningScale | None) -> tuple[float, float]:
        """Return the count at a true count of 0, and its rise for each true count."""
        return (of.end - (of.end - of.start) * left, of.decks * left) if of else (0, 1)

    (old_zero, old_rise), (zero, rise) = line(ramp.running), line(scale)
    steps = {}
    for count, step in ramp.steps:
        matched = round(zero + rise * (count - old_zero) / old_rise, 9)
        # A step's running count is the first to reach its true count, so it rounds down on return.
        whole = round(matched) if ramp.running and scale else (ceil if scale else floor)(matched)
        steps[max(1 - HIGHEST_COUNT, min(HIGHEST_COUNT, whole))] = step
    moved = Ramp(ramp.base, tuple(steps.items()), scale)
    return moved if moved.played else moved._replace(base=ramp.smallest)


def with_step(ramp: Ramp, count: int | None, step: Step) -> Ramp:
    """Return the ramp with this step from `count` up to the next, or for None as its base."""
    if count is None:
        return ramp._replace(base=step)
    return ramp._replace(steps=tuple(sorted((dict(ramp.steps) | {count: step}).items())))


def without_step(ramp: Ramp, count: int) -> Ramp:
    return ramp._replace(steps=tuple(step for step in ramp.steps if step[0] != count))


def with_base_bet(ramp: Ramp, bet: float, rules: Rules | None = None) -> Ramp:
    """Return the ramp with `bet` on its first step that is played, and the rest in proportion."""
    least = min(step.bet for step in ramp.played)
    return scaled(ramp, least * bet / ramp.played[0].bet, rules)


def on_boxes(ramp: Ramp, most: int) -> Ramp:
    """Return the ramp with no more than this many boxes at any count."""
    steps = tuple((count, Step(bet, min(boxes, most))) for count, (bet, boxes) in ramp.steps)
    return ramp._replace(base=Step(ramp.base.bet, min(ramp.base.boxes, most)), steps=steps)


def sitting_out_under(ramp: Ramp, count: int) -> Ramp:
    later = (step for step in ramp.steps if step[0] > count)
    return ramp._replace(base=Step(0), steps=((count, ramp.at(count)), *later))


def scaled(ramp: Ramp, bet: float, rules: Rules | None = None) -> Ramp:
    """Return the ramp with `bet` as its smallest bet, and the others in proportion.

    With `rules`, each is the nearest bet that their table takes.
    """
    times = bet / min(step.bet for step in ramp.played)

    def resized(step: Step) -> Step:
        amount = round(step.bet * times, 3)
        return step._replace(bet=table_bet(rules, amount) if rules and amount else amount)

    steps = tuple((count, resized(step)) for count, step in ramp.steps)
    return ramp._replace(base=resized(ramp.base), steps=steps)


def table_bet(rules: Rules, amount: float) -> int:
    """Return the nearest bet that the table takes."""
    limits, unit = rules.room(None), rules.bet_step
    return max(limits.minimum, min(limits.maximum, unit * floor(amount / unit + 0.5)))


def _check_counts(field: str, rules: Rules, counts: Iterable[object]) -> None:
    for number, count in enumerate(counts):
        if not rules.penetration:
            by = " by count need" if field == "boxes" else " needs"
            problem = f"{by} a shoe that lasts: this one is shuffled for every round"
            raise PlanError(field, "shuffled", problem.strip())
        if type(count) is not int or abs(count) > HIGHEST_COUNT:
            whole = f"whole counts from -{HIGHEST_COUNT} to {HIGHEST_COUNT}"
            raise PlanError(field, "steps", f"steps must be at {whole}, not {shown(count)}")
        if number == MOST_STEPS:
            raise PlanError(field, "most", f"must have at most {MOST_STEPS} steps", MOST_STEPS)


def _check_boxes(rules: Rules, boxes: object) -> None:
    most = rules.most_boxes(0)
    if type(boxes) is not int or not 1 <= boxes <= most:
        problem = f"must be a whole number from 1 to {most}, not {shown(boxes)}"
        if most == 1:
            problem = f"must be 1 at the {rules.table} table, not {shown(boxes)}"
        raise PlanError("boxes", "most", problem, most)
