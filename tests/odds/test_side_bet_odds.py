"""The side bets' exact odds, against the reference and against dealing every order of a shoe."""

import json
from collections import Counter
from itertools import permutations, product
from math import perm, prod
from random import Random

import pytest
from shared_cache import CACHE

from soft17 import side_bet_edge
from soft17.engine import CASINO, DECK, VALUES, Seen, total_of
from soft17.engine.tables import table_rules
from soft17.engine.wagers.paytable_bets import PAYTABLE_BETS, LooksAt
from soft17.odds.hands import dealer_odds
from soft17.odds.search import finish
from soft17.odds.side_bets import bust_nets, deal_nets, side_bet_odds
from tools.project import ROOT

REFERENCE = json.loads((ROOT / "tests/reference/side-bets.json").read_text("utf-8"))["edges"]
AT_THE_DEAL = [name for name, bet in PAYTABLE_BETS.items() if not bet.dealer_plays_out]


def leaving(rules, cards):
    left = Counter(cards)
    return Seen([rules.decks - left[card] for card in DECK])


@pytest.mark.parametrize("case", REFERENCE, ids=lambda case: case["bet"])
def test_the_reference_edges(case):
    edge = side_bet_edge(case["bet"], case["rules"], case["pays"], case["seen"])
    assert edge == pytest.approx(case["edge"], abs=1e-9)


@pytest.mark.parametrize("name", AT_THE_DEAL)
def test_the_chances_are_those_of_every_deal_from_a_small_shoe(name):
    bet, rng = PAYTABLE_BETS[name], Random(name)
    likely = [card for card in DECK if card.rank in ("A", "2", "3", "9", "Q", "K")]
    queen = next(card for card in DECK if str(card) == "QH")
    cards = [*[queen] * 3, *rng.choices([c for c in likely if c.suit != "C" and c != queen], k=8)]
    hits = Counter()
    for first, second, up, hole in permutations(cards, 4):
        shown = (first, second, up)[: 3 if bet.looks_at is LooksAt.THREE_CARDS else 2]
        hits[bet.row_hit(shown, dealer_blackjack={up.value, hole.value} == {1, 10})] += 1
    dealt = [hits[row] / perm(len(cards), 4) for row in range(len(bet.rows))]
    assert side_bet_odds(CASINO, name, leaving(CASINO, cards)).chances == pytest.approx(dealt)


@pytest.mark.parametrize("hits_soft_17", [False, True])
def test_buster_is_every_way_that_the_dealer_can_draw(hits_soft_17):
    rules, bet = table_rules("casino", {"hits_soft_17": hits_soft_17}), PAYTABLE_BETS["buster"]
    cards = [DECK[value - 1] for value in (1, 1, 1, 1, 2, 2, 2, 3, 3, 5, 6, 10, 10)]
    hits = Counter()

    def draw(hand, left, chance):
        if not rules.dealer_draws(total_of([card.value for card in hand])):
            hits[bet.row_hit(hand)] += chance
            return
        for card, count in left.items():
            draw([*hand, card], left - Counter([card]), chance * count / left.total())

    draw([], Counter(cards), 1.0)
    chances = side_bet_odds(rules, "buster", leaving(rules, cards)).chances
    assert all(chances)
    assert chances == pytest.approx([hits[row] for row in range(6)])


@pytest.mark.parametrize("decks", [1, 6])
@pytest.mark.parametrize("name", AT_THE_DEAL)
def test_the_results_given_the_values_add_up_to_the_whole_bet(name, decks):
    rules, whole = table_rules("casino", {"decks": decks}), Counter()
    for values in product(VALUES, repeat=3):
        ways = prod(rules.full_shoe[v - 1] - values[:at].count(v) for at, v in enumerate(values))
        for net, chance in deal_nets(rules, name, *values).items():
            whole[net] += chance * ways / perm(52 * decks, 3)
    assert whole == pytest.approx(side_bet_odds(rules, name).nets)


def test_a_known_blackjack_decides_the_top_line_of_lucky_ladies():
    queens = 6 * 5 / (96 * 95)
    assert deal_nets(CASINO, "lucky-ladies", 10, 10, 1, True)[1000] == pytest.approx(queens)
    assert 1000 not in deal_nets(CASINO, "lucky-ladies", 10, 10, 1, False)


def test_busters_results_given_a_bust_add_up_to_the_whole_bet():
    whole = Counter({-1: 1.0})
    for up in VALUES:
        bust = finish(dealer_odds(CACHE, CASINO, up, peeked=False)).bust
        for net, chance in bust_nets(CASINO, "buster", up).items():
            share = chance * bust * CASINO.full_shoe[up - 1] / 312
            whole.update({net: share, -1: -share})
    assert whole == pytest.approx(side_bet_odds(CASINO, "buster").nets)


def test_a_fair_bet_favours_nobody():
    assert side_bet_edge("any-pair", "1D", [16]) == 0
    assert side_bet_edge("any-pair", "1D", [17]) < 0


def test_plain_tens_stand_for_pictures_once_the_tens_are_gone():
    assert side_bet_edge("under-13", "1D", seen="10 " * 6) == side_bet_edge(
        "under-13", "1D", seen="K K Q J 10 10"
    )


@pytest.mark.parametrize(
    ("name", "seen", "error"),
    [
        ("21+3", "QH QH", "too many of QH: the shoe holds 1"),
        ("21+3", "5 5 5 5 5", "too many of 5: the shoe holds 4"),
        ("21+3", "10 " * 17, "too many of 10: the shoe holds 16"),
        ("21+3", " ".join(map(str, DECK[2:])), "too few"),
        ("buster", " ".join(map(str, DECK[5:])), "too few"),
    ],
)
def test_cards_that_the_shoe_cannot_have_lost_are_refused(name, seen, error):
    with pytest.raises(ValueError, match=error):
        side_bet_edge(name, "1D", seen=seen)
