"""Parses a plan's amounts and ramp, from a form, a link or the command line."""

import re
from collections.abc import Iterable

from soft17.engine.reading.amounts import read_number
from soft17.engine.reading.side_bets import read_side_bet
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


def split_side_bets(text: str) -> list[tuple[str, str]]:
    """Cut `21+3:10, any-pair:1,000` into each bet's name and stake, both still as typed."""
    items = re.split(r"[,;](?=[^,;:=]*[:=])", text) if text.strip() else []
    return [
        (name, "".join(stake)) for name, *stake in (re.split("[:=]", i, maxsplit=1) for i in items)
    ]


def read_side_bets(text: str) -> dict[str, float]:
    stakes = [(name, read_amount("side_bets", stake)) for name, stake in split_side_bets(text)]
    return named_side_bets(stakes)


def named_side_bets(stakes: Iterable[tuple[object, float]]) -> dict[str, float]:
    """Read each side bet's name as people type it. One that is named twice is refused."""
    named: dict[str, float] = {}
    for typed, stake in stakes:
        if (name := read_side_bet(typed).name) in named:
            raise PlanError("side_bets", "twice", f"name {name} twice")
        named[name] = stake
    return named
