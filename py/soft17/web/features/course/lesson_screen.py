"""The screen that teaches one lesson."""

from soft17.course.edge import own_edge
from soft17.course.lessons import CHART_LESSONS, LESSONS, GuidedHand, Picture, lessons_for
from soft17.course.pictures import figures
from soft17.course.thumb import DIFFERENCES
from soft17.engine import CASINO, Move
from soft17.odds import fresh
from soft17.odds.cache import OddsCache
from soft17.odds.search import Search
from soft17.web.features.course import lesson_view
from soft17.web.features.course.built_ladders import BuiltLadders
from soft17.web.features.course.state import Lesson, ask_in
from soft17.web.shell.background import Urgency
from soft17.web.shell.parts import Actions
from soft17.web.shell.trainer import StudyScreen
from soft17.web.table.cues import Sounds
from soft17.web.ui import Content
from soft17.web.ui.drills import RIGHT_ANSWER_PAUSE


class LessonScreen(StudyScreen):
    """Runs a lesson. The screen's value is the lesson's name."""

    name = "lesson"
    modal = True
    sounds: Sounds
    ladders: BuiltLadders
    cache: OddsCache

    def title(self) -> str:
        name = self.value if self.value in (*LESSONS, DIFFERENCES) else "game"
        return self.t(f"course.{name}.name")

    def begin(self) -> Search[None]:
        course, (rules, chart, _) = self.trainer.course, self.syllabus
        differs = self.value == DIFFERENCES and rules.other_game
        usual = (yield from fresh.chart(self.cache, CASINO)) if differs else None
        if not differs and self.value not in lessons_for(chart):
            # The rules have changed since the link to it was drawn.
            self.value = course.next_lesson(chart) or "game"
        seed = self.trainer.rng.getrandbits(32)
        lesson = self._lesson = Lesson(
            self.cache, self.value, self.syllabus, course.bookmark, seed, usual
        )
        self._before = list(course.learned)
        yield from self._advance()
        if Picture(lesson.name) in lesson.steps and lesson.name not in ("insurance", DIFFERENCES):
            draw = figures(self.cache, lesson.name, rules)
            self.work(
                draw, lambda found: setattr(lesson, "figures", found), "picture", Urgency.SOON
            )

    def show(self) -> Content:
        return lesson_view.lesson(self.t, self._lesson, self.trainer.course)

    def actions(self) -> Actions:
        return {
            "lesson-answer": self._answer,
            "lesson-next": lambda _: self._go_on(),
            "lesson-check": self._skip,
        }

    def _advance(self) -> Search[None]:
        yield from self._lesson.advance()
        self.announce(lesson_view.spoken(self.t, self._lesson))

    def _go_on(self) -> None:
        self._lesson.move_on()
        self._save_progress()
        self.deal(self._advance())

    def _skip(self, _value: str) -> None:
        self._lesson.skip_to_check()
        self._go_on()

    def _answer(self, value: str) -> None:
        lesson = self._lesson
        if lesson.answered:
            return
        step, question, first_try = lesson.step, lesson.question, not lesson.given
        right = lesson.answer(value)
        if (ask := ask_in(step)) and question and first_try:
            self.learn(ask, question.cost(Move(value)), aided=isinstance(step, GuidedHand))
        self.sounds.play("chip" if right else "push")
        self._save_progress()
        if lesson.answered:
            self.work(lesson.upcoming())
        if lesson_view.advances_automatically(lesson):
            self.sheet.after(RIGHT_ANSWER_PAUSE, self._go_on)
        self.announce(lesson_view.spoken(self.t, lesson))

    def _save_progress(self) -> None:
        course, lesson = self.trainer.course, self._lesson
        course.bookmark = lesson.bookmark
        if lesson.passed:
            course.complete(lesson.name, self.syllabus.chart)
            if lesson.name in (*CHART_LESSONS, DIFFERENCES):
                self.ladders.load(self.syllabus, self._find_edges)
        self.trainer.save_course()

    def _find_edges(self) -> None:
        if not (self._lesson.edges or self.working("edge")):
            self.work(self._compute_edges(), name="edge", urgency=Urgency.SOON)

    def _compute_edges(self) -> Search[None]:
        rules, chart, _ = self.syllabus
        after = yield from own_edge(self.cache, rules, chart, self.trainer.course.learned)
        # Before the differences the player followed the usual chart, not the rules learned here.
        before = (
            after
            if self._lesson.usual
            else (yield from own_edge(self.cache, rules, chart, self._before))
        )
        self._lesson.edges = before, after
