"""Plans with boxes and side bets, against rounds played through the engine."""

from itertools import accumulate
from random import Random
from statistics import fmean, pstdev

import pytest
from shared_cache import CACHE

from soft17 import Game, forecast, side_bet_edge
from soft17.counting.plan import counting_plan
from soft17.engine.reading.rules import read_rules
from soft17.odds.charts import chart_move
from soft17.odds.fresh import chart
from soft17.odds.search import finish
from soft17.planning.by_count import flat_nets
from soft17.planning.plans import Plan
from soft17.planning.side_play import added, side_play
from soft17.planning.trips import trip

pytestmark = pytest.mark.usefixtures("built_odds")
CASINO = read_rules("casino", None)


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    ["any-pair", "perfect-pairs", "21+3", "lucky-ladies", "buster", "over-13", "under-13"],
)
def test_a_side_bet_adds_its_exact_cost_for_each_box(name):
    plain = forecast("casino", 5000, 50, 100, boxes=2)
    found = forecast("casino", 5000, 50, 100, boxes=2, side_bets={name: 10})
    assert found.mean - plain.mean == pytest.approx(-20 * side_bet_edge(name), abs=1e-6)


@pytest.mark.slow
@pytest.mark.parametrize("side_bets", [{"over-13": 10, "under-13": 10}, {"buster": 10}])
def test_the_swing_is_that_of_real_rounds(side_bets):
    # Flat pays keep the sample's own error small. Left independent, these are 7% out or more.
    rules = "6D S17 DAS LS side_pays=buster:2:2:2:2:2:2"
    game, moves = Game("casino", 10**7, rules=rules, rng=Random(5)), finish(chart(CACHE, CASINO))
    nets = []
    for _ in range(8000):
        game.deal([10, 10, 10], side_bets=side_bets)
        while game.legal_moves:
            game.play(chart_move(moves, game.round.position))
        nets.append(game.round.result.net)
    found = forecast("casino", 5000, 10, 100, rules=rules, boxes=3, side_bets=side_bets)
    assert found.deviation == pytest.approx(pstdev(nets), rel=0.025)
    assert found.mean == pytest.approx(fmean(nets), abs=4 * found.deviation / len(nets) ** 0.5)


def test_a_rare_prize_does_not_distort_the_risk():
    plan = Plan(CASINO, 1500, 400, counting_plan(CASINO, 10), {"lucky-ladies": 10})
    main = {net / 10: chance for net, chance in finish(flat_nets(CACHE, CASINO)).items()}
    results = added(main, finish(side_play(CACHE, plan, 1)).results)
    rng, nets, weights = Random(6), [*results], [*accumulate(results.values())]
    trips = (accumulate(rng.choices(nets, cum_weights=weights, k=400)) for _ in range(3000))
    broke = fmean(min(walk) < -148 for walk in trips)
    found = finish(trip(CACHE, plan))
    assert found.ruin == pytest.approx(broke, abs=0.04)
    assert 0.8 < found.expected / (400 * found.earnings.mean) < 1


@pytest.mark.parametrize("rounds", [7_000, 35_000, 100_000, 500_000])
def test_a_long_trip_with_a_rare_prize_lasts_as_long_as_its_bankroll(rounds):
    def planned(bankroll):
        return forecast("casino", bankroll, 10, rounds, boxes=3, side_bets={"lucky-ladies": 10})

    cost = -rounds * planned(1000).mean
    assert planned(round(cost / 2)).ruin > 0.99
    assert planned(round(cost * 1.5)).ruin < 0.01


def test_boxes_share_a_dealer():
    one, two = (forecast("casino", 1000, 10, 100, rules="macau", boxes=n) for n in (1, 2))
    assert two.mean == pytest.approx(2 * one.mean)
    assert 1.1 < two.deviation / (2**0.5 * one.deviation) < 1.2


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"boxes": 4}, "boxes must be a whole number from 1 to 3"),
        ({"boxes": True}, "boxes must be a whole number"),
        ({"boxes": 2, "table": "hall"}, "boxes must be 1 at the hall table"),
        ({"boxes": 3, "bet": 400}, "put 1,200 on the table"),
        ({"side_bets": {"21+3": 20}}, "may not be over the bet"),
        ({"side_bets": {"21+3": 0}}, "must be a number above 0"),
        ({"side_bets": {"21+3": 5, "buster": 5, "pair": 5}}, "at most 2"),
        ({"side_bets": {"Any Pair": 5, "any-pair": 5}}, "any-pair twice"),
        ({"side_bets": {"royal match": 5}}, "royal match"),
        ({"side_bets": ["21+3"]}, "must map"),
        ({"side_bets": {"21+3": 5}, "table": "classic"}, "only at the casino table"),
    ],
)
def test_a_senseless_plan_is_refused(change, message):
    with pytest.raises(ValueError, match=message):
        forecast(**{"table": "casino", "bankroll": 1000, "bet": 10, "rounds": 100} | change)
