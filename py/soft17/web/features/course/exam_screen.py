"""The screen that runs the course's exam."""

from random import Random

from soft17.course.exam import SECONDS, Exam, ExamAnswer, exam_hands
from soft17.course.progress import table_code
from soft17.engine import Move
from soft17.odds.as_dealt import dealt_edge
from soft17.odds.cache import OddsCache
from soft17.odds.search import Search
from soft17.training.drills import DrillQuestion, deal_question
from soft17.web.features.course import exam_view
from soft17.web.features.course.screen import move_to_casino
from soft17.web.platform import boot
from soft17.web.shell.controls import Controls
from soft17.web.shell.parts import Actions
from soft17.web.shell.sharing import Sharing
from soft17.web.shell.trainer import StudyScreen
from soft17.web.table.cues import Sounds
from soft17.web.ui import Content
from soft17.web.ui.drill_hands import spoken_position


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
        self._question: DrillQuestion | None = None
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
            "exam-start": self._start_exam,
            "exam-move": self._answer,
            "exam-share": self._share,
            "course-casino": lambda _: move_to_casino(self.controls, self.sheet),
        }

    @property
    def _exam(self) -> Exam | None:
        return self.trainer.course.exam_for(self.syllabus.rules, self.syllabus.chart)

    def _start_exam(self, _value: str) -> None:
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
        asked = yield from deal_question(
            self.cache, exam.asks[at], rules, chart, Random(exam.seed + at)
        )
        self._question, self._number, self._slow, self._made = asked, at + 1, False, None
        self.sheet.after(1000 * SECONDS, lambda: setattr(self, "_slow", True))
        self.announce(spoken_position(self.t, asked.position, totals=False))

    def _answer(self, value: str) -> None:
        exam, question, move = self._exam, self._question, Move(value)
        if not exam or not question or self._made:
            return
        self._made = move
        self.learn(exam.asks[len(exam.answers)], cost := question.cost(move))
        exam.answer(ExamAnswer(move, cost, self._slow))
        if exam.passed:
            self.trainer.course.pass_exam(self.syllabus.chart)
        self.trainer.save_course()
        self.sounds.play("deal")
        self.deal(self._ask(exam))

    def _share(self, _value: str) -> None:
        if exam := self._exam:
            link = f"{boot.site()}?screen=course"
            self.sharing.share(exam_view.share_text(self.t, exam, self.syllabus, link))
