"""What `soft17 plan` takes and prints."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from math import isfinite

from soft17.api import CACHE
from soft17.cli.plan_flags import (
    add_plan_arguments,
    describe_ramp,
    describe_system,
    ramp_json,
    read_game,
)
from soft17.cli.reports import columns
from soft17.cli.understood import describe_table
from soft17.counting.checks import PlanError, check_amount
from soft17.counting.own_indexes import write_indexes
from soft17.counting.ramps import WIDEST_SPREAD
from soft17.counting.system_text import read_system, write_system
from soft17.counting.typed import read_amount, read_count
from soft17.odds.search import finish
from soft17.planning.comparisons import SystemRating, rate_system
from soft17.planning.earnings import MOST_AN_HOUR, USUAL_PACE, Earnings
from soft17.planning.plans import Plan
from soft17.planning.trips import NINE_IN_TEN, Trip, trip

EXAMPLE = "example: soft17 plan --rules '6D H17 DAS' --bankroll 1000 --bet 10 --rounds 700"
_USUAL_SPREAD = 8
_MOST_RISK = 50


def add_arguments(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--bankroll", required=True, metavar="AMOUNT", help="all that the trip may lose")
    add("--rounds", required=True, metavar="N", help="the length of the trip")
    add_plan_arguments(command)
    add("--pace", default=str(USUAL_PACE), metavar="N", help=f"rounds an hour ({USUAL_PACE})")
    add("--suggest", metavar="SPREAD", help="add the best ramp up to so many smallest bets")
    add("--risk", default="5", metavar="PERCENT", help="the ruin that a suggestion may risk (5)")
    add("--compare", metavar="SYSTEM", help="suggest a ramp for this system too, side by side")


def report(options: Namespace) -> str:
    rules, counting, side_bets = read_game(options, bool(options.suggest or options.compare))
    bankroll, rounds = (
        read_amount("bankroll", options.bankroll),
        read_count("rounds", options.rounds),
    )
    plan, pace = (
        Plan(rules, bankroll, rounds, counting, side_bets),
        read_amount("pace", options.pace),
    )
    check_amount("pace", pace, MOST_AN_HOUR)
    ratings = _ratings(plan, options)
    found = finish(trip(CACHE, plan))
    low, high = finish(found.nets_by(plan.rounds, NINE_IN_TEN))
    if not options.json:
        words = _in_words(found, low, high, pace)
        return f"{words}\n\n{_side_by_side(ratings, pace)}" if ratings else words
    of_trip = {"ruin": found.ruin, "ahead": found.ahead, "expected": found.expected}
    figures = _long_run(found.earnings, bankroll, pace) | of_trip | {"low": low, "high": high}
    if ratings:
        figures["suggestions"] = [_rating_json(one, bankroll, pace) for one in ratings]
    return json.dumps(figures)


def _ratings(plan: Plan, options: Namespace) -> list[SystemRating]:
    if not (options.suggest or options.compare):
        return []
    if not plan.rules.penetration:
        problem = "needs a shoe that lasts: this one is shuffled for every round"
        raise PlanError("suggest" if options.suggest else "compare", "shuffled", problem)
    spread = read_amount("suggest", options.suggest) if options.suggest else _USUAL_SPREAD
    if not 1 <= spread <= WIDEST_SPREAD:
        raise PlanError("suggest", "", f"must be a spread from 1 to {WIDEST_SPREAD}, not {spread}")
    check_amount("risk", risk := read_amount("risk", options.risk.rstrip(" %")), _MOST_RISK)
    systems = [plan.counting.system, *([read_system(options.compare)] if options.compare else [])]
    limits = plan.bankroll, risk / 100, spread
    return [finish(rate_system(CACHE, plan.rules, plan.counting, one, *limits)) for one in systems]


def _long_run(earned: Earnings, bankroll: float, pace: float) -> dict[str, object]:
    hourly, hourly_deviation = earned.an_hour(pace)
    return earned._asdict() | {
        "hourly": hourly,
        "hourly_deviation": hourly_deviation,
        "score": earned.score,
        "n0": earned.n0 if isfinite(earned.n0) else None,
        "risk": earned.risk(bankroll),
    }


def _rating_json(rating: SystemRating, bankroll: float, pace: float) -> dict[str, object]:
    named = {"system": write_system(rating.system), "correlations": rating.correlations._asdict()}
    if not (best := rating.best):
        return named | {"bet": None}
    return {**named, **ramp_json(best.ramp), **_long_run(best.earnings, bankroll, pace)}


def _in_words(found: Trip, low: float, high: float, pace: float) -> str:
    plan, earned = found.plan, found.earnings
    places = 0 if plan.bet >= 5 else 2
    verb = "gains" if found.expected > 0 else "costs"
    hourly, swing = earned.an_hour(pace)
    rounds = f"{plan.rounds:,} round{'s' * (plan.rounds > 1)}"
    gaining = (
        f"SCORE          {earned.score:,.1f}",
        f"N0             {earned.n0:,.0f} rounds",
        f"risk           {earned.risk(plan.bankroll):.1%} of ever going broke",
    )
    lines = (
        f"On average this trip {verb} {abs(found.expected):,.{places}f}.",
        f"Nine trips in ten end between {low:+,.{places}f} and {high:+,.{places}f}.",
        "",
        f"going broke    {found.ruin:.1%}",
        f"ending ahead   {found.ahead:.1%}",
        f"one round      {earned.mean:+,.4f}, with a deviation of {earned.deviation:,.2f}",
        f"an hour        {hourly:+,.2f}, with a deviation of {swing:,.2f}, at {pace:,} rounds",
        f"average bet    {earned.average_bet:,.2f}",
        *[f"rounds played  {earned.played:.1%}"] * (not all(s.bet for s in plan.ramp.all_steps)),
        *(gaining if earned.mean > 0 else ()),
        "",
        f"Read as a bankroll of {plan.bankroll:,}, a bet of {plan.bet:,} and {rounds}.",
        *_on_each_box(plan),
        *_play(plan),
        describe_table(plan.rules),
    )
    return "\n".join(lines)


def _play(plan: Plan) -> list[str]:
    indexes = plan.counting.indexes
    if not plan.rules.penetration:
        needed = " Index plays need a shoe that lasts." * indexes.used
        return [f"Best play on a fresh shoe, at a flat bet.{needed}"]
    by = (
        f"the chart and its index plays ({write_indexes(indexes)})" if indexes.used else "the chart"
    )
    counted = [describe_system(plan.counting, plan.rules)]
    if plan.ramp.steps:
        return [f"Bets of {describe_ramp(plan.ramp)}, played by {by}.", *counted]
    return [f"A flat bet, played by {by}, with the cut card.", *counted * indexes.used]


def _on_each_box(plan: Plan) -> list[str]:
    sides = "".join(f" and {stake:,} on {name}" for name, stake in plan.side_bets.items())
    if plan.ramp.steps:
        return [f"Each box carries the bet{sides}."] if sides else []
    boxes = plan.ramp.base.boxes
    where = f"Each of {boxes} boxes" if boxes > 1 else "The box"
    return [f"{where} carries the bet{sides}."] if boxes > 1 or sides else []


def _side_by_side(ratings: Sequence[SystemRating], pace: float) -> str:
    def figures(rating: SystemRating) -> list[str]:
        alike = [write_system(rating.system), *(f"{each:.2f}" for each in rating.correlations)]
        if not (best := rating.best):
            return [*alike, *"-----"]
        (hourly, swing), earned = best.earnings.an_hour(pace), best.earnings
        long_run = f"{earned.score:,.1f}", f"{earned.n0:,.0f}", f"{best.risk:.1%}"
        return [*alike, f"{hourly:+,.2f}", f"{swing:,.2f}", *long_run]

    def ramp(rating: SystemRating) -> str:
        bets = describe_ramp(rating.best.ramp) if rating.best else "no ramp in this spread gains"
        return f"Suggested for {write_system(rating.system)}: {bets}."

    names = ["", *(f"{kind} correlation" for kind in ("betting", "playing", "insurance"))]
    names += ["an hour", "its deviation", "SCORE", "N0", "risk"]
    table = columns([list(row) for row in zip(names, *map(figures, ratings), strict=True)])
    return "\n".join((*map(ramp, ratings), "", table))
