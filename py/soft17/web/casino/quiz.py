"""Two counting drills of ten questions each: the discard tray, and the true count."""

from soft17.engine.tables import CASINO
from soft17.web.app import App
from soft17.web.casino.questions import Question, tray_question, true_question
from soft17.web.drills.desk import desk_of
from soft17.web.drills.parts import SET, drill, onward, praise, progress, score
from soft17.web.markup import Content
from soft17.web.words import t

_QUESTIONS = {"tray": tray_question, "true": true_question}


def install(app: App) -> None:
    quiz = Quiz(app)
    app.actions |= {"quiz": quiz.start, "quiz-answer": quiz.answer, "quiz-next": quiz.ask}


class Quiz:
    _question: Question

    def __init__(self, app: App) -> None:
        self._app = app
        self._desk = desk_of(app)
        self._name = ""
        self._marks: list[bool] = []

    def start(self, name: str) -> None:
        self._name, self._marks = name, []
        self.ask()

    def ask(self, _value: str = "") -> None:
        marks = self._marks
        if len(marks) == SET:
            self._show([score(marks, praise(marks)), onward(t("drills.again"), "quiz", self._name)])
            self._desk.say(t("drills.progress", done=SET, all=SET, right=sum(marks)))
            return
        # One or two decks leave too little to estimate or divide by.
        decks = max(self._app.seat.rules.decks, CASINO.decks)
        self._question = _QUESTIONS[self._name](decks, self._desk.rng)
        self._show(drill(progress(marks, SET, len(marks)), self._question.asked("quiz-answer")))

    def answer(self, value: str) -> None:
        question, given = self._question, int(value)
        self._marks.append(given == question.answer)
        self._desk.answer(self._name, self._marks[-1])
        answered = question.answered(given, t("drills.next"), "quiz-next")
        self._show(drill(progress(self._marks, SET), answered))
        self._desk.say(f"{question.verdict(given)} {question.explanation}")

    def _show(self, body: Content) -> None:
        self._desk.show("quiz", t(f"casino.{self._name}.name"), body, "counting")
