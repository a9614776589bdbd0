"""What a round is called never contradicts its points."""

import pytest

from soft17 import Game
from soft17.engine.visible import VisibleRound
from soft17.profile.endings import ending, is_even_money
from soft17.web.ui.jackpot import lit_tier
from tools import catalogue

ENGLISH = catalogue.load("en")
NO_PEEK = {"peek": False, "surrender": False}


def felt_after(table, cards, moves, rules=None):
    game = Game(table, cards=cards, rules=rules)
    game.deal(100, jackpot=table == "hall")
    for move in moves.split():
        game.play(move)
    return VisibleRound(game.round.setup, game.round.events)


@pytest.mark.parametrize(
    ("table", "cards", "moves", "rules", "net", "name", "tone"),
    [
        ("casino", "9S AH 9D KC", "insure", None, 0, "even", "push"),
        ("casino", "AS AH KD KC", "insure", None, 100, "ahead", "win"),
        ("casino", "AS AH KD 7C", "insure", None, 100, "blackjack", "blackjack"),
        ("casino", "9S AH 9D 7C", "insure stand", None, -50, "behind", "loss"),
        ("casino", "KS AH KD 7C", "insure stand", None, 50, "win", "win"),
        ("casino", "KS AH 6D KC KH", "insure hit", NO_PEEK, 0, "even", "push"),
        ("casino", "5S AH 6D KC 2H", "insure double", NO_PEEK, -100, "loss", "loss"),
        ("casino", "KS KH 6D 7C", "surrender", None, -50, "surrender", "loss"),
        ("hall", "9C KS 9H 8D", "stand", None, -50, "behind", "loss"),
        ("hall", "9C 9S KH 9D KS KD", "split stand stand", None, -50, "behind", "loss"),
        ("classic", "KS 9H 9D KC", "stand", None, 0, "push", "push"),
        ("classic", "KS 9H 6D KC KH", "hit", None, -100, "bust", "loss"),
    ],
)
def test_the_headline_goes_by_the_net(table, cards, moves, rules, net, name, tone):
    visible = felt_after(table, cards, moves, rules)
    assert (visible.result.net, *ending(visible, visible.result)) == (net, name, tone)
    assert f"table.result.{name}" in ENGLISH


@pytest.mark.parametrize("pays", ["3:2", "6:5", "1:1"])
@pytest.mark.parametrize("second", ["KD", "9D"])
def test_even_money_is_offered_only_where_it_pays_the_bet(pays, second):
    visible = felt_after("casino", f"AS AH {second} KC", "insure", {"blackjack_pays": pays})
    game = Game("casino", cards=f"AS AH {second} 7C", rules={"blackjack_pays": pays})
    game.deal(100)
    offered = is_even_money(game.round)
    game.play("insure")
    assert offered == (not game.legal_moves and visible.result.net == 100 == game.round.result.net)


@pytest.mark.parametrize(
    ("cards", "moves", "aces"),
    [
        ("10C AS KD AS AS AS", "hit hit", 4),
        ("10C AS KD AS AS AS", "hit hit stand", None),
        ("10C AS KD 9S", "stand", None),
        ("9C AS KD 9S", "stand", 1),
    ],
)
def test_a_prize_is_lit_only_while_it_is_in_play_or_won(cards, moves, aces):
    tier = lit_tier(felt_after("hall", cards, moves))
    assert (tier and tier.aces) == aces
