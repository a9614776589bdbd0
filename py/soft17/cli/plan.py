"""What `soft17 plan` takes and prints."""

import json
from argparse import ArgumentParser, Namespace

from soft17.api import CACHE
from soft17.cli.flags import AddUp
from soft17.cli.understood import describe_table
from soft17.counting.typed import read_amount, read_count, read_ramp
from soft17.engine.reading.rules import read_rules
from soft17.odds.search import finish
from soft17.planning.plans import Plan
from soft17.planning.trips import NINE_IN_TEN, Trip, trip
from soft17.planning.typed import read_side_bets

EXAMPLE = "example: soft17 plan --rules '6D H17 DAS' --bankroll 1000 --bet 10 --rounds 700"


def add_arguments(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--bankroll", required=True, metavar="AMOUNT", help="all that the trip may lose")
    add("--bet", required=True, metavar="AMOUNT", help="with a ramp, the bet under its first step")
    add("--rounds", required=True, metavar="N", help="the length of the trip")
    add("--table", metavar="NAME", help="classic (default), hall, or casino (with rules or a ramp)")
    add("--rules", action="append", default=[], help="the casino table's, such as '6D H17 DAS LS'")
    steps = "the bet from each Hi-Lo true count up, as 2=20,3=40"
    add("--ramp", action=AddUp, metavar="STEPS", help=steps)
    add("--boxes", default="1", metavar="N", help="1 (default) to 3; the bet is for each")
    add("--side-bets", action=AddUp, metavar="BETS", help="on every box, as 21+3:10,buster:10")
    add("--indexes", action="store_true", help="on a lasting shoe, make the index plays too")


def report(options: Namespace) -> str:
    ramp = read_ramp(options.ramp or "")
    boxes, side_bets = read_count("boxes", options.boxes), read_side_bets(options.side_bets or "")
    only_casino = ramp or boxes > 1 or side_bets
    table = "casino" if only_casino and options.table is None else options.table
    plan = Plan(
        read_rules(table, " ".join(options.rules)),
        read_amount("bankroll", options.bankroll),
        read_amount("bet", options.bet),
        read_count("rounds", options.rounds),
        ramp,
        options.indexes,
        boxes,
        side_bets,
    )
    found = finish(trip(CACHE, plan))
    low, high = finish(found.nets_by(plan.rounds, NINE_IN_TEN))
    if not options.json:
        return _in_words(found, low, high)
    earned = found.earnings
    of_round = {"mean": earned.mean, "deviation": earned.deviation}
    of_trip = {"ruin": found.ruin, "ahead": found.ahead, "expected": found.expected}
    more = {"low": low, "high": high, "average_bet": earned.average_bet}
    return json.dumps(of_round | of_trip | more)


def _in_words(found: Trip, low: float, high: float) -> str:
    plan, earned = found.plan, found.earnings
    places = 0 if plan.bet >= 5 else 2
    verb = "gains" if found.expected > 0 else "costs"
    by = "the chart and its index plays" if plan.indexes else "the chart"
    play = f"A flat bet, played by {by}, with the cut card."
    if plan.ramp:
        steps = ", ".join(f"{bet:,} from {count:+}" for count, bet in sorted(plan.ramp.items()))
        play = f"Hi-Lo bets of {plan.bet:,}, then {steps}, played by {by}."
    elif not plan.rules.penetration:
        play = "Best play on a fresh shoe, at a flat bet."
        play += " Index plays need a shoe that lasts." * plan.indexes
    rounds = f"{plan.rounds:,} round{'s' * (plan.rounds > 1)}"
    lines = (
        f"On average this trip {verb} {abs(found.expected):,.{places}f}.",
        f"Nine trips in ten end between {low:+,.{places}f} and {high:+,.{places}f}.",
        "",
        f"going broke    {found.ruin:.1%}",
        f"ending ahead   {found.ahead:.1%}",
        f"one round      {earned.mean:+,.4f}, with a deviation of {earned.deviation:,.2f}",
        f"average bet    {earned.average_bet:,.2f}",
        "",
        f"Read as a bankroll of {plan.bankroll:,}, a bet of {plan.bet:,} and {rounds}.",
        *_on_each_box(plan),
        play,
        describe_table(plan.rules),
    )
    return "\n".join(lines)


def _on_each_box(plan: Plan) -> list[str]:
    sides = "".join(f" and {stake:,} on {name}" for name, stake in plan.side_bets.items())
    where = f"Each of {plan.boxes} boxes" if plan.boxes > 1 else "The box"
    return [f"{where} carries the bet{sides}."] if plan.boxes > 1 or sides else []
