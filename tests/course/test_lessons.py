"""What lessons deal and show, the player's own edge, the exam, and what is saved."""

import json
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from saving import Storage
from shared_cache import CACHE

from soft17.backup import file as backup
from soft17.course.edge import ladder, own_edge
from soft17.course.exam import HANDS, PASS, ROUNDS_AN_HOUR, Exam, ExamAnswer, exam_hands
from soft17.course.lessons import (
    CHART_LESSONS,
    MISTAKES_ALLOWED,
    USUAL_LESSONS,
    GuidedHand,
    lessons_for,
    plan,
    rules_in,
)
from soft17.course.pictures import SUBJECTS, figures, six_to_five_cost
from soft17.course.progress import COURSE, MOST_EXAMS, Bookmark, CourseProgress, table_code
from soft17.course.scenes import SCENES, played_out
from soft17.course.thumb import deciding_rule, rules_of_thumb
from soft17.engine import CASINO, TABLES, Move
from soft17.engine.tables import CLASSIC
from soft17.odds.as_dealt import chart_edge, dealt_edge
from soft17.odds.asks import Ask, When
from soft17.odds.cases import USUAL_HAND
from soft17.odds.charts import Cell, Chart, Kind, chart_move, first_open
from soft17.odds.search import finish
from soft17.storage.fields import SaveError
from soft17.storage.store import Store
from soft17.training.drills import deal_question
from soft17.training.mastery import Mastery
from soft17.training.training import Training
from soft17.training.weights import syllabus
from soft17.web.ui.advice import rule_text
from tests.course.tables import BUILT, GAMES, english
from tests.reader import Reader
from tools.project import ROOT
from tools.runtime.packing import imports
from tools.runtime.packing.stages import ENTRY

TWELVE = Cell(Kind.HARD, 12, 2)
each_table = pytest.mark.parametrize("rules", BUILT.values(), ids=BUILT)


def new_mastery(studied):
    return Mastery(Training(), studied.rules.table, studied.chart, {}, 0)


@each_table
def test_a_lesson_deals_only_what_it_has_taught(rules):
    studied = finish(syllabus(CACHE, rules))
    thumbs = rules_of_thumb(studied.chart)
    for name in set(lessons_for(studied.chart)) & set(CHART_LESSONS[:-1]):
        taught, check = plan(name, studied, Random(name))
        own = rules_in(name, studied.chart)
        guided = [step for step in taught if isinstance(step, GuidedHand)]
        for rule, ask in [step[:2] for step in guided] + [(own[-1], ask) for ask in check]:
            decider = deciding_rule(thumbs, ask.cell, ask.legal(rules), ask.traits)
            assert thumbs.index(decider) <= thumbs.index(rule), (name, ask)
        assert len(check) >= 5
        # Both sides of a border: one answer never passes a check.
        moves = Counter(
            first_open(studied.chart.moves(a.cell, a.traits), a.legal(rules)) for a in check
        )
        assert max(moves.values()) < len(check) - MISTAKES_ALLOWED, name
        untaught = [r for r in own if name != "game" and r not in {step.rule for step in guided}]
        # Those are for aces that cannot be split, or only give a pair back its move.
        assert all(rule.rows == (12,) or rule.when != USUAL_HAND for rule in untaught)
        assert len(untaught) <= 2


@pytest.mark.slow
@pytest.mark.parametrize("name", ["classic", "hall", "macau"])
def test_the_coach_agrees_with_every_hand_and_it_plays_out(name):
    rules, rng = BUILT[name], Random(name)
    studied = finish(syllabus(CACHE, rules))
    for lesson in set(lessons_for(studied.chart)) & set(SUBJECTS) | {"stiff"}:
        for step in plan(lesson, studied, Random(lesson)).taught:
            if isinstance(step, GuidedHand):
                question = finish(deal_question(CACHE, step.ask, rules, studied.chart, rng))
                assert not question.advice.is_mistake(question.wanted), step
                played = played_out(question, question.wanted, studied.chart, rng)
                assert played.result
                assert set(question.position.received) <= set(played.cards)


@pytest.mark.slow
@pytest.mark.parametrize("rules", (BUILT | GAMES).values(), ids=BUILT | GAMES)
def test_the_first_rounds_follow_the_chart_and_end_as_their_words_say(rules):
    chart = finish(syllabus(CACHE, rules)).chart
    for scene in SCENES[:-1]:
        assert chart_move(chart, scene.round(rules, made=False).position) is scene.moves[-1]
    ends = [scene.round(rules, made=True).result for scene in SCENES]
    assert [end and end.main for end in ends[:-1]] == [100, None, 100, -100, 100, None, 0]
    assert ends[-1].blackjacks
    assert all(scene.round(rules, made=True).rules.hole_card == rules.hole_card for scene in SCENES)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["classic", "european", "macau", "spanish", "free_bet"])
def test_a_picture_crosses_zero_where_the_chart_changes(name):
    rules = BUILT[name]
    chart = finish(syllabus(CACHE, rules)).chart
    for lesson in set(lessons_for(chart)) & set(SUBJECTS):
        kind, row, move, rivals, case, _ = SUBJECTS[lesson]
        for up, gain in finish(figures(CACHE, lesson, rules)).items():
            moves = chart.moves(Cell(kind, row, up), case)
            # A proviso is for the average of its hands, and the picture is for one of them.
            unsure = case != USUAL_HAND and (abs(gain) < 0.01 or moves[0] not in (move, *rivals))
            assert (gain > 0) == (first_open(moves, (move, *rivals)) is move) or unsure, (
                lesson,
                up,
            )


def test_what_six_to_five_costs():
    chart = finish(syllabus(CACHE, CLASSIC)).chart
    edges = [
        finish(chart_edge(CACHE, replace(CLASSIC, blackjack_pays=p), chart)) for p in ("3:2", "6:5")
    ]
    assert six_to_five_cost(CLASSIC) == pytest.approx(edges[1] - edges[0])


def test_the_edge_falls_with_each_lesson_to_the_charts():
    chart = finish(syllabus(CACHE, CASINO)).chart
    steps = finish(ladder(CACHE, CASINO, chart))
    assert list(steps) == [*USUAL_LESSONS, "insurance"]
    assert all(after < before for before, after in pairwise(steps.values()))
    assert steps["insurance"] == pytest.approx(finish(dealt_edge(CACHE, CASINO)))
    # One round in 13 offers half a bet on 96 tens among 311 cards.
    insured = pytest.approx((1 - 3 * 96 / 311) / 26, abs=0.0001)  # The cut card adds a little.
    assert steps["surrender"] - steps["insurance"] == insured
    assert finish(own_edge(CACHE, CASINO, chart, [])) == pytest.approx(steps["game"])
    skipped_ahead = [rule.code for rule in rules_in("doubles", chart)]
    assert steps["doubles"] < finish(own_edge(CACHE, CASINO, chart, skipped_ahead)) < steps["game"]


def sit(studied, mastery, choose, seed):
    rng = Random(seed)
    exam = Exam("", seed, exam_hands(studied, mastery, rng), [])
    while not exam.finished:
        ask = exam.asks[len(exam.answers)]
        question = finish(deal_question(CACHE, ask, studied.rules, studied.chart, rng))
        move = Move(choose(ask, question))
        exam.answer(ExamAnswer(move, question.cost(move)))
    return exam


@pytest.mark.slow
@pytest.mark.parametrize("name", ["classic", "hits_soft_17", "macau"])
def test_the_sentences_alone_pass_the_exam(name):
    studied = finish(syllabus(CACHE, BUILT[name]))
    reader = Reader(rule_text(english(), rule) for rule in rules_of_thumb(studied.chart))

    def by_reading(_ask, question):
        position = question.position
        return reader.move(position.hand.values, position.up.value, position.legal)

    assert sit(studied, new_mastery(studied), by_reading, 1).right == HANDS
    reader.sentences = []
    assert sit(studied, new_mastery(studied), by_reading, 1).right < 30


def test_one_stubborn_mistake_comes_more_often_and_fails_the_exam():
    studied = finish(syllabus(CACHE, CLASSIC))
    mastery = new_mastery(studied)
    usual = [ask.cell for n in range(50) for ask in exam_hands(studied, mastery, Random(n))]
    assert usual.count(TWELVE) < 25
    mastery.learn(TWELVE, 4.0)
    exam = sit(studied, mastery, lambda ask, q: "stand" if ask.cell == TWELVE else q.wanted, 1)
    assert [ask.cell for ask in exam.asks].count(TWELVE) == 3
    assert (exam.right, exam.passed) == (PASS - 1, False)
    [fix] = exam.fixes(studied)
    mean = sum(answer.cost for answer in exam.answers) / 3
    assert fix.rule.code == "hit h12v2,3"
    # Hard 12 is 14 of the 169 pairs of ranks, and 6,6 at a table with no splits.
    assert fix.cost == pytest.approx(ROUNDS_AN_HOUR * mean * 15 / 169 / 13)


def test_the_exam_leans_to_hands_that_come_often_and_cost_much():
    studied = finish(syllabus(CACHE, CASINO))
    mastery = new_mastery(studied)
    asks = [ask for n in range(100) for ask in exam_hands(studied, mastery, Random(n))]
    count = Counter(ask.cell for ask in asks)
    common, rare = Cell(Kind.HARD, 13, 10), Cell(Kind.PAIR, 4, 5)
    dear, cheap = Cell(Kind.HARD, 16, 6), Cell(Kind.HARD, 12, 4)
    assert count[common] > 3 * count[rare]
    assert count[dear] > 2 * count[cheap]
    assert {ask.when for ask in asks} == set(When)


def test_a_change_of_rules_keeps_what_still_holds():
    usual, hitting = (
        finish(syllabus(CACHE, BUILT[name])).chart for name in ("standard", "hits_soft_17")
    )
    progress = CourseProgress()
    progress.pass_exam(usual)
    left = {name: n for name in CHART_LESSONS if (n := progress.left_in(name, hitting))}
    assert left == {"doubles": 1, "soft_doubles": 3, "surrender": 3}
    assert (progress.has_passed(usual), progress.has_passed(hitting)) == (True, False)
    assert (progress.next_lesson(usual), progress.next_lesson(hitting)) == ("signals", "doubles")
    progress.complete("doubles", hitting)
    assert not progress.left_in("doubles", usual)


def saved():
    progress = CourseProgress()
    progress.learned = ["signals"]
    progress.bookmark = Bookmark("stiff", table_code(CASINO), 7, (True, False))
    asks = [Ask(TWELVE, When.DRAWN)] * HANDS
    progress.start_exam(Exam(table_code(CASINO), 8, asks, [ExamAnswer(Move.STAND, 3.25, True)]))
    return progress


def test_progress_comes_back_from_a_save():
    back = COURSE.load(json.loads(json.dumps(COURSE.dump(saved()))))
    assert list(map(vars, back.exams.values())) == list(map(vars, saved().exams.values()))
    assert vars(back) | {"exams": None} == vars(saved()) | {"exams": None}


def test_the_one_exam_of_format_2_is_kept():
    data = COURSE.dump(saved())
    old = data | {"version": 2, "exam": data["exams"][0]}
    del old["exams"]
    assert COURSE.dump(COURSE.load(old)) == data


def test_many_sets_of_rules_crowd_out_no_other_table_and_no_exam_in_progress():
    progress, asks = saved(), [Ask(TWELVE)] * HANDS
    for table in ("hall 0", *(f"casino {n}" for n in range(2 * MOST_EXAMS))):
        progress.start_exam(Exam(table, 8, asks, [ExamAnswer(Move.HIT, 0)] * HANDS))
    back = COURSE.load(COURSE.dump(progress))
    assert len(back.exams) == MOST_EXAMS
    assert {"hall 0", table_code(CASINO), table} <= back.exams.keys()


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("learned", [3]),
        ("learned", ["x"] * 301),
        ("exams", [3]),
        ("exams", COURSE.dump(saved())["exams"] * 2),
        ("lesson.marks", [2]),
        ("lesson.seed", -1),
        ("exams.1.hands", ["h12v2 dealt"]),
        ("exams.1.hands", ["h30v2 dealt"] * HANDS),
        ("exams.1.hands", [12] * HANDS),
        ("exams.1.moves", ["jump"]),
        ("exams.1.costs", []),
    ],
)
def test_impossible_progress_is_refused_by_name(path, value):
    data = COURSE.dump(saved())
    section, _, field = path.rpartition(".")
    {"": data, "lesson": data["lesson"], "exams.1": data["exams"][0]}[section][field] = value
    with pytest.raises(SaveError, match=f"course.{section or field}"):
        COURSE.load(data)


def test_progress_travels_in_a_backup():
    home, away = Store(Storage()), Store(Storage())
    home.save(COURSE, saved())
    assert away.replace(finish(backup.read(backup.snapshot(home, 0).file())).texts())
    assert COURSE.dump(away.load(COURSE)) == COURSE.dump(saved())


def test_an_exam_is_resumed_only_under_its_own_rules():
    progress = saved()
    assert (
        progress.exam_for(*finish(syllabus(CACHE, CASINO))[:2])
        is progress.exams[table_code(CASINO)]
    )
    assert not progress.exam_for(*finish(syllabus(CACHE, BUILT["hits_soft_17"]))[:2])


def test_the_first_deal_downloads_none_of_it():
    modules = imports.sources(ROOT / "py")
    early, _ = imports.reach(modules, [ENTRY])
    assert "soft17.web.table.table" in early
    assert not [name for name in early if "course" in name or "training" in name]


@pytest.mark.parametrize(("total", "kept"), [(5, False), (12, True)])
def test_an_exam_with_a_hand_that_has_one_move_is_set_aside(total, kept):
    hall, cell = TABLES["hall"], Cell(Kind.HARD, total, 2)
    progress = CourseProgress()
    progress.start_exam(Exam(table_code(hall), 8, [Ask(cell, When.DRAWN)] * HANDS, []))
    assert bool(progress.exam_for(hall, Chart({cell: (Move.HIT,)}))) == kept
