"""What a script needs of `Game` to play a strategy of its own."""

from random import Random

import pytest

from soft17 import Game, IllegalMove


def test_the_hand_the_up_card_and_the_cards_seen_follow_the_round():
    game = Game("casino", cards="8S 6D 8H KC 3S 9H 2D", rules="6D DAS")
    assert (game.hand, game.up, game.seen) == ((), None, ())
    game.deal(10)
    assert (game.hand, game.up, game.seen) == (("8S", "8H"), "6D", ("8S", "8H", "6D"))
    game.play("split")
    assert game.hand == ("8S", "3S")
    game.play("stand")
    assert game.hand == ("8H", "9H")
    assert "KC" not in game.seen
    game.play("stand")
    assert (game.hand, game.up) == ((), None)
    assert sorted(game.seen) == sorted(["8S", "6D", "8H", "KC", "3S", "9H", "2D"])


def test_the_hand_is_that_of_the_box_that_is_asked():
    game = Game("casino", cards="2S 9S AD 3S 9H 5C")
    game.deal([10, 10])
    asked = []
    for move in ("decline", "decline", "stand", "stand"):
        asked.append(game.hand[0])
        game.play(move)
    assert asked == ["2S", "9S", "2S", "9S"]


def test_the_cards_seen_add_up_over_a_shoe_and_are_gone_before_the_bet_on_the_next():
    game, dealt, shuffles = Game("casino", rules="1D 50%", rng=Random(1)), [], 0
    for _ in range(20):
        game.deal(10)
        while game.legal_moves:
            game.play("decline" if "decline" in game.legal_moves else "stand")
        dealt += map(str, game.round.cards)
        if len(dealt) >= 26:
            dealt, shuffles = [], shuffles + 1
        assert sorted(game.seen) == sorted(dealt)
    assert shuffles > 1


@pytest.mark.parametrize("table", ["classic", "casino"])
def test_without_the_refill_a_balance_runs_out(table):
    for refill, left in ((True, Game(table).balance), (False, 0)):
        game = Game(table, balance=10, cards="10S 9H 7D KC", refill=refill)
        game.deal(10)
        game.play("stand")
        assert game.balance == left
    with pytest.raises(IllegalMove, match="a balance of 0 does not cover a bet of 10"):
        game.deal(10)


def test_refill_is_true_or_false():
    with pytest.raises(ValueError, match="refill must be True or False, not 'no'"):
        Game("casino", refill="no")
