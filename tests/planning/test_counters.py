"""A counter's figures: the counts that come, what a plan earns, and what is suggested."""

import json
from collections import Counter
from math import comb

import pytest
from shared_cache import CACHE

from soft17 import forecast
from soft17.counting.correlations import correlations
from soft17.counting.indexes import play_code, removals
from soft17.counting.plan import counting_plan
from soft17.counting.system_text import read_system
from soft17.engine import CASINO, DECK
from soft17.odds.search import finish
from soft17.planning import count_curve, count_results
from soft17.planning.by_count import by_count
from soft17.planning.comparisons import play_earnings
from soft17.planning.earnings import counts_reached, earnings
from soft17.planning.running_counts import tag_sums
from soft17.planning.suggestions import suggest
from tools.project import ROOT

pytestmark = pytest.mark.usefixtures("built_odds")
SIMULATED = json.loads((ROOT / "tests/reference/counters.json").read_text("utf-8"))["simulated"]
RAMP = {2: 20, 3: 40, 4: 60, 5: 80}


def counts_for(**plan):
    return finish(by_count(CACHE, CASINO, counting_plan(CASINO, 10, **plan)))


@pytest.mark.parametrize(
    "name", ["red seven", "halves", "-1 0 0 0 1 0 0 0 0 0", "4 4 4 4 4 4 4 4 4 -9", "-1 1 " * 5]
)
@pytest.mark.parametrize(("decks", "dealt"), [(1, 3), (1, 37), (2, 50)])
def test_running_counts_are_those_of_a_plain_convolution(name, decks, dealt):
    system, ways = read_system(name), Counter({(0, 0): 1})
    for tag, cards in Counter(map(system.tag, DECK * decks)).items():
        before, ways = ways, Counter()
        for (size, total), number in before.items():
            for taken in range(min(cards, dealt - size) + 1):
                ways[size + taken, total + taken * tag] += number * comb(cards, taken)
    whole, found = comb(52 * decks, dealt), finish(tag_sums(system, decks, dealt))
    wanted = {total: number / whole for (size, total), number in ways.items() if size == dealt}
    assert {total: found.get(total, 0) for total in wanted} == pytest.approx(wanted, abs=1e-5)


def test_doubled_tags_with_doubled_counts_are_the_same_plan():
    usual = forecast("casino", 2000, 10, 500, RAMP)
    ramp = {2 * count: bet for count, bet in RAMP.items()}
    doubled = forecast("casino", 2000, 10, 500, ramp, system="-2 2 2 2 2 2 0 0 0 -2")
    assert vars(doubled) == pytest.approx(vars(usual), rel=0.005)


def test_back_counting():
    usual = forecast("casino", 1000, 10, 1000, RAMP)
    choosy = forecast("casino", 1000, 0, 1000, RAMP)
    assert choosy.mean > usual.mean and choosy.ruin < usual.ruin and 0.1 < choosy.played < 0.2
    assert choosy.score == pytest.approx(1e6 / choosy.n0)
    assert choosy.mean * choosy.n0 == pytest.approx(choosy.deviation * choosy.n0**0.5)
    # The first round of a shoe is never played.
    first = forecast("casino", 80, 0, 1, RAMP)
    assert (first.ruin, first.ahead) == (0, 0)


def test_a_ramp_at_counts_that_never_come_never_plays():
    found = forecast("casino", 1000, 0, 100, {999: 10}, side_bets={"21+3": 10})
    assert (found.played, found.mean, found.deviation, found.ruin, found.risk) == (0,) * 5


def test_the_risk_is_the_ruin_of_an_endless_trip():
    found = forecast("casino", 6000, 10, 10**6, RAMP, True)
    assert 0.05 < found.risk == pytest.approx(found.ruin, abs=0.004)


def test_the_counts_that_a_system_reaches():
    hi_lo, zen, ko = (counts_reached(counts_for(system=name)) for name in ("hi-lo", "zen", "ko"))
    assert zen[0] < hi_lo[0] < -7 and 7 < hi_lo[-1] < zen[-1]
    assert ko[0] < -25 and ko[-1] > 10


@pytest.mark.parametrize(
    ("system", "bankroll", "spread"), [("hi-lo", 30_000, 12), ("ko", 50_000, 8), ("zen", 10**7, 16)]
)
def test_a_suggestion_is_in_table_bets_and_has_their_own_risk(system, bankroll, spread):
    counts = counts_for(system=system)
    found = finish(suggest(counts, CASINO, bankroll, 0.05, spread))
    bets = [step.bet for step in found.ramp.all_steps]
    assert bets == sorted(set(bets)) and all(bet % 10 == 0 for bet in bets)
    assert bets[0] >= 10 and bets[-1] <= min(2000, spread * bets[0])
    ramp = {count: step.bet for count, step in found.ramp.steps}
    assert found.ramp == counting_plan(CASINO, bets[0], ramp, system=system).ramp
    assert found.risk == earnings(counts, found.ramp).risk(bankroll) <= 0.05
    assert found.risk > 0.02 or bets[-1] > 1800


def test_a_small_bankroll_is_told_its_real_risk():
    found = finish(suggest(counts_for(), CASINO, 500, 0.05, 8))
    assert found.ramp.base.bet == 10 and found.risk > 0.5
    assert finish(suggest(counts_for(), CASINO, 500, 0.05, 1)) is None


@pytest.mark.slow
def test_a_changed_index_costs_what_the_forecast_loses():
    own = {"TTv5": None, "insurance": 6}
    plan = counting_plan(CASINO, 10, RAMP, indexes=own)
    costs = {play_code(one.derived): one.cost for one in finish(play_earnings(CACHE, CASINO, plan))}
    assert costs["p10v5 split"] > 0 < costs["insure"] and costs["h12v3 stand"] == 0
    usual, changed = (forecast("casino", 9000, 10, 1, RAMP, each).mean for each in (True, own))
    assert usual - changed == pytest.approx(costs["p10v5 split"] + costs["insure"])


@pytest.mark.parametrize(
    ("name", "published"),
    [
        ("hi-lo", (0.97, 0.51, 0.76)),
        ("hi-opt 2", (0.91, 0.67, 0.91)),
        ("zen", (0.96, 0.63, 0.85)),
        ("halves", (0.99, 0.56, 0.72)),
    ],
)
def test_correlations_are_near_the_published_ones(name, published):
    found = correlations(read_system(name), finish(removals(CACHE, CASINO)))
    assert found == pytest.approx(published, abs=0.035)
    assert found.insurance == pytest.approx(published[2], abs=0.01)


def test_plays_are_derived_for_tags_unlike_any_built_in_system():
    # This count sees only the sevens to nines, which are what a 12 or a 13 hopes to draw.
    plan = counting_plan(CASINO, 10, system="0 0 0 0 0 0 1 1 1 0", indexes=True)
    plays = [play_code(play) for play in finish(plan.plays(CACHE, CASINO))]
    assert len(plays) > 30 and {"h12v7 stand", "h13v10 stand", "h14v10 stand"} & {*plays}


@pytest.mark.parametrize("indexes", [False, 18, 30, True])
def test_a_presets_first_ramp_plays_no_round_of_its_own(monkeypatch, indexes):
    CACHE.clear()
    monkeypatch.delattr(count_results, "endless_round")
    monkeypatch.delattr(count_curve, "chart_value")
    assert forecast("casino", 1000, 10, 100, RAMP, indexes).mean > 0


@pytest.mark.slow
@pytest.mark.parametrize("case", SIMULATED, ids=lambda case: case["plan"]["rules"])
def test_any_plan_is_forecast_as_it_was_simulated(case):
    plan = {
        name: {int(n): each for n, each in value.items()} if isinstance(value, dict) else value
        for name, value in case["plan"].items()
    }
    found = forecast("casino", rounds=1000, bankroll=1000, **plan)
    assert found.mean == pytest.approx(case["mean"], abs=0.0004 * case["average_bet"])
    assert found.deviation == pytest.approx(case["deviation"], rel=0.02)
    assert (found.ruin, found.ahead) == pytest.approx((case["ruin"], case["ahead"]), abs=0.01)
