"""The flags that describe a counter's plan, which several commands share."""

import re
from argparse import ArgumentParser, Namespace

from soft17.cli.flags import AddUp
from soft17.counting.plan import CountingPlan
from soft17.counting.system_text import NAMES, write_system
from soft17.counting.typed import read_boxes, read_plan
from soft17.engine import Rules
from soft17.engine.reading.rules import read_rules
from soft17.planning.typed import read_side_bets
from soft17.profile.counter import Ramp, Step


def add_counting_arguments(command: ArgumentParser) -> None:
    # Tags and steps may begin with a minus, and argparse would take them for flags.
    command._negative_number_matcher = re.compile(r"-[\d.]")
    add = command.add_argument
    tags = "or ten tags from the ace, as '-1 1 1 1 1 1 1 0 0 -1 from -20'"
    add("--system", metavar="NAME", help=f"{', '.join(NAMES.values())}, {tags}")
    add("--ramp", action=AddUp, metavar="STEPS", help="the bet from each count up, as 2=20,3=40")
    add("--boxes", metavar="N", help="1 (default) to 3, or by count, as 1,3=2; bets are for each")
    add("--indexes", action="store_true", help="on a lasting shoe, make the index plays too")
    own = "how many of those, and changes to them, as '18, 16v10=0, TTv5=off'"
    add("--index-plays", action=AddUp, metavar="PLAYS", help=own)


def add_plan_arguments(command: ArgumentParser) -> None:
    add = command.add_argument
    under = "with a ramp, the bet under its first step, where 0 sits out"
    add("--bet", required=True, metavar="AMOUNT", help=under)
    add("--table", metavar="NAME", help="classic (default), hall, or casino (with rules or a ramp)")
    add("--rules", action="append", default=[], help="the casino table's, such as '6D H17 DAS LS'")
    add_counting_arguments(command)
    add("--side-bets", action=AddUp, metavar="BETS", help="on every box, as 21+3:10,buster:10")


def read_counting(
    rules: Rules, options: Namespace, bet: str, indexes: bool = False
) -> CountingPlan:
    """With `indexes`, all the index plays are made unless the flags say which."""
    plays = options.index_plays or "all" * (indexes or options.indexes)
    texts = options.ramp or "", options.boxes or "", options.system or "", plays
    return read_plan(rules, bet, *texts)


def read_game(
    options: Namespace, counts: bool = False
) -> tuple[Rules, CountingPlan, dict[str, float]]:
    """Return the rules, the plan and the side bets. With `counts`, the default table is Casino."""
    side_bets = read_side_bets(options.side_bets or "")
    counts = counts or options.ramp or options.system or options.index_plays
    only_casino = counts or side_bets or read_boxes(options.boxes or "") != 1
    table = "casino" if only_casino and options.table is None else options.table
    rules = read_rules(table, " ".join(options.rules))
    return rules, read_counting(rules, options, options.bet), side_bets


def describe_system(plan: CountingPlan, rules: Rules) -> str:
    system = plan.system
    if system.balanced:
        return f"The count is {write_system(system)}, by true count rounded down."
    start = f"starting at {system.initial(rules.decks):g}"
    return f"The count is {write_system(system._replace(start=None))}, by running count, {start}."


def describe_ramp(ramp: Ramp) -> str:
    """Such as `10, then 20 from +2, 2 boxes of 40 from +4`."""

    def staked(step: Step) -> str:
        boxes = f"{step.boxes} boxes of " * (step.boxes > 1)
        return f"{boxes}{step.bet:,}" if step.bet else "nothing"

    later = ", ".join(f"{staked(step)} from {count:+}" for count, step in ramp.steps)
    return staked(ramp.base) + f", then {later}" * bool(later)


def ramp_json(ramp: Ramp) -> dict[str, object]:
    """Return the ramp as `forecast` takes it, with its counts as text."""
    return {"bet": ramp.base.bet, "ramp": {count: step.bet for count, step in ramp.steps}}
