"""A counter's long game with a ramp: luck should average 0, and the rest match the forecast."""

import os
from math import floor, hypot, sqrt
from random import Random
from statistics import fmean, stdev

from soft17 import Game, forecast
from soft17.api import CACHE
from soft17.counting.indexes import index_move, index_plays
from soft17.counting.plan import counting_plan
from soft17.counting.systems import HI_LO
from soft17.engine import CASINO, RoundLog
from soft17.odds.fresh import chart
from soft17.odds.grading import Grade, grade
from soft17.odds.search import finish
from soft17.odds.stored import install
from tools.build import odds_tables

ROUNDS = int(os.environ.get("SOFT17_ROUNDS", 2_000_000))
GRADED = 200
"""One round in this many is graded. Grading is slow, and its figures vary far less than a net."""
BET, RAMP = 10, {2: 20, 3: 40, 4: 60, 5: 80}


def play() -> tuple[list[float], list[Grade]]:
    """Play the chart with index plays. Return every round's net, and the grades of a sample."""
    game = Game("casino", balance=10**9, rng=Random(17))
    moves, plays = finish(chart(CACHE, CASINO)), finish(index_plays(CACHE, CASINO))
    nets: list[float] = []
    grades, ramp = [], counting_plan(CASINO, BET, RAMP).ramp
    for number in range(ROUNDS):
        count = 0 if game.shoe.spent else floor(HI_LO.true(game.shoe.seen, CASINO.decks))
        before = game.balance
        game.deal(int(ramp.at(count).bet))
        assert game.round
        while game.legal_moves:
            game.play(index_move(moves, plays, game.round.position))
        nets.append(game.balance - before)
        if number % GRADED == 0:
            grades.append(finish(grade(CACHE, RoundLog.of(game.round))))
    return nets, grades


def run() -> None:
    install(CACHE, odds_tables())
    nets, grades = play()
    print(f"{len(nets):,} rounds, {len(grades):,} graded. In points a round, ± a standard error:")
    net = _show("net", nets)
    edge = _show("house edge", [graded.edge for graded in grades])
    _show("count", [graded.count_gain for graded in grades])
    _show("mistakes (the indexes' against exact play)", [graded.mistakes for graded in grades])
    earned = _show("count and mistakes", [graded.count_gain + graded.mistakes for graded in grades])
    planned = forecast("casino", 10_000, BET, 1, RAMP, indexes=True).mean
    print(f"  {'the forecast, less the house edge':44}{planned - edge[0]:+.4f}")
    luck, error = net[0] - edge[0] - earned[0], hypot(net[1], edge[1], earned[1])
    print(f"  {'luck, which is the rest of the net':44}{luck:+.4f} ± {error:.4f}")


def _show(name: str, figures: list[float]) -> tuple[float, float]:
    mean, error = fmean(figures), stdev(figures) / sqrt(len(figures))
    print(f"  {name:44}{mean:+.4f} ± {error:.4f}")
    return mean, error
