"""Parses a plan's amounts and ramp, from a form, a link or the command line."""

import re

from soft17.engine.reading.amounts import read_number
from soft17.engine.reading.text import ReadError, plain, quoted
from soft17.planning.plans import PlanError
from soft17.planning.ramps import Ramp

_STEP = r"([+-]?\d{1,3}) ?[=:] ?"


def read_amount(field: str, text: str) -> float:
    """Parse a number above 0. Raises PlanError or ReadError, whose message names the field."""
    try:
        if amount := read_number(text):
            return amount
    except ReadError as error:
        if error.cause != "number":
            raise ReadError(f"{field} {error}", error.cause, **error.facts) from None
    raise PlanError(field, "number", f"must be a number above 0, not {quoted(text)!r}")


def read_count(field: str, text: str) -> int:
    if not isinstance(count := read_amount(field, text), int):
        raise PlanError(field, "", f"must be a whole number, not {count}")
    return count


def read_ramp(text: str) -> Ramp:
    """Parse a ramp such as `2=20,3=1,000`."""
    before, *parts = re.split(rf"(?:^|[,; ]+){_STEP}", plain(text, "a ramp"))
    steps = dict(zip(map(int, parts[::2]), parts[1::2], strict=True))
    if before or 2 * len(steps) != len(parts):
        problem = f"must give each true count one bet, as in 2=20,3=40, not {quoted(text)!r}"
        raise PlanError("ramp", "", problem)
    return {count: read_amount("ramp bet", bet) for count, bet in steps.items()}
