"""A plan's amounts, ramp and boxes as text, for a form, a link or the command line."""

import re

from soft17.counting.checks import PlanError
from soft17.counting.own_indexes import write_indexes
from soft17.counting.plan import CountingPlan, counting_plan
from soft17.counting.ramps import Boxes
from soft17.counting.system_text import write_system
from soft17.engine import Rules
from soft17.engine.reading.amounts import read_number
from soft17.engine.reading.text import ReadError, plain, quoted
from soft17.profile.counter import HIGHEST_COUNT

_ONE_BET = "one bet, as in 2=20,3=40"
_STEP = r"(?:^|[,; ]+)([+-]?\d{1,4}) ?[=:] ?"


def read_plan(
    rules: Rules, bet: str, ramp: str = "", boxes: str = "", system: str = "", indexes: str = ""
) -> CountingPlan:
    """Parse and check a plan. An empty text takes its default."""
    steps = read_ramp(ramp)
    amount = read_amount("bet", bet, or_zero=bool(steps))
    return counting_plan(rules, amount, steps, read_boxes(boxes), system or "hi-lo", indexes or 0)


def write_plan(plan: CountingPlan) -> dict[str, str]:
    """Return the texts from which `read_plan` makes the same plan."""
    base, steps = plan.ramp.base, plan.ramp.steps
    changes = [(at, step) for at, step in steps if step.boxes != plan.ramp.at(at - 1).boxes]
    return {
        "bet": plain_amount(base.bet),
        "ramp": ",".join(f"{count}={plain_amount(step.bet)}" for count, step in steps),
        "boxes": ",".join((str(base.boxes), *(f"{at}={step.boxes}" for at, step in changes))),
        "system": write_system(plan.system),
        "indexes": write_indexes(plan.indexes) if plan.indexes.used else "",
    }


def read_amount(field: str, text: str, *, or_zero: bool = False) -> float:
    """Parse a number above 0. Raises PlanError or ReadError, whose message names the field."""
    try:
        if (amount := read_number(text)) or or_zero:
            return amount
    except ReadError as error:
        if error.cause != "number":
            raise ReadError(f"{field} {error}", error.cause, **error.facts) from None
    raise PlanError(field, "number", f"must be a number above 0, not {quoted(text)!r}")


def read_count(field: str, text: str) -> int:
    if not isinstance(count := read_amount(field, text), int):
        raise PlanError(field, "", f"must be a whole number, not {count}")
    return count


def read_ramp(text: str) -> dict[int, float]:
    """Parse a ramp such as `2=20,3=1,000`."""
    steps = split_ramp(text).items()
    return {count: read_amount("ramp bet", bet, or_zero=True) for count, bet in steps}


def split_ramp(text: str) -> dict[int, str]:
    """Cut a ramp into its counts, each with its bet still as typed."""
    before, steps = _split_steps("ramp", text, _ONE_BET)
    if before:
        raise _not_steps("ramp", text, _ONE_BET)
    return steps


def read_boxes(text: str) -> Boxes:
    """Parse a number of boxes, or numbers by count: `1,3=2` is one box, and two from +3."""
    before, steps = _split_steps("boxes", text, "one number, as in 1,3=2")
    first = read_count("boxes", before or "1")
    by_count = {count: read_count("boxes", boxes) for count, boxes in steps.items()}
    return {-HIGHEST_COUNT: first} | by_count if steps else first


def plain_amount(amount: float) -> str:
    """Format an amount for a field or a link, with no thousands separators."""
    return str(round(amount, 3)).removesuffix(".0")


def _split_steps(field: str, text: str, wanted: str) -> tuple[str, dict[int, str]]:
    typed = plain(text, field)
    before, *parts = [typed] if typed.isdigit() else re.split(_STEP, typed)
    steps = dict(zip(map(int, parts[::2]), parts[1::2], strict=True))
    if 2 * len(steps) != len(parts):
        raise _not_steps(field, text, wanted)
    return before, steps


def _not_steps(field: str, text: str, wanted: str) -> PlanError:
    return PlanError(field, "steps", f"must give each count {wanted}, not {quoted(text)!r}")
