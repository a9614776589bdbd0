"""The course: its list of lessons, a lesson, and the exam."""

from random import Random

from soft17.counting.systems import SYSTEMS
from soft17.course.counting import stages
from soft17.course.edge import ladder, own_edge
from soft17.course.exam import SECONDS, Answer, Exam, exam_hands
from soft17.course.lessons import CHART_LESSONS, LESSONS, Guided, Picture, lessons_for
from soft17.course.pictures import figures
from soft17.course.progress import table_code
from soft17.engine import Move
from soft17.odds.as_dealt import dealt_edge
from soft17.odds.cache import OddsCache
from soft17.odds.fresh import edge
from soft17.odds.search import Search
from soft17.profile.profile import Profile
from soft17.training.drills import Question, pose
from soft17.web.features.course import exam_view, lesson_view, view
from soft17.web.features.course.state import Lesson, ask_in
from soft17.web.platform import boot
from soft17.web.shell.background import Urgency
from soft17.web.shell.controls import Controls
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import Screen, ScreenHost
from soft17.web.shell.sharing import Sharing
from soft17.web.shell.trainer import StudyScreen, Trainer
from soft17.web.table.cues import Sounds
from soft17.web.ui import Content, icon
from soft17.web.ui.drill_hands import spoken_hand
from soft17.web.ui.drills import GLANCE


class CourseScreen(StudyScreen):
    name = "course"
    place = "learn"
    picture = icon("graduation-cap")
    controls: Controls
    cache: OddsCache

    def begin(self) -> Search[None]:
        self._learned: list[str] | None = None
        self._edge: float | None = None
        self._ladder: dict[str, float] = {}
        self._fresh: float | None = None
        yield from ()

    def show(self) -> Content:
        course = self.trainer.course
        # A lesson may have been finished on top of this screen.
        if course.learned != self._learned:
            self._learned, self._edge = list(course.learned), None
            self.work(self._reckon(self._learned), urgency=Urgency.LATER)
        return view.course(
            self.t,
            self.syllabus,
            course,
            self.profile.settings,
            self._edge,
            self._ladder,
            self._fresh,
        )

    def actions(self) -> Actions:
        return {
            "course-casino": lambda _: _move_to_casino(self.controls, self.sheet),
            "hide-totals": lambda on: self.profile.choose(hide_totals=bool(on)),
        }

    def _reckon(self, learned: list[str]) -> Search[None]:
        rules, chart, _ = self.syllabus
        self._fresh = yield from edge(self.cache, rules)
        self._ladder = yield from ladder(self.cache, rules, chart)
        self._edge = yield from own_edge(self.cache, rules, chart, learned)


def _move_to_casino(controls: Controls, sheet: ScreenHost) -> None:
    controls.act("enter", "casino")
    sheet.show(CourseScreen())


class LessonScreen(StudyScreen):
    """Its value is the lesson's name."""

    name = "lesson"
    modal = True
    sounds: Sounds
    cache: OddsCache

    def title(self) -> str:
        return self.t(f"course.{self.value if self.value in LESSONS else 'game'}.name")

    def begin(self) -> Search[None]:
        course, (rules, chart, _) = self.trainer.course, self.syllabus
        if self.value not in lessons_for(chart):
            # The rules have changed since the link to it was drawn.
            self.value = course.next_lesson(chart) or "game"
        seed = self.trainer.rng.getrandbits(32)
        lesson = self._lesson = Lesson(self.cache, self.value, self.syllabus, course.bookmark, seed)
        self._before = list(course.learned)
        yield from self._advance()
        if Picture(lesson.name) in lesson.steps and lesson.name != "insurance":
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
        self._keep()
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
            self.learn(ask, question.cost(Move(value)), aided=isinstance(step, Guided))
        self.sounds.play("chip" if right else "push")
        self._keep()
        if lesson.answered:
            self.work(lesson.upcoming())
        if lesson.over and lesson.passed and lesson.name in CHART_LESSONS:
            self.work(self._reckon(), name="edge", urgency=Urgency.SOON)
        if lesson_view.passes_by_itself(lesson):
            self.sheet.after(GLANCE, self._go_on)
        self.announce(lesson_view.spoken(self.t, lesson))

    def _keep(self) -> None:
        course, lesson = self.trainer.course, self._lesson
        course.bookmark = lesson.bookmark
        if lesson.passed:
            course.complete(lesson.name, self.syllabus.chart)
        self.trainer.save_course()

    def _reckon(self) -> Search[None]:
        rules, chart, _ = self.syllabus
        before = yield from own_edge(self.cache, rules, chart, self._before)
        self._lesson.edges = (
            before,
            (yield from own_edge(self.cache, rules, chart, self.trainer.course.learned)),
        )


class ExamScreen(StudyScreen):
    name = "exam"
    heading = "course.exam.name"
    modal = True
    controls: Controls
    sharing: Sharing
    sounds: Sounds
    cache: OddsCache

    def begin(self) -> Search[None]:
        self._edge = yield from dealt_edge(self.cache, self.syllabus.rules)
        self._question: Question | None = None
        self._made: Move | None = None
        self._number, self._slow = 0, False
        if (exam := self._exam) and not exam.finished:
            yield from self._ask(exam)

    def show(self) -> Content:
        t, exam = self.t, self._exam
        if self._question:
            return exam_view.question(t, self._question, self._number, self._slow, self._made)
        if exam and exam.finished:
            return exam_view.result(t, exam, self.syllabus, self._edge)
        return exam_view.welcome(t, self.syllabus.rules)

    def actions(self) -> Actions:
        return {
            "exam-start": self._set,
            "exam-move": self._answer,
            "exam-share": self._share,
            "course-casino": lambda _: _move_to_casino(self.controls, self.sheet),
        }

    @property
    def _exam(self) -> Exam | None:
        return self.trainer.course.exam_for(self.syllabus)

    def _set(self, _value: str) -> None:
        rng = self.trainer.rng
        asks = exam_hands(self.syllabus, self.mastery, rng)
        exam = Exam(table_code(self.syllabus.rules), rng.getrandbits(32), asks, [])
        self.trainer.course.start_exam(exam)
        self.trainer.save_course()
        self.deal(self._ask(exam))

    def _ask(self, exam: Exam) -> Search[None]:
        (rules, chart, _), at = self.syllabus, len(exam.answers)
        if exam.finished:
            self._question = None
            self.announce(exam_view.headline(self.t, exam, rules))
            return
        asked = yield from pose(self.cache, exam.asks[at], rules, chart, Random(exam.seed + at))
        self._question, self._number, self._slow, self._made = asked, at + 1, False, None
        self.sheet.after(1000 * SECONDS, lambda: setattr(self, "_slow", True))
        self.announce(spoken_hand(self.t, asked.position.up, asked.position.received, False))

    def _answer(self, value: str) -> None:
        exam, question, move = self._exam, self._question, Move(value)
        if not exam or not question or self._made:
            return
        self._made = move
        self.learn(exam.asks[len(exam.answers)], cost := question.cost(move))
        exam.answer(Answer(move, cost, self._slow))
        if exam.passed:
            self.trainer.course.pass_exam(self.syllabus.chart)
        self.trainer.save_course()
        self.sounds.play("deal")
        self.deal(self._ask(exam))

    def _share(self, _value: str) -> None:
        if exam := self._exam:
            link = f"{boot.site()}?screen=course"
            self.sharing.share(exam_view.shared(self.t, exam, self.syllabus, link))


class CountingCourseScreen(Screen):
    name = "counting-course"
    heading = "course.counting.name"
    place = "table"
    only_at = "casino"
    profile: Profile
    trainer: Trainer

    def open(self) -> None:
        self._chosen = ""

    def draw(self) -> Content:
        settings = self.profile.settings
        path = stages(self.trainer.training, settings)
        return view.counting(self.t, path, self._chosen, SYSTEMS[settings.count_system])

    def actions(self) -> Actions:
        return {"stage": lambda name: setattr(self, "_chosen", name)}


SCREENS = (CourseScreen, LessonScreen, ExamScreen, CountingCourseScreen)
