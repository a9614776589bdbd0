"""Judging a move by the exact shoe, the chart, or the chart with index plays."""

import json

import pytest

from soft17 import Game
from soft17.career.standards import Mark, Standard, judge, standard_for
from soft17.engine.moves import Move
from soft17.engine.tables import CASINO, CLASSIC, HALL, table_rules
from soft17.odds import beginner, fresh, indexes, stored
from soft17.odds.advice import advise
from soft17.odds.search import finish

RICH = "2 3 4 5 6 " * 5
"""With these gone the true count is near +5."""


@pytest.fixture(autouse=True)
def built_tables(site, monkeypatch):
    for module in (fresh, beginner, indexes):
        monkeypatch.setattr(module, "installed", {})
    stored.install(json.loads(next(site.rglob("tables*.json")).read_text()))


def verdict(cards, move, chosen, table="casino", seen=None):
    game = Game(table, cards=cards, seen=seen)
    game.deal(100)
    position = game.round.position
    standard = finish(standard_for(position.rules, chosen))
    return judge(position, finish(advise(position)), Move(move), standard)


def test_a_mistake_costs_the_gap_to_the_best_move_in_points():
    best, cost, mark = verdict("10S 10H 6D 7C", "stand", "exact", "classic")
    assert (best, mark) == ("hit", Mark.MISTAKE)
    assert cost == pytest.approx(100 * (0.5429 - 0.5069), abs=0.01)
    assert verdict("10S 10H 6D 7C", "hit", "exact", "classic") == ("hit", 0, Mark.BEST)


def test_a_near_tie_is_not_a_mistake():
    best, cost, mark = verdict("10S 4H 2D 7C", "stand", "exact")
    assert (best, mark) == ("hit", Mark.NEAR_TIE)
    assert 0 < cost < 0.5


@pytest.mark.parametrize(
    ("chosen", "mark"), [("chart", Mark.BEST), ("indexes", Mark.MISTAKE), ("exact", Mark.MISTAKE)]
)
def test_the_charts_move_in_a_rich_shoe_depends_on_the_standard(chosen, mark):
    assert verdict("10S 3H 2D 7C", "hit", chosen, seen=RICH).mark is mark


@pytest.mark.parametrize("chosen", ["chart", "indexes", "exact"])
def test_the_right_move_for_the_cards_is_never_scolded(chosen):
    assert verdict("10S 3H 2D 7C", "stand", chosen, seen=RICH) == ("stand", 0, Mark.BEST)
    assert verdict("9S AH 9D 7C", "insure", chosen, seen=RICH * 2) == ("insure", 0, Mark.BEST)


def test_a_cost_is_counted_from_the_standards_own_move():
    by_chart = verdict("10S 3H 2D 7C", "double", "chart", seen=RICH)
    exact = verdict("10S 3H 2D 7C", "double", "exact", seen=RICH)
    gain = verdict("10S 3H 2D 7C", "hit", "exact", seen=RICH).cost
    assert (by_chart.best, exact.best) == ("hit", "stand")
    assert by_chart.cost + gain == pytest.approx(exact.cost)


@pytest.mark.parametrize("rules", [CLASSIC, HALL])
@pytest.mark.parametrize("chosen", ["chart", "indexes"])
def test_only_the_casino_has_the_choice(rules, chosen):
    standard = finish(standard_for(rules, chosen))
    assert (standard.name, standard.fell_back) == ("exact", False)


def test_index_plays_hold_for_a_preset_at_any_penetration():
    standard = finish(standard_for(table_rules("casino", {"penetration": 0.5}), "indexes"))
    assert (standard.name, standard.fell_back) == ("indexes", False)
    assert standard.plays == indexes.installed[fresh.odds_key(CASINO)]


def test_other_rules_fall_back_on_their_own_chart():
    rules = table_rules("casino", {"decks": 1, "max_hands": 1, "double_on": "10-11"})
    standard = finish(standard_for(rules, "indexes"))
    assert standard == Standard("chart", finish(fresh.chart(rules)), (), fell_back=True)
    assert not finish(standard_for(rules, "chart")).fell_back
