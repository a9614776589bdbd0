"""The English sentences that a player reads at a table, taken from the real views."""

import re
from functools import cache, partial

from bs4 import BeautifulSoup
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from shared_cache import CACHE

from soft17.course.conditions import holds
from soft17.course.exam import HANDS, Exam, ExamAnswer
from soft17.course.lessons import GuidedHand, lessons_for
from soft17.course.progress import CourseProgress
from soft17.course.scenes import Quiz, Scene
from soft17.course.thumb import DIFFERENCES
from soft17.engine import CASINO, Move
from soft17.odds import fresh
from soft17.odds.asks import Ask
from soft17.odds.charts import Cell, Kind
from soft17.odds.search import finish
from soft17.web.features.course import exam_view, lesson_view
from soft17.web.features.course.state import Lesson
from soft17.web.features.games.help import game_help
from soft17.web.table.commentary import is_unusual
from tests.course.tables import english
from tools import catalogue
from tools.build import help_odds, odds
from tools.project import ROOT


def sentences(texts):
    tidy = (re.sub(r"\s+", " ", text).strip() for text in texts)
    return {sentence for text in tidy for sentence in re.split(r"(?<=[.?]) ", text) if sentence}


def in_help(rules):
    page = BeautifulSoup(help_markup(rules), "html.parser")
    if is_unusual(rules):
        page.select_one(".help-game").append(
            BeautifulSoup(game_help(english(), rules), "html.parser")
        )
    # Tables hold figures and names, which tests/locales/test_help.py checks.
    for part in page.select(f"[hidden], [data-for]:not([data-for~={rules.table}]), table"):
        part.decompose()
    for title in page.select("li b"):
        title.append(". ")
    return sentences(part.get_text() for part in page.select("p, li, dd, summary"))


def help_markup(rules):
    """As it is built, or as it would be if these were the standard rules."""
    return _help_template().render(
        lang="en",
        t=partial(catalogue.translate, "en", english().catalogue),
        icon=lambda _name: "",
        root="",
        odds=_help_figures() | {"holds_at_first": partial(holds, rules=rules)},
    )


@cache
def _help_template():
    loader = FileSystemLoader(ROOT / "page")
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    return templates.get_template("help.html")


@cache
def _help_figures():
    return help_odds.figures(odds.PENDING)


class _Listener:
    """Stands in for `t`, and keeps what the course says. test_thumb.py checks its rules."""

    def __init__(self):
        self.heard = []

    def __call__(self, key, /, **values):
        text = english()(key, **values)
        if key.startswith("course.") and not key.startswith("course.rule."):
            self.heard.append(text)
        return text

    def __getattr__(self, name):
        return getattr(english(), name)


def in_course(syllabus):
    t = _Listener()
    for name in lessons_for(syllabus.chart):
        _take(t, Lesson(CACHE, name, syllabus, None, seed=0))
    if syllabus.rules.other_game:
        usual = finish(fresh.chart(CACHE, CASINO))
        _take(t, Lesson(CACHE, DIFFERENCES, syllabus, None, 0, usual))
    asks = [Ask(Cell(Kind.HARD, 13, 2))] * HANDS
    exam_view.welcome(t, syllabus.rules)
    exam_view.headline(t, Exam("", 0, asks, [ExamAnswer(Move.STAND, 0)] * HANDS), syllabus.rules)
    return sentences(t.heard)


def _take(t, lesson):
    """Draws each step that has words of its own, before and after its answer, then the result."""
    notes = {""}
    for step in lesson.steps[: lesson.taught]:
        done = len(lesson.marks)
        if not isinstance(step, GuidedHand) or step.note not in notes:
            notes.add(getattr(step, "note", ""))
            finish(lesson.advance())
            lesson_view.lesson(t, lesson, CourseProgress())
            if isinstance(step, Quiz) or (isinstance(step, Scene) and step.moves):
                lesson.answer(step.answer if isinstance(step, Quiz) else step.moves[-1])
                lesson_view.lesson(t, lesson, CourseProgress())
        lesson.marks[done:] = [True]
    lesson.marks = [True] * len(lesson.steps)
    finish(lesson.advance())
    lesson_view.lesson(t, lesson, CourseProgress())
