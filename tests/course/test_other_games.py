"""At the other games, what is taught is what the chart plays, provisos and rescue included."""

from functools import cache
from random import Random

import pytest
from shared_cache import CACHE

from soft17.course.edge import played_by
from soft17.course.exam import Exam, exam_hands
from soft17.course.lessons import (
    CHART_LESSONS,
    GuidedHand,
    differing_rules,
    lessons_for,
    plan,
    plan_differences,
)
from soft17.course.progress import COURSE, CourseProgress, table_code
from soft17.course.scenes import played_out
from soft17.course.thumb import DIFFERENCES, rules_of_thumb
from soft17.engine import CASINO, Game, Move
from soft17.engine.tables import options_of
from soft17.odds import fresh
from soft17.odds.asks import Ask, When, position_for
from soft17.odds.cases import CASES, USUAL_HAND
from soft17.odds.charts import Cell, Chart, Kind, Traits, cell_of, chart_move, first_open
from soft17.odds.search import finish
from soft17.storage.fields import Fields
from soft17.training.drills import DrillQuestion, deal_question
from soft17.training.mastery import Mastery
from soft17.training.training import Training
from soft17.training.weights import syllabus
from soft17.web.ui.advice import rule_text
from tests.course.tables import GAMES, english
from tests.reader import Reader

every_game = pytest.mark.parametrize(
    "name", [pytest.param(n, marks=[pytest.mark.slow] * n.startswith("mix")) for n in GAMES]
)


@cache
def studied(name):
    return finish(syllabus(CACHE, GAMES[name]))


def said(thumbs):
    return [rule_text(english(), rule).replace("\u2060", "") for rule in thumbs]


def as_read(reader, position):
    hand = position.hand
    values = [hand.total.best] if hand.doubled else hand.values
    suits = [card.suit for card in hand.cards]
    return reader.move(values, position.up.value, position.legal, suits, hand.free, hand.doubled)


def every_ask(weights):
    for cell, weight in weights.items():
        yield Ask(cell)
        yield from [Ask(cell, When.DRAWN)] * bool(weight.drawn)
        yield from (ask for ask, _ in weight.provisos)


@every_game
def test_a_reader_of_the_sentences_plays_every_hand_as_the_chart_does(name):
    rules, chart, weights = studied(name)
    rng, usual = Random(name), finish(fresh.chart(CACHE, CASINO))
    thumbs = rules_of_thumb(chart)
    own = [rule for rule in thumbs if rule.when != USUAL_HAND or rule.kind is Kind.RESCUE]
    short = (*rules_of_thumb(usual), *differing_rules(rules, chart, usual), *own)
    readers = Reader(said(thumbs)), Reader(said(short))
    for ask in every_ask(weights):
        position = position_for(ask, rules, chart, rng)
        wanted = chart_move(chart, position)
        assert cell_of(position) == ask.cell
        assert position.legal == position.allowed or ask.case.free or ask.cell.row in (4, 12, 20)
        assert wanted is first_open(chart.moves(ask.cell, ask.traits), position.legal), ask
        assert [as_read(reader, position) for reader in readers] == [wanted] * 2, ask


@pytest.mark.parametrize("name", ["spanish", "pontoon", "free_bet"])
def test_the_sentences_hold_in_real_rounds(name):
    rules, chart, _ = studied(name)
    reader, met = Reader(said(rules_of_thumb(chart))), set()
    game = Game("casino", rules=options_of(rules), rng=Random(name))
    for _ in range(400):
        game.deal(10)
        while game.legal_moves:
            position = game.round.position
            move = chart_move(chart, position)
            assert as_read(reader, position) == move
            met.add(position.hand.doubled or position.hand.on_house)
            game.play(move)
    assert met == {True, False}


@every_game
def test_all_the_rules_of_thumb_together_are_the_chart(name):
    _, chart, _ = studied(name)
    followed = played_by(rules_of_thumb(chart), chart)
    legal = (Move.HIT, Move.STAND, Move.DOUBLE)
    for cell in (cell for cell in chart.provisos if cell.kind is not Kind.PAIR):
        for case in CASES:
            moves = (each.moves(cell, case) for each in (followed, chart))
            assert len({first_open(own, legal) for own in moves}) == 1, (cell, case)
    assert {cell: moves[0] for cell, moves in followed.rescue.items()} == {
        cell: moves[0] for cell, moves in chart.rescue.items()
    }


@every_game
def test_each_lesson_deals_hands_that_its_rules_decide_and_plays_them_out(name):
    rules, chart, _ = taught = studied(name)
    rng, usual = Random(name), finish(fresh.chart(CACHE, CASINO))
    thumbs = rules_of_thumb(chart)
    for lesson in (*(n for n in lessons_for(chart) if n in CHART_LESSONS[:-1]), DIFFERENCES):
        if lesson == DIFFERENCES:
            steps = plan_differences(taught, usual, rng)
            known = (*rules_of_thumb(usual), *differing_rules(rules, chart, usual))
        else:
            steps, place = plan(lesson, taught, rng), CHART_LESSONS.index
            known = [rule for rule in thumbs if place(rule.lesson) <= place(lesson)]
        guided = [step.ask for step in steps.taught if isinstance(step, GuidedHand)]
        reader = Reader(said(known))
        for ask in guided + steps.check:
            position = position_for(ask, rules, chart, rng)
            wanted = chart_move(chart, position)
            assert as_read(reader, position) == wanted, (lesson, ask)
            played = played_out(DrillQuestion(position, None, wanted, chart), wanted, chart, rng)
            dealt = played.visible.hands[position.active].cards
            assert wanted is Move.SPLIT or dealt[: len(position.hand.cards)] == position.hand.cards


@pytest.mark.parametrize(
    ("name", "ask", "move"),
    [
        ("spanish", Ask.of(Cell(Kind.HARD, 17, 9), Traits(6)), Move.HIT),
        ("spanish", Ask(Cell(Kind.HARD, 14, 4)), Move.STAND),
        ("pontoon", Ask(Cell(Kind.RESCUE, 16, 10)), Move.SURRENDER),
        ("free_bet", Ask.of(Cell(Kind.SOFT, 19, 6), Traits(free=True)), Move.DOUBLE),
    ],
)
def test_the_coach_agrees_with_a_question_on_the_exact_cards(name, ask, move):
    rules, chart, _ = studied(name)
    question = finish(deal_question(CACHE, ask, rules, chart, Random(0)))
    assert question.wanted is question.advice.best is move


def test_a_rescue_that_only_a_wrong_double_leads_to_can_still_be_drilled():
    rules, chart, _ = studied("spanish")
    never_doubles = Chart({cell: moves[-1:] for cell, moves in chart.items()}, rescue=chart.rescue)
    for cell in chart.rescue:
        assert cell_of(position_for(Ask(cell), rules, never_doubles, Random(0))) == cell


def test_an_exam_asks_provisos_and_the_rescue_and_is_saved_whole():
    rules, chart, _ = taught = studied("spanish")
    mastery = Mastery(Training(), rules.table, chart, {}, 0)
    asks = exam_hands(taught, mastery, Random(1))
    assert any(ask.case != USUAL_HAND for ask in asks)
    assert any(ask.cell.kind is Kind.RESCUE for ask in asks)
    progress = CourseProgress()
    progress.start_exam(Exam(table_code(rules), 0, asks, []))
    assert COURSE.read(Fields(COURSE.write(progress))).exam_for(rules, chart).asks == asks


def test_the_sentences_that_free_bet_adds_to_the_usual_chart():
    rules, chart, _ = studied("free_bet")
    usual = finish(fresh.chart(CACHE, CASINO))
    assert said(differing_rules(rules, chart, usual))[:5] == [
        "Hit hard 13 against 2.",
        "Hit hard 12 against 4.",
        "Double hard 9 against 2, 7–10 and A.",
        "Double hard 10 against 10 and A.",
        "Double hard 11 against A.",
    ]
    assert not differing_rules(CASINO, usual, usual)
