"""Judging a move by the exact shoe, the chart, or the chart with index plays."""

import pytest
from shared_cache import CACHE

from soft17 import Game
from soft17.coach.strategy import strategy_for
from soft17.engine.moves import Move
from soft17.engine.tables import CASINO, CLASSIC, HALL, table_rules
from soft17.odds import stored
from soft17.odds.advice import advise
from soft17.odds.decisions import Decision, Mark
from soft17.odds.search import finish
from soft17.profile.settings import Settings
from tools.build import odds_tables

RICH = "2 3 4 5 6 " * 5
"""With these gone the true count is near +5."""


@pytest.fixture(autouse=True)
def built_tables(own_pins):
    stored.install(CACHE, odds_tables())


def decide(cards, move, chosen, table="casino", seen=None, **settings):
    game = Game(table, cards=cards, seen=seen)
    game.deal(100)
    position = game.round.position
    strategy = finish(strategy_for(CACHE, position.rules, Settings(standard=chosen, **settings)))
    advice = finish(advise(CACHE, position))
    return Decision(position, Move(move), advice, strategy.move(position, advice))


def test_a_mistake_costs_the_gap_to_the_best_move_in_points():
    made = decide("10S 10H 6D 7C", "stand", "exact", "classic")
    assert (made.wanted, made.mark) == ("hit", Mark.MISTAKE)
    assert made.cost == pytest.approx(100 * (0.5429 - 0.5069), abs=0.01)
    assert decide("10S 10H 6D 7C", "hit", "exact", "classic").mark is Mark.BEST


def test_a_near_tie_is_not_a_mistake():
    made = decide("10S 4H 2D 7C", "stand", "exact")
    assert (made.wanted, made.mark) == ("hit", Mark.NEAR_TIE)
    assert 0 < made.cost < 0.5


@pytest.mark.parametrize(
    ("chosen", "mark"), [("chart", Mark.RIGHT), ("indexes", Mark.MISTAKE), ("exact", Mark.MISTAKE)]
)
def test_the_charts_move_in_a_rich_shoe_depends_on_the_standard(chosen, mark):
    assert decide("10S 3H 2D 7C", "hit", chosen, seen=RICH).mark is mark


@pytest.mark.parametrize("chosen", ["chart", "indexes", "exact"])
def test_the_right_move_for_the_cards_is_never_scolded(chosen):
    stood = decide("10S 3H 2D 7C", "stand", chosen, seen=RICH)
    insured = decide("9S AH 9D 7C", "insure", chosen, seen=RICH * 2)
    assert {(made.cost, made.mark) for made in (stood, insured)} == {(0, Mark.BEST)}


def test_a_cost_is_counted_from_the_standards_own_move():
    by_chart = decide("10S 3H 2D 7C", "double", "chart", seen=RICH)
    exact = decide("10S 3H 2D 7C", "double", "exact", seen=RICH)
    gain = decide("10S 3H 2D 7C", "hit", "exact", seen=RICH).cost
    assert (by_chart.wanted, exact.wanted) == ("hit", "stand")
    assert by_chart.cost + gain == pytest.approx(exact.cost)


@pytest.mark.parametrize("rules", [CLASSIC, HALL])
@pytest.mark.parametrize("chosen", ["chart", "indexes"])
def test_only_the_casino_has_the_choice(rules, chosen):
    assert finish(strategy_for(CACHE, rules, Settings(standard=chosen))).name == "exact"


def test_index_plays_are_ready_for_a_preset_at_any_penetration():
    search = strategy_for(
        CACHE, table_rules("casino", {"penetration": 0.5}), Settings(standard="indexes")
    )
    with pytest.raises(StopIteration) as at_once:
        next(search)
    assert (at_once.value.value.name, len(at_once.value.value.plays)) == ("indexes", 18)


def test_only_the_plays_being_learned_are_graded():
    def wanted(count):
        return decide("10S 3H 2D 7C", "hit", "indexes", seen=RICH, index_plays=count).wanted

    assert (wanted(3), wanted(18)) == ("hit", "stand")


def test_plays_go_by_the_system_in_use():
    """Twos are small cards to Hi-Lo, and nothing to Hi-Opt I."""

    def wanted(system):
        return decide("10S 3H 2D 7C", "hit", "indexes", seen="2 " * 20, count_system=system).wanted

    assert (wanted("hi_lo"), wanted("hi_opt_1")) == ("stand", "hit")


def test_a_player_who_does_not_count_hears_of_no_index_play():
    assert not finish(
        strategy_for(CACHE, CASINO, Settings(standard="chart", show_count=False))
    ).plays
    assert finish(strategy_for(CACHE, CASINO, Settings(standard="chart", show_count=True))).plays
