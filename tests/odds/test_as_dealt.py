"""What a table costs as dealt, against simulations with a cut card."""

import json
from dataclasses import replace

import pytest
from shared_cache import CACHE

from soft17 import Game, forecast, house_edge
from soft17.engine.reading.rules import read_rules
from soft17.engine.tables import CASINO, TABLES, table_rules
from soft17.odds import fresh
from soft17.odds.as_dealt import dealt_edge, is_quick, known_dealt_edge, nearest_first
from soft17.odds.cache import OddsCache
from soft17.odds.endless import chances_at, chart_value, round_length
from soft17.odds.search import finish
from soft17.odds.solver import sweep
from tools.project import ROOT

CASES = json.loads((ROOT / "tests/reference/as-dealt.json").read_text("utf-8"))["simulated"]


def casino(**options):
    return table_rules("casino", options)


@pytest.mark.slow
@pytest.mark.parametrize("case", [case for case in CASES if "ramp" not in case])
def test_a_flat_bet_costs_what_the_simulation_found(case):
    found = forecast(
        "casino", 100_000, case["bet"], 10_000, rules=case["rules"], boxes=case.get("boxes", 1)
    )
    assert found.mean == pytest.approx(case["mean"], abs=0.0003 * case["average_bet"])
    assert found.deviation == pytest.approx(case["deviation"], rel=0.01)


@pytest.mark.slow
@pytest.mark.parametrize("case", [case for case in CASES if "ramp" in case])
def test_a_ramp_gains_what_the_simulation_found(case):
    ramp = {int(count): bet for count, bet in case["ramp"].items()}
    found = forecast(
        "casino",
        100_000,
        case["bet"],
        10_000,
        ramp,
        rules=case["rules"],
        boxes=case.get("boxes", 1),
        system=case.get("system", "hi-lo"),
    )
    assert found.mean == pytest.approx(case["mean"], abs=0.0004 * case["average_bet"])
    assert found.average_bet == pytest.approx(case["average_bet"], rel=0.01)
    assert found.deviation == pytest.approx(case["deviation"], rel=0.02)


def test_a_game_that_best_play_beats_on_a_fresh_shoe_loses_as_dealt():
    rules = "1D H17 DAS LS 50%"
    assert house_edge("casino", rules) < 0 < finish(dealt_edge(CACHE, read_rules("casino", rules)))


@pytest.mark.slow
@pytest.mark.parametrize("rules", [TABLES["classic"], casino(decks=1, penetration=0)])
def test_without_a_cut_card_it_is_the_fresh_edge(rules):
    options = {"decks": 1} if rules.adjustable else None
    assert finish(dealt_edge(CACHE, rules)) == pytest.approx(
        house_edge(rules.table, options), abs=1e-12
    )


@pytest.mark.parametrize("decks", [1, 2, 4, 6, 8])
@pytest.mark.parametrize("penetration", [0.5, 0.75, 0.85, 0.9])
def test_the_depth_is_where_the_shoe_is_really_cut(decks, penetration):
    game = Game("casino", rules={"decks": decks, "penetration": penetration})
    assert game.rules.depth == pytest.approx(game.shoe.cut / (52 * decks), abs=0.5 / 52 / decks)


@pytest.mark.slow
def test_depths_that_are_cut_alike_are_forecast_alike():
    deep, deeper = (forecast("casino", 900, 5, 99, {2: 20}, True, f"1D {n}%") for n in (75, 90))
    assert deep == deeper


@pytest.mark.slow
def test_similar_rules_need_no_more_hands_searched(monkeypatch):
    CACHE.clear()
    rules = casino(decks=1, max_hands=1)
    assert not is_quick(CACHE, rules)
    assert known_dealt_edge(CACHE, rules) is None
    edge = finish(dealt_edge(CACHE, rules))
    assert is_quick(CACHE, rules)

    monkeypatch.delattr(sweep, "stands_without")
    assert finish(dealt_edge(CACHE, casino(decks=1, max_hands=1, hole_card=False))) > edge
    assert known_dealt_edge(CACHE, replace(rules, insurance=False)) == edge
    assert known_dealt_edge(CACHE, replace(rules, penetration=0.5)) == pytest.approx(
        edge, abs=0.0002
    )


def test_the_cheapest_come_first():
    wanted = [casino(max_hands=2), casino(hits_soft_17=True), casino(decks=8), casino(decks=1)]
    assert nearest_first(CASINO, reversed(wanted)) == wanted


@pytest.mark.slow
def test_an_endless_shoes_figures_do_not_depend_on_what_was_priced_before():
    chart, chances = finish(fresh.chart(CACHE, CASINO)), chances_at(CASINO, 2)
    shared = OddsCache()
    for options in (
        *({}, {"peek": False}, {"peek": False, "busted_bets_too": True}, {"surrender": "early"}),
        *({"surrender": "early_not_ace"}, {"surrender": False}, {"max_hands": 2}, {"decks": 2}),
    ):
        rules = table_rules("casino", options)
        for figure in (chart_value, round_length):
            alone = finish(figure(OddsCache(), rules, chart, chances))
            assert finish(figure(shared, rules, chart, chances)) == pytest.approx(alone, abs=1e-14)
