"""A hand on the board: its chances, what would change its answer, and playing it."""

from random import Random

import pytest
from shared_cache import CACHE

from soft17 import move_values
from soft17.coach.changes import count_changes, rule_changes
from soft17.coach.question import BoardHand
from soft17.engine import Game, Move
from soft17.engine.cards import parse_cards
from soft17.engine.reading.rules import read_rules
from soft17.engine.reading.text import ReadError
from soft17.engine.tables import options_of
from soft17.odds.advice import advise
from soft17.odds.chances import chances
from soft17.odds.search import finish


def ask(hand, up, rules="6D DAS", seen="", table="casino", split=False):
    chosen = read_rules(table, rules if table == "casino" else None)
    cards = tuple(parse_cards(hand)), parse_cards(up)[0], tuple(parse_cards(seen))
    return BoardHand(chosen, *cards, split)


def advice_on(question):
    return finish(advise(CACHE, question.position))


@pytest.mark.parametrize(
    ("question", "best", "stakes"),
    [
        (ask("T6", "T"), "hit", 1),
        (ask("A7", "A", "H17 ENHC"), "hit", 1),
        (ask("23", "T", table="hall"), "hit", 1),
        (ask("T9", "A", table="classic"), "stand", 1),
        (ask("65", "T", seen="2 3 4"), "double", 2),
        (ask("83", "6", split=True), "double", 2),
    ],
    ids=range(6),
)
def test_the_chances_add_up_to_the_best_moves_worth(question, best, stakes):
    advice = advice_on(question)
    win, push, lose = finish(chances(CACHE, question.position, advice))
    assert advice.best == best
    assert stakes * (win - lose) == pytest.approx(advice.values[best], abs=1e-9)
    assert 0.02 < push < 0.2


def test_a_splits_chances_agree_with_the_engine():
    question, rng = ask("AA", "T", "1D"), Random(14)
    nets = []
    for _ in range(1_500):
        seat = question.practice(rng)
        seat.play(Move.SPLIT)
        nets.append(seat.game.round.result.main)
    shares = [sum(map(test, nets)) / len(nets) for test in ((0).__lt__, (0).__eq__, (0).__gt__)]
    assert finish(chances(CACHE, question.position, advice_on(question))) == pytest.approx(
        shares, abs=0.03
    )


@pytest.mark.parametrize(
    ("hand", "up", "rules", "option", "move"),
    [
        ("65", "A", "6D S17", "hits_soft_17", "double"),
        ("T6", "T", "6D NS", "surrender", "surrender"),
        ("T6", "T", "6D LS", "surrender", "hit"),
        ("65", "T", "6D", "hole_card", "hit"),
        ("65", "T", "6D ENHC", "peek", "double"),
        ("54", "2", "6D", "decks", "double"),
        ("A7", "6", "6D D9", "double_on", "double"),
    ],
)
def test_the_nearest_rule_that_changes_the_move(hand, up, rules, option, move):
    question = ask(hand, up, rules)
    changes = finish(rule_changes(CACHE, question.position, advice_on(question).best))
    assert (changes[0].option, changes[0].move) == (option, move)
    for change in changes:
        values = move_values("casino", hand, up, rules=options_of(change.rules))
        assert max(values, key=values.get) == change.move


@pytest.mark.parametrize(
    ("hand", "up", "move", "index", "above"),
    [
        ("T5", "T", "stand", 4, True),
        ("T3", "2", "hit", -1, False),
        ("64", "T", "double", 4, True),
    ],
)
def test_the_count_that_changes_the_move_is_near_the_published_index(hand, up, move, index, above):
    question = ask(hand, up)
    (change,) = finish(count_changes(CACHE, question.position, advice_on(question).values)).changes
    assert (change.move, change.above) == (move, above)
    assert change.at == pytest.approx(index, abs=1)


def test_nothing_changes_a_hard_20():
    question = ask("T82", "8")
    advice = advice_on(question)
    assert finish(rule_changes(CACHE, question.position, advice.best)) == []
    assert finish(count_changes(CACHE, question.position, advice.values)) == ([], -10, 10)


@pytest.mark.parametrize(
    "question",
    [
        ask("T6", "A", "1D LS"),
        ask("T6", "T", "macau"),
        ask("A T 5", "T", table="classic"),
        ask("T A A", "9", table="hall"),
        ask("5 5 A A", "A", seen="K K 5"),
        ask("8 3 2", "T", split=True),
    ],
    ids=range(6),
)
def test_practice_begins_at_the_very_decision(question):
    rng, holes = Random(17), set()
    for _ in range(40):
        played = question.practice(rng).game.round
        assert sorted(played.position.hand.values) == sorted(question.position.hand.values)
        assert played.position.up.value == question.up.value
        assert played.position.unseen == question.position.unseen
        assert played.legal_moves == question.position.legal
        played.play(Move.STAND)
        holes.add(played.cards[-1].value)
    assert len(holes) > 4


def test_a_split_hand_of_a_round_keeps_its_values_on_the_board():
    game = Game("casino", cards="8 6 8 9 T 3", seen="5 5 K")
    game.deal(100)
    for move in ("split", "stand"):
        game.play(move)
    position = game.round.position
    question = BoardHand.at(position)
    assert question.query == {
        "hand": "8,3",
        "up": "6",
        "seen": "5,5,10,10",
        "rules": "6D,S17,DAS,LS",
        "split": "1",
    }
    assert advice_on(question).values == pytest.approx(finish(advise(CACHE, position)).values)


@pytest.mark.slow
def test_the_last_cards_of_a_shoe_always_get_an_answer():
    rng, answered = Random(14), 0
    for _ in range(60):
        ranks = rng.sample("A23456789TTTT" * 4, 52)
        seen = " ".join(ranks[3 + rng.choice((1, 2, 4, 9, 18)) :])
        rules = rng.choice(("1D DAS", "1D ENHC OBO ES"))
        question = ask(" ".join(ranks[:2]), ranks[2], rules, seen)
        try:
            question.check()
        except ReadError:
            continue
        if (position := question.position).legal:
            advice = advice_on(question)
            found = finish(chances(CACHE, position, advice))
            assert found is None or (min(found) > -1e-9 and sum(found) == pytest.approx(1))
            finish(rule_changes(CACHE, position, advice.best))
            finish(count_changes(CACHE, position, advice.values))
            answered += question.practice(rng).in_round
    assert answered > 45
