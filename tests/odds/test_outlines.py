"""The build's outlines, against the whole sweeps that they stand for."""

import json
from random import Random

import pytest
from random_rules import some_rules
from shared_cache import CACHE

from soft17.engine import Move
from soft17.engine.options import RULE_OPTIONS
from soft17.engine.tables import CASINO, HALL, PRESETS, table_rules
from soft17.odds.as_dealt import chart_edge, dealt_edge, is_quick
from soft17.odds.cache import OddsCache
from soft17.odds.charts import Cell, Chart, Kind
from soft17.odds.fresh import search_table
from soft17.odds.search import finish
from soft17.odds.solver import outlines
from soft17.odds.stored_outlines import install_outlines
from tools.build import outline_tables


@pytest.fixture(scope="module")
def entries():
    return json.loads(json.dumps(outline_tables()))


@pytest.fixture
def outlined(entries):
    finish(install_outlines(cache := OddsCache(), entries))
    return cache


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_an_outline_gives_the_sweeps_chart_values_and_edges(outlined, monkeypatch, seed):
    options = {"decks": (1, 2, 5, 8)[seed // 2], "hits_soft_17": seed % 4 in (1, 2)}
    rules = table_rules("casino", some_rules(Random(seed)) | options | {"penetration": 0.5})
    wanted, wanted_edge = finish(search_table(CACHE, rules)), finish(dealt_edge(CACHE, rules))
    monkeypatch.delattr(outlines, "sweep_for")
    found = finish(search_table(outlined, rules))
    assert found.chart == wanted.chart
    assert found.edge == pytest.approx(wanted.edge, abs=2e-7)
    assert finish(dealt_edge(outlined, rules)) == pytest.approx(wanted_edge, abs=2e-7)
    for hand, values in wanted.openings.items():
        assert found.openings[hand] == pytest.approx(values, abs=1e-5)


@pytest.mark.slow
@pytest.mark.parametrize("peek", [True, False])
def test_no_shoe_of_the_usual_game_needs_a_sweep(outlined, monkeypatch, peek):
    monkeypatch.delattr(outlines, "sweep_for")
    for hits in (False, True):
        edges = []
        for decks in RULE_OPTIONS["decks"].values:
            rules = table_rules("casino", {"decks": decks, "hits_soft_17": hits, "peek": peek})
            chart = finish(search_table(outlined, rules)).chart
            edges.append(finish(chart_edge(outlined, rules, chart)))
        assert edges == sorted(set(edges))


@pytest.mark.slow
def test_a_chart_that_hits_otherwise_is_priced_by_a_sweep(outlined):
    rules = table_rules("casino", {"decks": 1})
    chart = finish(search_table(outlined, rules)).chart
    timid = Chart(chart | {Cell(Kind.HARD, 14, 7): (Move.STAND,)})
    found = finish(chart_edge(outlined, rules, timid))
    assert found == pytest.approx(finish(chart_edge(CACHE, rules, timid)), abs=1e-12)


def test_they_do_not_serve_another_game(outlined):
    assert is_quick(outlined, CASINO)
    others = [table_rules("casino", PRESETS[name]) for name in ("spanish", "free_bet")]
    busted = table_rules("casino", {"peek": False, "busted_bets_too": True})
    assert not any(is_quick(outlined, rules) for rules in (*others, busted, HALL))


@pytest.mark.parametrize(
    "damage", [lambda first: first | {"misses": first["misses"][:-2]}, lambda first: {}]
)
def test_a_damaged_file_is_refused(entries, damage):
    with pytest.raises((ValueError, KeyError)):
        finish(install_outlines(cache := OddsCache(), [damage(entries[0]), *entries[1:]]))
    assert not is_quick(cache, table_rules("casino", {"decks": 8}))


@pytest.mark.slow
def test_what_was_priced_before_changes_no_figure(outlined, entries):
    for options in (
        *({}, {"peek": False}, {"peek": False, "original_bets_only": True}, {"max_hands": 2}),
        *({"hit_split_aces": True}, {"double_after_split": False}, {"double_on": "10-11"}),
        *({"surrender": "early"}, {"blackjack_pays": "6:5"}, {"hits_soft_17": True}),
    ):
        rules = table_rules("casino", options)
        finish(install_outlines(alone := OddsCache(), entries))
        assert finish(search_table(outlined, rules)) == finish(search_table(alone, rules))
