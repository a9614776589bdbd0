"""What `soft17 simulate` takes and prints."""

import json
import re
import sys
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from fractions import Fraction
from math import sqrt
from pathlib import Path
from time import monotonic

from soft17.api import CACHE
from soft17.cli.plan_flags import add_plan_arguments, describe_ramp, describe_system, read_game
from soft17.cli.understood import describe_table
from soft17.counting.checks import check_amount
from soft17.counting.own_indexes import write_indexes
from soft17.counting.typed import read_amount, read_count
from soft17.planning.earnings import MOST_AN_HOUR, USUAL_PACE, Earnings
from soft17.simulation.results import Simulation
from soft17.simulation.strategy_file import read_strategy
from soft17.simulation.study import USUAL_ROUNDS, Study, run_study

EXAMPLE = "example: soft17 simulate --rules '6D H17 DAS' --bet 10 --ramp 2=40,4=80 --rounds 100m"


class ProgressLine:
    """Writes to standard error: over itself on a terminal, and now and then to a log."""

    def __init__(self, rounds: int) -> None:
        self._rounds = rounds
        self._live = sys.stderr.isatty()
        self._pause = 0.2 if self._live else 10
        self._started = self._written = 0.0
        self._first_share = 0.0
        self._width = 0

    def __call__(self, share: float) -> None:
        now = monotonic()
        if not self._first_share:  # What came before included the chart and the compiling.
            self._started, self._written, self._first_share = now, now, share
        if now - self._written < self._pause:
            return
        self._written = now
        left = round((now - self._started) * (1 - share) / (share - self._first_share))
        clock = f"{left // 3600}:{left // 60 % 60:02}:{left % 60:02}"
        self._write(f"{share:.0%} of {self._rounds:,} rounds, {clock} left. Ctrl+C stops early.")

    def clear(self) -> None:
        if self._live and self._width:
            self._write("")

    def _write(self, text: str) -> None:
        line = f"\r{text.ljust(self._width + 2)}\r" if self._live else f"{text}\n"
        print(line, end="", file=sys.stderr, flush=True)
        self._width = len(text)


def add_arguments(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--rounds", metavar="N", help=f"how many to play in all ({USUAL_ROUNDS:,})")
    add_plan_arguments(command)
    add("--strategy", type=Path, metavar="FILE", help="what soft17 chart --json wrote, edited")
    add("--bankroll", metavar="AMOUNT", help="with --trip, all that a trip may lose")
    add("--trip", metavar="N", help="with --bankroll, the rounds in a trip")
    add("--pace", default=str(USUAL_PACE), metavar="N", help=f"rounds an hour ({USUAL_PACE})")
    add("--seed", type=int, metavar="N", help="gives the same result again")


def report(options: Namespace) -> str:
    rules, counting, side_bets = read_game(options)
    study = Study(
        rules,
        counting,
        USUAL_ROUNDS if options.rounds is None else _read_rounds(options.rounds),
        options.seed,
        side_bets,
        options.strategy and read_strategy(options.strategy, rules),
        None if options.bankroll is None else read_amount("bankroll", options.bankroll),
        None if options.trip is None else read_count("trip", options.trip),
    )
    check_amount("pace", pace := read_amount("pace", options.pace), MOST_AN_HOUR)
    progress = ProgressLine(study.rounds)
    try:
        run = run_study(CACHE, study, progress=progress)
    finally:
        progress.clear()
    hourly, swing = Earnings(run.mean, run.deviation, run.average_bet).an_hour(pace)
    if options.json:
        return json.dumps(asdict(run) | {"hourly": hourly, "hourly_deviation": swing})
    hour = f"{hourly:+,.2f}, with a deviation of {swing:,.2f}, at {pace:,} rounds"
    return _in_words(study, run, hour)


def _read_rounds(text: str) -> int:
    """A study's size is often a power of ten: `1e8`, `2.5e9`, `10^8` or `10**8`."""
    power = re.fullmatch(r"(?:(\d{1,3}(?:\.\d{1,3})?)[eE]\+?|10\^|10\*\*)(\d\d?)", text.strip())
    if power and (rounds := Fraction(power[1] or 1) * 10 ** int(power[2])).denominator == 1:
        return int(rounds)
    return read_count("rounds", text)


def _in_words(study: Study, run: Simulation, hourly: str) -> str:
    verb = "gained" if run.mean > 0 else "cost"
    lines = [
        *[f"Stopped after {run.rounds:,} of {study.rounds:,} rounds."] * run.stopped,
        f"On average a round {verb} {abs(run.mean):,.4f}{_error(run.error, ',.4f')}.",
        "",
        f"deviation      {run.deviation:,.2f}",
        f"an hour        {hourly}",
        f"average bet    {run.average_bet:,.2f}",
    ]
    if bet := run.average_bet:
        lines.append(f"of the bets    {run.mean / bet:+.3%}{_error(run.error / bet, '.3%')}")
    for name, share in (("going broke ", run.ruin), ("ending ahead", run.ahead)):
        if share is not None:
            error = sqrt(share * (1 - share) / run.trips)
            lines.append(f"{name}   {share:.1%}{_error(error, '.2%')}")
    lines += ["", f"Played {_counted(run.rounds, 'round')} with the seed {run.seed}."]
    if study.trip:
        trips = f"{_counted(run.trips, 'trip')} of {_counted(study.trip, 'round')}"
        lines.append(f"They held {trips}, with a bankroll of {study.bankroll:,}.")
    return "\n".join([*lines, *_play(study), describe_table(study.rules)])


def _error(error: float, form: str) -> str:
    """A sample with no spread, such as a single round, says nothing about its error."""
    return f", with a standard error of {error:{form}}" if error else ""


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _play(study: Study) -> list[str]:
    plan, lasts = study.plan, bool(study.rules.penetration)
    by, plays = "the chart", ""
    if lasts and plan.indexes.used:
        plays = f" and the index plays ({write_indexes(plan.indexes)})"
    if study.strategy:
        by = "your strategy"
        plays = " and its index plays" if lasts and study.strategy.plays else plays
    sides = "".join(f", {stake:,} on {name}" for name, stake in study.side_bets.items())
    bets = f"Bets of {describe_ramp(plan.ramp)}{sides}{' at each box' * bool(sides)}"
    counts = bool(plays or plan.ramp.steps)
    return [f"{bets}, played by {by}{plays}.", *[describe_system(plan, study.rules)] * counts]
