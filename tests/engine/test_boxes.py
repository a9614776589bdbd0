"""One turn loop and one settlement serve every box, whoever owns it."""

import pytest

from soft17.engine import Bet, Move, Round, RoundSetup, Shoe
from soft17.engine.boxes import PLAYER
from soft17.engine.cards import parse_cards
from soft17.engine.moves import scripted
from soft17.engine.round_setup import BoxBet
from soft17.engine.tables import PRESETS, table_rules

BALANCE = 10_000


def played(cards, bets, moves="", theirs="", options=None):
    rules = table_rules("casino", options)
    shoe = Shoe.stacked(rules, None, parse_cards(cards))
    own = tuple(Bet(bet.points) for bet in bets if bet.owner == PLAYER)
    setup = RoundSetup(rules, "", own, BALANCE, seated=tuple(bets))
    dealt = Round(setup, shoe, scripted(map(Move, theirs.split())))
    for move in moves.split():
        dealt.play(move)
    return dealt


@pytest.mark.parametrize(
    ("cards", "bets", "moves", "options", "net"),
    [
        ("10S 5H 9D 10D 6C 10C 9S", (100, 50), "stand double", {}, 200),
        ("AS 10H 6D KD 5C 10C 9S", (100, 50), "stand", {}, 200),
        ("10S 9H AD 10D 9C KC", (100, 200), "insure decline", {}, -200),
        ("6S 5H 10D 5D 6C 9S 9H AC", (100, 50), "double double", PRESETS["macau"], -150),
    ],
    ids=["in order", "one blackjack", "insurance by box", "original bets by box"],
)
def test_each_of_the_players_boxes_is_a_round_of_its_own(cards, bets, moves, options, net):
    dealt = played(cards, [BoxBet(PLAYER, bet) for bet in bets], moves, options=options)
    assert (dealt.result.net, dealt.balance) == (net, BALANCE + net)
    assert dealt.cards == parse_cards(cards)


def test_a_box_sees_the_cards_of_the_others_and_is_not_split_by_them():
    dealt = played("8 A 6 8 K 10 3", [BoxBet(PLAYER, 10), BoxBet(PLAYER, 20)], "split")
    assert [hand.from_split for hand in dealt.position.hands] == [True, True]
    assert sum(dealt.position.unseen) == 312 - 6
    assert dealt.visible.boxes[1].has_blackjack(dealt.rules)


@pytest.mark.parametrize(
    ("cards", "moves", "options", "net"),
    [
        ("A 9 K 8", "", {}, 150),
        ("10 9 6 8", "surrender", {}, -50),
        ("10 9 6 8 K", "hit", {}, -100),
        ("8 9 8 8 3 K 9", "split double stand", {}, 200),
        ("A 9 A 8 K K", "split", {}, 200),
        ("5 K 6 A", "", {}, -100),
        ("8 K 8 3 9 9 A", "split double stand", PRESETS["macau"], -100),
    ],
)
def test_another_player_is_paid_as_the_player_would_be(cards, moves, options, net):
    theirs = played(cards, [BoxBet(1, 100)], theirs=moves, options=options)
    own = played(cards, [BoxBet(PLAYER, 100)], moves, options=options)
    assert theirs.visible.boxes[0].settlements["main"].net == own.result.net == net
    assert (theirs.result, theirs.balance) == (None, BALANCE)
