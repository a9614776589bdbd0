"""The hands that are asked, how well each is known, and what is practised next."""

from random import Random

import pytest
from shared_cache import CACHE

from soft17.engine import CASINO, TABLES, Game, Move
from soft17.engine.tables import CLASSIC, HALL
from soft17.odds.advice import advise
from soft17.odds.asks import Ask, When
from soft17.odds.charts import Cell, Kind, cell_of
from soft17.odds.search import finish
from soft17.stats.ledger import Leak
from soft17.training.drills import DrillQuestion, deal_question
from soft17.training.mastery import Level, Mastery
from soft17.training.training import REST_SECONDS, Memory, Training
from soft17.training.weights import syllabus
from tests.course.tables import BUILT

SIXTEEN, TWELVE, ELEVEN = Cell(Kind.HARD, 16, 10), Cell(Kind.HARD, 12, 2), Cell(Kind.HARD, 11, 1)
NOW = 1_800_000_000


def at(training, leaks=None, now=NOW, rules=HALL):
    return Mastery(training, rules.table, finish(syllabus(CACHE, rules)).chart, leaks or {}, now)


@pytest.mark.parametrize("rules", TABLES.values(), ids=TABLES)
def test_every_hand_can_be_asked(rules):
    rng, chart = Random(1), finish(syllabus(CACHE, rules)).chart
    for cell in (cell for cell in chart if cell.up == 10):
        position = finish(deal_question(CACHE, Ask(cell), rules, chart, rng)).position
        assert cell_of(position) == cell
        assert len({position.up, *position.received}) == 3
        assert len(position.legal) > 1


def test_after_a_hit_only_hit_and_stand_are_left():
    chart = finish(syllabus(CACHE, CASINO)).chart
    question = finish(
        deal_question(CACHE, Ask(Cell(Kind.SOFT, 18, 3), When.DRAWN), CASINO, chart, Random(1))
    )
    position = question.position
    assert (len(position.received), position.hand.total) == (3, (18, True))
    assert (position.legal, question.wanted) == ((Move.HIT, Move.STAND), Move.STAND)


def test_cards_that_are_an_exception_are_not_dealt_and_the_chart_passes_on_them():
    cell, chart = Cell(Kind.HARD, 12, 4), finish(syllabus(CACHE, CLASSIC)).chart
    dealt = [
        finish(deal_question(CACHE, Ask(cell), CLASSIC, chart, Random(seed))) for seed in range(20)
    ]
    assert not any(10 in question.position.hand.values for question in dealt)
    game = Game("classic", cards="10S 4H 2D 9C")
    game.deal(100)
    position = game.round.position
    question = DrillQuestion(position, finish(advise(CACHE, position)), Move.STAND, {})
    assert question.advice.is_mistake(Move.STAND)
    assert [bool(question.cost(move)) for move in position.legal] == [False, False, True]


def test_the_estimates_are_near_the_solver():
    _, chart, weights = finish(syllabus(CACHE, CASINO))
    assert weights[SIXTEEN].dealt == pytest.approx(10 / 169 * 4 / 13)
    for cell in (TWELVE, Cell(Kind.HARD, 11, 6), Cell(Kind.SOFT, 18, 9), Cell(Kind.PAIR, 10, 6)):
        advice = finish(deal_question(CACHE, Ask(cell), CASINO, chart, Random(1))).advice
        second = sorted(map(advice.cost, advice.values))[1]
        assert weights[cell].cost == pytest.approx(second, abs=0.02 + 0.2 * second)


def test_the_dearest_leak_comes_first_and_rests_longer_each_time():
    training, now = Training(), NOW
    leaks = {TWELVE: Leak(3, 1, 2.5), SIXTEEN: Leak(2, 2, 40), ELEVEN: Leak(5, 0, 0)}
    assert list(at(training, leaks).leaks()) == [SIXTEEN, TWELVE]
    for rest in (*REST_SECONDS[1:], REST_SECONDS[-1]):
        assert at(training, leaks, now)[SIXTEEN].wait == 0
        at(training, leaks, now).learn(SIXTEEN, 0)
        now += rest
        assert at(training, leaks, now - 1)[SIXTEEN].wait == 1


def test_a_miss_in_the_drill_or_at_the_table_brings_a_leak_straight_back():
    training, leaks = Training(), {SIXTEEN: Leak(1, 1, 10)}
    mastery = at(training, leaks)
    mastery.learn(SIXTEEN, 0)
    resting = mastery[SIXTEEN]
    mastery.learn(SIXTEEN, 0)
    assert mastery[SIXTEEN] == resting == (Level.SHAKY, 1, REST_SECONDS[1], 10)
    assert at(training, {SIXTEEN: Leak(2, 2, 10.05)})[SIXTEEN].missed
    mastery.learn(SIXTEEN, 3)
    assert mastery[SIXTEEN] == (Level.SHAKY, 0, 0, 13)


def test_a_mistake_away_from_the_table_is_a_leak():
    mastery = at(Training())
    mastery.learn(TWELVE, 4)
    mastery.learn(TWELVE, 4)
    assert mastery.leaks() == {TWELVE: (Level.SHAKY, 0, 0, 8)}


@pytest.mark.parametrize(
    ("leak", "level"),
    [
        (Leak(), Level.UNSEEN),
        (Leak(2, 0, 0), Level.SHAKY),
        (Leak(3, 0, 0), Level.SOLID),
        (Leak(12, 1, 2), Level.SHAKY),
        (Leak(13, 1, 2), Level.SOLID),
    ],
)
def test_real_rounds_feed_the_map(leak, level):
    assert at(Training(), {TWELVE: leak})[TWELVE].level is level


def test_an_answer_with_the_rule_on_show_counts_for_less():
    mastery = at(Training())
    mastery.learn(TWELVE, 0, aided=True)
    mastery.learn(SIXTEEN, 0)
    assert (mastery[TWELVE].level, mastery[SIXTEEN].level) == (Level.SHAKY, Level.SOLID)


def test_other_rules_keep_the_cells_whose_move_is_the_same():
    training = Training()
    for cell in (TWELVE, ELEVEN):
        at(training, rules=CASINO).learn(cell, 0)
    for rules in (BUILT["hits_soft_17"], CLASSIC):
        elsewhere = at(training, rules=rules)
        assert (elsewhere[TWELVE].level, elsewhere[ELEVEN].level) == (Level.SOLID, Level.UNSEEN)


def test_a_leak_of_format_1_keeps_its_rest():
    training = Training()
    training.memories["hall", SIXTEEN] = Memory(3, NOW, 900)
    assert at(training, {SIXTEEN: Leak(1, 1, 9)})[SIXTEEN] == (Level.SOLID, 3, REST_SECONDS[3], 9)


def test_practice_takes_leaks_then_rested_hands_then_new_ones():
    training, weights = Training(), finish(syllabus(CACHE, HALL)).weights
    at(training).learn(SIXTEEN, 0, aided=True)
    at(training).learn(ELEVEN, 0)
    at(training).learn(TWELVE, 4)
    soft = [cell for cell in weights if cell.kind is Kind.SOFT]
    cells = at(training, now=NOW + REST_SECONDS[1]).to_practise(weights, soft, 10, Random(1))
    assert cells[:2] == [TWELVE, SIXTEEN]
    assert len(set(cells[2:]) & set(soft)) == 8
