"""Wherever an answer is marked, the move that the course and the chart teach is never a mistake."""

from random import Random

import pytest
from shared_cache import CACHE

from soft17.coach.strategy import strategy_for
from soft17.counting.counts import due_step
from soft17.course.thumb import rules_of_thumb, thumb_move
from soft17.engine import CASINO, TABLES, Move
from soft17.engine.tables import PRESETS, table_rules
from soft17.odds import fresh
from soft17.odds.advice import advise
from soft17.odds.asks import Ask, When
from soft17.odds.charts import by_chart, cell_of
from soft17.odds.search import finish
from soft17.profile.settings import Settings
from soft17.training.drills import deal_question
from soft17.training.test_shoe.report import report
from soft17.training.test_shoe.trial import new_trial

pytestmark = pytest.mark.usefixtures("built_odds")
BUILT = TABLES | {name: table_rules("casino", options) for name, options in PRESETS.items()}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["classic", "hall", "double_deck", "macau"])
def test_drills_lessons_and_the_exam_pass_the_rule_of_thumb_in_every_cell(name):
    rules, rng = BUILT[name], Random(name)
    chart = finish(fresh.chart(CACHE, rules))
    thumbs = rules_of_thumb(chart)
    for cell in chart:
        stiff = cell.kind != "pair" and cell.row in (12, 16, 18)
        for when in (When.DEALT, When.DRAWN) if stiff else (When.DEALT,):
            question = finish(deal_question(CACHE, Ask(cell, when), rules, chart, rng))
            assert cell_of(question.position) == cell
            assert not question.cost(thumb_move(thumbs, cell, question.position.legal)), cell


@pytest.mark.parametrize("system", ["hi_lo", "ko"])
def test_a_test_shoe_played_as_taught_has_every_answer_right(system):
    trial = new_trial(CASINO, 2, Settings(count_system=system), Random(system))
    strategy, game = finish(strategy_for(CACHE, CASINO, trial.settings)), trial.game
    while not trial.over:
        if game.round:
            coming = game.round.setup._replace(seen=game.shoe.seen)
            trial.seat.bet = due_step(trial.plan, coming).bet
        trial.deal(by_chart(2, strategy.chart))
        while game.legal_moves:
            position = game.round.position
            trial.seat.play(Move(strategy.move(position, finish(advise(CACHE, position)))))
    found = finish(report(CACHE, trial, lambda _: None))
    assert found["play"].asked > 10
    assert {name: part.missed for name, part in found.items() if part.missed} == {}
