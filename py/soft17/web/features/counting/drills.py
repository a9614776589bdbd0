"""The counting quizzes: estimating the decks in the discard tray, and finding the true count."""

from soft17.engine import CASINO
from soft17.web.features.counting import questions
from soft17.web.features.counting.questions import NumberQuestion, question_markup
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import Screen
from soft17.web.shell.trainer import Trainer
from soft17.web.table.state import TableState
from soft17.web.ui import Content
from soft17.web.ui.drills import SET, drill, onward, praise, progress, score
from soft17.web.ui.guard import QUIET


class NumberQuestionScreen(Screen):
    """The base class of screens whose questions are answered with a number."""

    modal = True
    trainer: Trainer

    def ask(self, question: NumberQuestion, pause: int = QUIET) -> None:
        self.question = question
        self.sheet.hold_answers(pause)

    def answer(self, name: str, value: str) -> bool:
        question, given = self.question, float(value)
        self.trainer.record_answer(name, given == question.answer)
        self.ask(question._replace(given=given))
        self.say(f"{questions.verdict(self.t, question, given)} {question.explanation}")
        return given == question.answer


class QuizScreen(NumberQuestionScreen):
    """Asks ten questions. The screen's value picks the quiz: "tray" or "true"."""

    name = "quiz"
    table: TableState

    def open(self) -> None:
        self.value = "tray" if self.value == "tray" else "true"
        self._marks: list[bool] = []
        self._next("")

    def title(self) -> str:
        return self.t(f"casino.{self.value}.name")

    def draw(self) -> Content:
        t, marks = self.t, self._marks
        if self._over:
            return score(t, marks, praise(t, marks)), onward(t("drills.again"), "quiz", self.value)
        pips = progress(t, marks, SET, len(marks) if self.question.given is None else None)
        next_action = onward(t("drills.next"), "quiz-next")
        return drill(pips, question_markup(t, self.question, "quiz-answer", next_action))

    def actions(self) -> Actions:
        return {
            "quiz-answer": lambda value: self._marks.append(self.answer(self.value, value)),
            "quiz-next": self._next,
        }

    def _next(self, _value: str) -> None:
        self._over = len(self._marks) == SET
        if self._over:
            self.say(self.t("drills.progress", done=SET, all=SET, right=sum(self._marks)))
        rules = self.table.seat.rules if self.table.seat.rules.adjustable else CASINO
        make = questions.tray_question if self.value == "tray" else questions.true_question
        self.ask(make(self.t, rules, self.trainer.rng))
