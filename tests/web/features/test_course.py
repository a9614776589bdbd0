"""The course, practice and the mastery map, played on the page."""

import pytest
from shared_cache import CACHE

from soft17.course.exam import HANDS, Exam, ExamAnswer
from soft17.course.lessons import USUAL_LESSONS, lessons_for
from soft17.course.progress import CourseProgress
from soft17.course.scenes import Quiz
from soft17.course.thumb import rules_of_thumb
from soft17.engine import TABLES, Move
from soft17.odds.asks import Ask
from soft17.odds.charts import Cell, Kind
from soft17.odds.search import finish
from soft17.training.weights import syllabus
from soft17.web.features.course import exam_view, lesson_view
from soft17.web.features.course.state import Lesson
from soft17.web.shell.trainer import Trainer
from soft17.web.ui import join
from soft17.web.ui.advice import rule_text
from tests.course.tables import english
from tests.learner import Learner
from tests.web.harness.canvas import words_in

ON = "#sheet .answers [aria-disabled=false]"


@pytest.fixture
def sit(page):
    """Opens the page with the same questions at every run."""

    def sit(address="?screen=course", **options):
        page.open(address, **options).part(Trainer).rng.seed(1)
        return page

    return sit


def cards(page):
    return page.cards("#baize")


def step(page, learner):
    offered = [button["data-value"] for button in page.all(ON)]
    if not any(offered):
        return page.click(ON)
    answer = learner.choose(page.text(".feedback strong"), cards(page), offered)
    return page.click(f'{ON}[data-value="{answer}"]')


def play_on(page, learner):
    while page.all(".drill"):
        step(page, learner)
    for sentence in page.texts(".thumbs li"):
        learner.read(sentence)
    return page.text(".score")


@pytest.mark.slow
def test_a_lesson_lowers_the_edge_and_touches_no_score(sit):
    page, learner = sit(), Learner()
    before = page.figure("balance"), page.record, page.browser.storage.get("soft17:save")
    rungs = page.texts(".rung")
    assert page.text(".own-edge").startswith(f"With no strategy, the house keeps {rungs[0]}")
    page.click("#sheet .onward")
    assert "Lesson learned" in play_on(page, learner)
    page.click("#sheet .onward")
    assert "5 / 5" in play_on(page, learner)
    assert page.texts(".drop s, .drop b") == rungs[:2]
    page.back()
    assert f"the house keeps {rungs[1]}" in page.text(".own-edge")
    assert (len(page.all(".badge[data-done]")), page.text(".onward")) == (2, "Go on: Doubling")
    assert (page.figure("balance"), page.record, page.browser.storage.get("soft17:save")) == before
    page.screen("mastery")
    assert page.all("td[data-level=solid]")
    assert page.all("td[data-level=shaky]")


def test_the_course_is_first_under_learn(sit):
    assert sit("?screen=learn").find("#sheet .row")["data-action"] == "course"


def test_a_guided_hand_waits_for_its_move(sit):
    page = sit().press("lesson", "stiff")
    dealt = cards(page)
    page.key("h")
    assert (page.text(".feedback strong"), cards(page)) == ("This one is Stand. Try it.", dealt)
    page.key("s")
    assert page.text(".feedback strong") == "Right: Stand"
    assert len(cards(page)) > len(dealt)


def test_a_reload_resumes_a_lesson_and_gives_a_check_no_second_try(sit):
    page = sit().press("lesson", "stiff").press("lesson-check")
    page.press("lesson-answer", "double").press("lesson-next")
    shown = page.text(), cards(page)
    page.reload()
    assert (page.showing, page.text(), cards(page)) == ("lesson", *shown)
    assert len(page.all(".pips [data-right=no]")) == 1
    while page.all(".drill"):
        page.press("lesson-answer", "double").press("lesson-next")
    assert "Not quite yet" in page.text(".score")
    assert page.stored("course")["learned"] == []
    assert page.click("#sheet .onward").all("[data-action=lesson-check]")


@pytest.mark.slow
def test_the_exam_hides_totals_resumes_and_tests_out(sit):
    page, learner = sit(), Learner()
    for name in ("game", "stiff", "doubles", "soft", "soft_doubles"):
        page.screen("lesson", name).press("lesson-check")
        while page.all(".drill"):
            page.click(ON)
        learner.sentences += page.texts(".thumbs li")
    page.screen("exam").press("exam-start")
    assert len(page.all("#baize [data-blind]")) == 2
    assert page.text("#sheet-voice").count(":") == 0
    assert "A dealer would be waiting" in page.wait(10_000).text(".feedback")
    dealt = cards(step(page, learner))
    assert (page.reload().text(".steps"), cards(page)) == ("Hand 2 of 40", dealt)
    assert "100%40 of 40. You know this table’s chart." in play_on(page, learner)
    assert "ready" not in page.text()
    assert "1 answer took over 10 seconds" in page.text()
    page.press("exam-share")
    assert "100% right. My mistakes cost 0.00 bets an hour" in page.browser.clipboard
    assert page.screen("course").text(".onward") == "Go on: Hand signals"
    page.screen("exam").press("course-casino")
    assert (page.showing, page.table.seat.rules.table) == ("course", "casino")


@pytest.mark.slow
def test_a_lesson_out_of_order_says_why_the_edge_rose(sit):
    page, learner = sit("?table=casino&screen=course"), Learner()
    chart = finish(syllabus(CACHE, TABLES["casino"])).chart
    learner.sentences = [rule_text(english(), rule) for rule in rules_of_thumb(chart)]
    play_on(page.press("lesson", "pairs").press("lesson-check"), learner)
    assert page.texts(".drop s, .drop b") == ["5.97%", "6.00%"]
    assert "Learn “Stiff hands” to bring it down." in page.text()
    assert page.text("#sheet .onward").startswith("Next: Stiff hands")
    assert "The edge has risen for now" in page.back().text(".own-edge")
    play_on(page.press("lesson", "stiff").press("lesson-check"), learner)
    assert "risen" not in page.text() + page.back().text()


def test_a_rare_mistake_is_never_worth_nothing(t):
    studied = finish(syllabus(CACHE, TABLES["casino"]))
    asks = [Ask(Cell(Kind.PAIR, 4, 5))] + [Ask(Cell(Kind.HARD, 13, 2))] * (HANDS - 1)
    answers = [ExamAnswer(Move.HIT, 0.6)] + [ExamAnswer(Move.STAND, 0)] * (HANDS - 1)
    exam = Exam("", 0, asks, answers)
    result = str(join([exam_view.result(t, exam, studied, 0.003)]))
    assert "Worth &lt;0.1 an hour" in result
    assert "would cost &lt;0.1 an hour" in result
    assert "ready for a real table with these rules" in result
    assert "cost <0.01 bets" in exam_view.share_text(t, exam, studied, "")
    assert "would pay you 24.0" in str(join([exam_view.result(t, exam, studied, -0.003)]))


def test_a_mistake_in_practice_reaches_my_leaks_and_comes_first(sit):
    page = sit("?screen=drills").press("drill")
    dealt = cards(page)
    page.press("drill-move", "double")
    while "costs" not in page.text(".feedback"):
        dealt = cards(page)
        page.press("drill-move", "double")
    assert "is the move" in page.text(".feedback")
    assert len(page.all(".pips i")) == 11
    assert page.screen("drills").text().startswith("1 hand is due")
    [leak] = page.press("leaks").texts(".listing li")
    assert "Due now" in leak
    page.press("drill")
    assert cards(page)[0][:-1] in (dealt[0][:-1], "10", "J", "Q", "K")
    assert sum(tally[0] for tally in page.stored("training")["tallies"].values()) >= 1


def test_the_coach_quotes_the_rule_and_leads_to_its_lesson(sit):
    rule = "Stand on hard 12–16 against 2–6."
    page = sit("?cards=10S,6H,3D,9C,2C,5D", settings={"coach": "mistakes"}).deal().play("hit")
    assert rule in page.text("#advice").replace("\u2060", "")
    assert page.press("show-values").press("lesson").text("#sheet-title") == "Stiff hands"
    page.press("close-sheet").play("stand").press("review").press("review-frame")
    assert rule in page.text("#review-detail [data-action=lesson]").replace("\u2060", "")


def test_casino_is_one_press_away_with_every_lesson(sit):
    page = sit().press("course-casino")
    assert (page.showing, page.table.seat.rules.table) == ("course", "casino")
    assert [row["data-value"] for row in page.all(".row[data-action=lesson]")] == [
        *USUAL_LESSONS,
        "insurance",
        "signals",
        "table",
    ]
    assert len([rung for rung in page.texts(".rung") if rung]) == len(USUAL_LESSONS) + 1
    assert "Always decline insurance." in words_in(page.press("card").find("#phone-card img"))


def test_a_lesson_that_the_table_lacks_gives_way(sit):
    assert sit("").screen("lesson", "pairs").text("#sheet-title") == "The game"


def test_the_totals_stay_hidden_until_they_are_shown_again(sit):
    page = sit("?screen=settings").switch("hide-totals")
    with page.frozen():
        assert page.reload().root.hasAttribute("data-no-totals")
        assert not page.root.hasAttribute("data-loaded")
    page.rest()
    assert (
        not page.screen("course").switch("hide-totals", False).root.hasAttribute("data-no-totals")
    )


def test_each_stage_of_counting_opens_its_drill(sit):
    page = sit("?table=casino&screen=counting-course")
    opened = []
    for name in [row["data-value"] for row in page.all("[data-action=stage]")]:
        opened.append(page.press("stage", name).click("#sheet .onward").showing)
        page.back()
    assert opened == [*["countdown"] * 2, *["quiz"] * 2, "ramp", "index-drill", "test-shoe"]


def test_the_counting_course_follows_the_drills_own_records(sit):
    page = sit("?table=casino", settings={"count_system": "ko"})
    training = page.part(Trainer).training
    training.counter.note_time("deck", 400)
    assert page.screen("counting-course").text(".stage h3") == "Running count"
    assert "True count" not in page.text()
    for _ in range(5):
        training.answer("indexes", True)
    done = page.screen("counting-course").all("[data-action=stage]:has([data-done])")
    assert [row["data-value"] for row in done] == ["tags", "indexes"]


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
def test_every_lesson_plays_to_its_end_at_every_table(t, table):
    studied = finish(syllabus(CACHE, TABLES[table]))
    # The dealer's blackjack cuts some of insurance's hands short, so it gets more deals.
    for seed, name in enumerate([*lessons_for(studied.chart), *["insurance"] * 3]):
        lesson = Lesson(CACHE, name, studied, None, seed)
        while finish(lesson.advance()) or (step := lesson.step):
            if lesson.question:
                lesson.answer(lesson.question.wanted)
            elif isinstance(step, Quiz) or getattr(step, "moves", ()):
                lesson.answer(step.answer if isinstance(step, Quiz) else step.moves[-1])
            assert lesson_view.lesson(t, lesson, CourseProgress())
            lesson.move_on()
        assert lesson.passed, name


def test_a_skipped_step_gets_no_verdict_while_the_check_is_dealt(t):
    studied = finish(syllabus(CACHE, TABLES["casino"]))
    for name in lessons_for(studied.chart):
        for done in range(Lesson(CACHE, name, studied, None, 1).taught):
            lesson = Lesson(CACHE, name, studied, None, 1)
            lesson.marks = [True] * done
            finish(lesson.advance())
            before = join(lesson_view.spoken(t, lesson))
            lesson.skip_to_check()
            assert join(lesson_view.spoken(t, lesson)) == before, (name, done)


def test_insurance_is_taught_at_a_table_that_has_none(sit):
    page = sit().press("lesson", "insurance").press("lesson-check").key("i")
    assert page.text(".feedback").endswith("Decline is the move. Always decline insurance.")


@pytest.mark.slow
@pytest.mark.parametrize(("table", "said"), [("casino", True), ("classic", False)])
def test_soft_12_is_said_to_be_aces_where_they_are_split(sit, table, said):
    page = sit(f"?table={table}&screen=course").press("lesson", "soft_doubles")
    page.press("lesson-check")
    while page.all(".drill"):
        page.click(ON)
    assert ("only where you cannot split" in page.text()) == said


@pytest.mark.slow
def test_each_table_keeps_its_own_exam(page):
    tables, left_at = ("classic", "hall", "casino"), {}
    for answers, table in enumerate(tables, 1):
        page.open(f"?table={table}").screen("exam").press("exam-start")
        for _ in range(answers):
            page.click("[data-action=exam-move][data-answer]")
        left_at[table] = f"Hand {answers + 1} of 40", cards(page)
    for table in tables:
        page.open(f"?table={table}").screen("exam")
        assert (page.text(".steps"), cards(page)) == left_at[table]
