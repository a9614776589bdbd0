"""One turn loop and one settlement serve every box, whoever owns it."""

import json
from pathlib import Path

import pytest

from soft17 import Game
from soft17.engine import Bet, Move, Round, RoundSetup, Shoe
from soft17.engine.boxes import PLAYER
from soft17.engine.cards import parse_cards
from soft17.engine.moves import scripted
from soft17.engine.round_setup import BoxBet
from soft17.engine.tables import PRESETS, table_rules

BALANCE = 10_000
CASES = json.loads((Path(__file__).parents[1] / "reference" / "boxes.json").read_text("utf-8"))


def played(cards, bets, moves="", theirs="", options=None):
    rules = table_rules("casino", options)
    shoe = Shoe.stacked(rules, None, parse_cards(cards))
    own = tuple(Bet(bet.points) for bet in bets if bet.owner == PLAYER)
    setup = RoundSetup(rules, "", own, BALANCE, seated=tuple(bets))
    dealt = Round(setup, shoe, scripted(map(Move, theirs.split())))
    for move in moves.split():
        dealt.play(move)
    return dealt


@pytest.mark.parametrize("case", CASES["rounds"], ids=lambda case: case["about"])
def test_each_of_the_players_boxes_is_a_round_of_its_own(case):
    game = Game("casino", cards=case["cards"], rules=case["rules"])
    game.deal(case["bets"])
    for move in case["moves"]:
        game.play(move)
    assert not game.legal_moves
    assert (game.round.result.net, game.balance) == (case["net"], BALANCE + case["net"])
    assert game.round.cards == parse_cards(case["cards"])


def test_the_position_is_that_of_the_box_which_is_asked():
    game = Game("casino", cards="10 9 8 A 7 6 5 9")
    game.deal([100, 50, 20])
    asked = []
    for move in ["insure", "decline", "insure", "stand", "stand", "stand"]:
        position = game.round.position
        assert sum(position.unseen) == 312 - 7
        asked.append((position.bet, position.hand.total.best))
        game.play(move)
    assert asked == [(100, 17), (50, 15), (20, 13)] * 2


@pytest.mark.parametrize(
    ("options", "boxes", "others"),
    [({}, 3, 4), ({}, 2, 5), ({}, 1, 6), ({"decks": 1}, 2, 0), ({"decks": 2}, 3, 2)],
)
def test_boxes_and_other_players_share_the_places_and_the_shoe(options, boxes, others):
    rules = table_rules("casino", options)
    assert (rules.most_boxes(others), rules.most_others_beside(boxes)) == (boxes, others)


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
