"""Draws the exam: its welcome page, each question, and the result."""

from soft17.course.exam import HANDS, PASS, ROUNDS_AN_HOUR, SECONDS, Exam
from soft17.engine import Move, Rules
from soft17.odds.asks import BET
from soft17.training.drills import DrillQuestion
from soft17.training.weights import Syllabus
from soft17.web.features.course.view import casino_row
from soft17.web.features.course.wording import worded
from soft17.web.ui import Content, Html, Texts, el, icon
from soft17.web.ui.advice import amount, lesson_row
from soft17.web.ui.drill_hands import move_buttons, position_felt, question_text
from soft17.web.ui.drills import drill, feedback, onward
from soft17.web.ui.widgets import aside, button, buttons, part, rows

MOST_FIXES_SHOWN = 3


def welcome(t: Texts, rules: Rules) -> Content:
    about = el("p", t("course.exam.about", all=HANDS, needed=PASS))
    title = el("h3", t(worded("course.exam.ready", rules)))
    card = el("div", icon("award"), title, about, cls="welcome")
    start = onward(t("drills.daily.start"), "exam-start")
    return card, start, aside(t("course.exam.small_print", seconds=SECONDS))


def question(t: Texts, asked: DrillQuestion, number: int, slow: bool, made: Move | None) -> Html:
    time_left = el("i", id=f"clock-{number}", style=f"--seconds:{SECONDS}s", data_out=slow)
    count = el("b", t("course.exam.number", number=number, all=HANDS))
    return drill(
        el("div", count, el("div", time_left, cls="track clock"), cls="steps"),
        position_felt(t, asked.position, totals=False),
        feedback(
            None, question_text(t, asked.position), t("course.exam.waiting") if slow else None
        ),
        move_buttons(t, asked.position, "exam-move", made),
    )


def headline(t: Texts, exam: Exam, rules: Rules) -> str:
    said = "course.exam.passed" if exam.passed else "course.exam.not_yet"
    return t(worded(said, rules), right=exam.right, all=HANDS, needed=PASS)


def result(t: Texts, exam: Exam, syllabus: Syllabus, edge: float) -> Content:
    fixes, slow = exam.fixes(syllabus), sum(answer.slow for answer in exam.answers)
    rules, said = syllabus.rules, "course.exam.hourly" if fixes else "course.exam.flawless"
    hourly = t(
        "course.exam.ahead" if edge < 0 else said,
        mistakes=amount(t, sum(fix.cost for fix in fixes), 1),
        table=amount(t, abs(edge) * BET * ROUNDS_AN_HOUR, 1),
    )
    lines = [
        lesson_row(t, fix.rule, t("course.exam.fix", cost=amount(t, fix.cost, 1)))
        for fix in fixes[:MOST_FIXES_SHOWN]
    ]
    accuracy = el("p", el("b", _accuracy(t, exam)))
    notes = t("course.exam.assumed", bet=BET, rounds=ROUNDS_AN_HOUR), " "
    return [
        el("div", accuracy, el("p", headline(t, exam, rules)), cls="score"),
        el("p", hourly, cls="centred"),
        part(t("course.exam.to_fix"), rows(lines)) if lines else None,
        casino_row(t) if exam.passed and not rules.adjustable else None,
        onward((icon("share"), t("course.exam.share")), "exam-share"),
        buttons(
            button(t("drills.practise"), "drill")
            if fixes
            else button(t("course.card.name"), "card"),
            button(t("course.exam.again"), "exam-start", off=True, data_answer=True),
        ),
        aside((notes, t("course.exam.slow", n=slow, seconds=SECONDS) if slow else None)),
    ]


def share_text(t: Texts, exam: Exam, syllabus: Syllabus, link: str) -> str:
    cost = amount(t, sum(fix.cost for fix in exam.fixes(syllabus)) / BET)
    table = t.table(syllabus.rules.table)
    return f"{t('course.exam.shared', table=table, share=_accuracy(t, exam), cost=cost)}\n{link}"


def _accuracy(t: Texts, exam: Exam) -> str:
    return t.percent(exam.right / HANDS, int(exam.right % 2))
