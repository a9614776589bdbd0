"""A round's results and a trip's risk, against the reference, brute force and their own laws."""

import json
from collections import Counter, defaultdict
from dataclasses import astuple
from itertools import product
from math import inf, nan

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shared_cache import CACHE

from soft17 import forecast, house_edge, round_odds
from soft17.counting.plan import counting_plan
from soft17.engine import TABLES, VALUES, Move
from soft17.engine.reading.rules import read_rules
from soft17.engine.tables import PRESETS, table_rules
from soft17.odds.as_dealt import dealt_edge
from soft17.odds.search import finish
from soft17.odds.solver.backward import graph_search
from soft17.odds.solver.draws import EndlessDraws
from soft17.odds.solver.forward import ForwardPass, over_endings
from soft17.planning import walks
from soft17.planning.plans import Plan
from soft17.planning.trips import trip
from tools.project import ROOT

REFERENCE = json.loads((ROOT / "tests/reference/forecasts.json").read_text("utf-8"))
CASINO = TABLES["casino"]
CHANCES = {3: 0.2, 8: 0.3, 10: 0.5}
RAMP = {2: 20, 3: 40, 4: 60, 5: 80}
pytestmark = pytest.mark.usefixtures("built_odds")


def planned(rules, bankroll, bet, rounds, ramp=None):
    return Plan(rules, bankroll, rounds, counting_plan(rules, bet, ramp))


def mean(odds):
    return sum(net * chance for net, chance in odds.items())


def test_classics_round(own_pins):
    odds = round_odds("classic")
    assert list(map(str, odds)) == ["-2", "-1", "0", "1", "1.5", "2"]
    wanted = {float(net): chance for net, chance in REFERENCE["classic_round"].items()}
    assert odds == pytest.approx(wanted, abs=1e-9)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "rules"),
    [
        ("hall", None),
        *(("casino", name) for name in PRESETS),
        ("casino", "1D DAS RSA HSA SP3 ENHC LS 6:5"),
        ("casino", "1D SP1 D10 ES 1:1"),
    ],
)
def test_a_round_sums_to_1_and_its_mean_is_the_edge(table, rules):
    odds = round_odds(table, rules)
    assert min(odds.values()) > 0
    assert sum(odds.values()) == pytest.approx(1, abs=1e-9)
    assert mean(odds) == pytest.approx(-house_edge(table, rules), abs=1e-9)


def scripted(hand, legal, pair, *_):
    """Split eights, double 11, and otherwise stand."""
    if Move.SPLIT in legal and pair == 8:
        return Move.SPLIT
    return Move.DOUBLE if hand.total == 11 and Move.DOUBLE in legal else Move.STAND


def test_split_hands_share_the_dealer():
    wanted = Counter()

    def deal(hands, done, chance):
        if hands:
            (cards, stake), *rest = hands
            if cards == (8, 8) and not rest and not done:
                deal([((8,), 1), ((8,), 1)], done, chance)
            elif len(cards) < 2 or (len(cards) == 2 and sum(cards) == 11):
                for value, share in CHANCES.items():
                    drawn = (*cards, value), 2 if len(cards) == 2 else 1
                    deal([drawn, *rest], done, chance * share)
            else:
                deal(rest, [*done, (sum(cards), stake)], chance)
            return
        for draws in product(CHANCES, repeat=3):
            dealer, share = 9, chance
            for value in draws:
                dealer += value * (dealer < 17)
                share *= CHANCES[value]
            beaten = dealer if dealer <= 21 else 0
            wanted[sum(10 * s * ((t > beaten) - (t < beaten)) for t, s in done)] += share

    deal([((), 1)], [], 1.0)
    rules, chances = table_rules("casino", {"max_hands": 2}), [CHANCES.get(v, 0) for v in VALUES]
    search = finish(graph_search(EndlessDraws(CACHE, rules, 9, chances), scripted))
    nets = over_endings(finish(ForwardPass(rules, search, search.dealer).round(0)))
    assert {net: p for net, p in nets.items() if p > 1e-13} == pytest.approx(wanted, abs=1e-12)


@pytest.mark.slow
@pytest.mark.parametrize("case", REFERENCE["simulated"])
def test_the_simulated_trips(case):
    ramp = {int(count): bet for count, bet in case.get("ramp", {}).items()}
    amounts = case.get("bankroll", 1000), case["bet"], case.get("rounds", 1)
    found = forecast("casino", *amounts, ramp, case.get("indexes", False), case["rules"])
    leeway = 0.0004 * case["average_bet"] + 2 * case["error"]
    fuller = 0.001 * case["average_bet"] * case.get("indexes", False)
    assert -leeway <= found.mean - case["mean"] <= leeway + fuller
    assert found.deviation == pytest.approx(case["deviation"], rel=0.02)
    if "ruin" in case:
        chances = pytest.approx((case["ruin"], case["ahead"]), abs=0.01)
        assert (found.ruin, found.ahead) == chances


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "rules", "bankroll", "bet", "rounds"),
    [
        ("classic", None, 10, 10, 1),
        ("classic", None, 34, 10, 6),
        ("hall", None, 15, 5, 5),
        ("casino", "CSM", 0.3, 0.1, 4),
        ("casino", "H17 6:5 CSM", 57, 25, 4),
    ],
)
def test_a_tiny_trip_matches_brute_force(table, rules, bankroll, bet, rounds):
    odds, going, ended = round_odds(table, rules), {bankroll: 1.0}, defaultdict(float)
    for _ in range(rounds):
        before, going = going, defaultdict(float)
        for (held, chance), (net, share) in product(before.items(), odds.items()):
            left = round(held + net * bet, 6)
            (ended if left < bet else going)[left] += chance * share
    found = forecast(table, bankroll, bet, rounds, rules=rules)
    assert found.ruin == pytest.approx(sum(ended.values()), abs=1e-12)
    ahead = sum(chance for left, chance in going.items() if left > bankroll)
    assert found.ahead == pytest.approx(ahead, abs=1e-12)
    plan = planned(read_rules(table, rules), bankroll, bet, rounds)
    assert finish(trip(CACHE, plan)).expected == pytest.approx(mean(going) + mean(ended) - bankroll)


@pytest.mark.slow
@pytest.mark.parametrize(("ramp", "bankroll", "gap"), [({}, 60, 0.001), (RAMP, 300, 0.005)])
def test_the_closed_form_agrees_with_stepping_all_the_way(monkeypatch, ramp, bankroll, gap):
    plan, shares = planned(CASINO, bankroll, 10, 200 if ramp else 700, ramp), (0.25, 0.5, 0.95)
    quick = finish(trip(CACHE, plan))
    monkeypatch.setattr(walks, "_WORK", 10**10)
    exact = finish(trip(CACHE, plan))
    assert quick.ruin != exact.ruin
    assert (quick.ruin, quick.ahead) == pytest.approx((exact.ruin, exact.ahead), abs=gap)
    assert quick.expected == pytest.approx(exact.expected, rel=0.01)
    nets = [finish(found.nets_by(plan.rounds, shares)) for found in (quick, exact)]
    assert nets[0] == pytest.approx(nets[1], abs=10)


def powers(most):
    return st.floats(0, most).map(lambda power: round(10**power))


@pytest.mark.slow
@settings(max_examples=12)
@given(st.sampled_from([{}, RAMP, {1: 13, 6: 77}]), powers(5), powers(5), powers(5), powers(3))
def test_ruin_grows_with_rounds_and_shrinks_with_bankroll(ramp, spare, rounds, longer, richer):
    def ruin(bankroll, rounds):
        found = forecast("casino", bankroll, 10, rounds, ramp)
        assert 0 <= found.ruin <= 1 and 0 <= found.ahead <= 1 - found.ruin + 1e-9
        return found.ruin

    usual = ruin(80 + spare, rounds)
    assert ruin(80 + spare, rounds + longer) >= usual - (0.002 if ramp else 1e-12)
    assert ruin(80 + spare + richer, rounds) <= usual + 1e-12


def test_ruin_rises_with_every_round_where_stepping_hands_over():
    found = finish(trip(CACHE, planned(CASINO, 150, 10, 400)))
    ruins = [found.ruin_by(rounds) for rounds in range(2, 400)]
    assert ruins == sorted(set(ruins))


def test_the_longest_trip_at_the_worst_table():
    found = finish(
        trip(CACHE, planned(table_rules("casino", PRESETS["six_to_five"]), 20_000, 1, 10**6))
    )
    # Its average loss is about the bankroll, so it goes broke about half the time.
    assert 0.3 < found.ruin < 0.7 and found.ahead < 1e-9
    assert -20_000 < found.expected < -19_000


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ramp", "rounds", "risk"), [({}, 30, 0.25), ({}, 5000, 0.01), (RAMP, 900, 0.05)]
)
def test_the_bankroll_for_a_risk_is_the_least_that_will_do(ramp, rounds, risk):
    needed = finish(finish(trip(CACHE, planned(CASINO, 100, 10, rounds, ramp))).bankroll_for(risk))
    enough, short = (forecast("casino", held, 10, rounds, ramp) for held in (needed, needed - 5))
    assert enough.ruin <= risk < short.ruin


@pytest.mark.slow
@pytest.mark.parametrize("rules", [None, "1D H17 DAS LS 50%"])
def test_a_flat_bet_is_a_ramp_with_no_steps_and_costs_the_edge_as_dealt(rules):
    flat, level = (forecast("casino", 1000, 10, 100, ramp, rules=rules) for ramp in ({}, {2: 10}))
    assert astuple(flat) == pytest.approx(astuple(level))
    assert flat.mean == pytest.approx(-10 * finish(dealt_edge(CACHE, read_rules("casino", rules))))
    assert forecast("casino", 1000, 10, 100, indexes=True, rules=rules).mean > flat.mean


@pytest.mark.parametrize(
    ("change", "message"),
    [
        *(
            ({"bankroll": bad}, "bankroll must be a number")
            for bad in (0, -1, "9", nan, None, True)
        ),
        ({"bankroll": inf}, "bankroll must be at most"),
        ({"bankroll": 10**8}, "bankroll must be at most 1,000,000 bets"),
        ({"bet": 0}, "bet must be a number above 0"),
        ({"bet": 1001}, "bet of 1,001 is more than the bankroll"),
        ({"rounds": 2.5}, "rounds must be a whole number"),
        ({"rounds": 10**400}, "rounds must be at most 1,000,000"),
        ({"ramp": [20]}, "ramp must map"),
        ({"ramp": {"2": 20}}, "ramp steps must be at whole counts"),
        ({"ramp": {2: -20}}, "ramp bet must be a number above 0"),
        ({"ramp": {2: 2000}}, "ramp bet of 2,000 is more than the bankroll"),
        ({"ramp": {2: 500}, "bet": 1}, "ramp bet of 500 must be within 200 times"),
        ({"ramp": RAMP, "rules": "CSM"}, "ramp needs a shoe that lasts"),
        ({"ramp": RAMP, "table": "hall"}, "ramp needs a shoe that lasts"),
        ({"indexes": "yes"}, "indexes must be true, false"),
    ],
)
def test_a_senseless_plan_names_its_field(change, message):
    with pytest.raises(ValueError, match=message):
        forecast(**{"table": "casino", "bankroll": 1000, "bet": 10, "rounds": 100} | change)
