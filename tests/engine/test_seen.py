"""Cards seen keep their ranks and suits."""

from random import Random

from soft17 import Game
from soft17.engine import DECK, NONE_SEEN, Seen
from soft17.engine.cards import count_values, parse_cards


def test_cards_of_one_value_stay_apart():
    king, queen = parse_cards("KH QH")
    seen = Seen.of([king, queen, king])
    assert (seen.count(king), seen.count(queen), len(seen)) == (2, 1, 3)
    assert {seen} == {Seen.of([queen]).plus([king, king])} != {Seen.of([king] * 3)}
    assert eval(repr(seen)) == seen
    assert not NONE_SEEN


def test_a_round_knows_each_card_of_the_rounds_before_it():
    game, earlier = Game("casino", rng=Random(3)), []
    for _ in range(20):
        game.deal(10)
        seen = game.round.setup.seen
        assert seen.copies == tuple(map(earlier.count, DECK))
        assert seen.values == count_values(card.value for card in earlier)
        while game.legal_moves:
            game.play(game.legal_moves[1])
        earlier += game.round.cards
