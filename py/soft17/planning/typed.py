"""Parses a plan's side bets, from a form, a link or the command line."""

import re
from collections.abc import Iterable

from soft17.counting.checks import PlanError
from soft17.counting.typed import read_amount
from soft17.engine.reading.side_bets import read_side_bet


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
