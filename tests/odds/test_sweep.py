"""The sweep of a full shoe, against the search that takes one hand at a time."""

from dataclasses import replace
from itertools import combinations_with_replacement, islice
from random import Random

import pytest
from random_rules import some_rules
from shared_cache import CACHE

from soft17.engine import VALUES, allowed_moves
from soft17.engine.tables import CLASSIC, HALL, table_rules
from soft17.odds.as_dealt import chart_edge, is_quick
from soft17.odds.charts import Chart, chart_policy
from soft17.odds.deals import chance_of
from soft17.odds.fresh import table_odds
from soft17.odds.search import finish
from soft17.odds.solver.backward import graph_search
from soft17.odds.solver.draws import Draws
from soft17.odds.solver.payoffs import OPENING_BET
from soft17.odds.solver.shoes import pack, without
from soft17.odds.solver.sweep import sweep_for
from soft17.odds.solver.swept import Swept
from soft17.odds.solver.values import column, hand_values


def casino(**options):
    return table_rules("casino", options)


def unwatched(share):
    pass


# One deck runs out of a value, and eight with the longest dealer's hands fill the widest lanes.
CASES = [
    (CLASSIC, 1),
    (replace(HALL, decks=1), 1),
    (replace(HALL, decks=1), 10),
    (casino(decks=8, hits_soft_17=True, max_hands=1), 1),
    *(
        (casino(**some_rules(Random(seed)) | {"decks": 1}), up)
        for seed, up in enumerate((1, 10, 2, 8, 1, 10, 5))
    ),
]


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "up"), CASES)
def test_every_opening_hand_and_every_later_choice_agree(rules, up):
    draws = Draws(CACHE, rules, up)
    sweep, play = (
        Swept(draws, finish(sweep_for(CACHE, rules, unwatched))),
        finish(graph_search(draws)),
    )
    for cards in combinations_with_replacement(VALUES, 2):
        shoe = without(pack(rules.full_shoe), (up, *cards))
        moves = allowed_moves(rules, cards, up=up)
        found, wanted = (finish(hand_values(rules, p, shoe, cards, moves)) for p in (sweep, play))
        assert found == pytest.approx(wanted, abs=1e-12)
    met = play._memo(OPENING_BET).values
    choices = [(hand, shoe, OPENING_BET) for hand in met if hand.moves for shoe in met[hand]]
    assert len(choices) > 500
    assert [sweep.choice(*at) for at in choices] == [play.choice(*at) for at in choices]


@pytest.mark.slow
@pytest.mark.parametrize("simple", [False, True])
def test_a_charts_edge_agrees_with_the_search(simple):
    rules = casino(decks=1, hits_soft_17=True, hole_card=False, original_bets_only=True)
    chart, full = finish(table_odds(CACHE, rules)).chart, pack(rules.full_shoe)
    chart, searched = Chart({cell: moves[-simple:] for cell, moves in chart.items()}), 0
    for up in VALUES:
        search = finish(graph_search(Draws(CACHE, rules, up), chart_policy(chart, up)))
        value = finish(column(rules, search, without(full, [up]))).value
        searched -= chance_of(rules.full_shoe, [up]) * value
    assert finish(chart_edge(CACHE, rules, chart)) == pytest.approx(searched, abs=1e-5)


def test_a_sweep_serves_any_number_of_splits_but_not_another_dealer():
    CACHE.clear()
    finish(sweep_for(CACHE, casino(decks=1, max_hands=2), unwatched))
    assert is_quick(CACHE, CLASSIC)
    assert is_quick(CACHE, casino(decks=1, max_hands=2, hole_card=False, double_on="10-11"))
    assert is_quick(CACHE, casino(decks=1, max_hands=3))
    assert not is_quick(CACHE, casino(decks=1, max_hands=2, hits_soft_17=True))
    assert not is_quick(CACHE, replace(HALL, decks=1))


def test_a_sweep_pauses_often_and_leaves_nothing_when_dropped():
    CACHE.clear()
    pauses = sum(1 for _ in sweep_for(CACHE, CLASSIC, unwatched))
    assert pauses > 500
    CACHE.clear()
    assert len([*islice(sweep_for(CACHE, CLASSIC, unwatched), pauses - 1)]) == pauses - 1
    assert not is_quick(CACHE, CLASSIC)
