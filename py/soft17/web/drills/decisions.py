"""A set of quick decisions: hard hands, soft hands, pairs, or the player's own leaks."""

from soft17.career.ledger import LEDGER
from soft17.career.lessons import BET, Lesson, cells_to_drill, is_right, learn, lessons, position_in
from soft17.engine.moves import Move
from soft17.engine.position import Position
from soft17.odds.advice import Advice, advise
from soft17.odds.charts import Cell, Kind
from soft17.web.app import App
from soft17.web.coach.wording import amount, cell_name, move_name, reason
from soft17.web.drills.desk import desk_of
from soft17.web.drills.hands import felt, move_buttons, spoken
from soft17.web.drills.parts import SET, drill, feedback, misses, onward, praise, progress, score
from soft17.web.markup import Content, el
from soft17.web.pacing import Timer
from soft17.web.screens.widgets import button
from soft17.web.words import t

JOB = "drill"
GLANCE = 500
"""Milliseconds for which a right answer stays."""


def install(app: App) -> None:
    decisions = Decisions(app)
    app.actions |= {
        "drill": decisions.start,
        "drill-move": decisions.answer,
        "drill-next": lambda _: decisions.ask(),
    }


def my_lessons(app: App) -> list[Lesson]:
    rules = app.seat.rules
    leaks = app.store.load(LEDGER).leaks.get(rules.table, {})
    return lessons(desk_of(app).training, rules, leaks, app.career.clock())


class Decisions:
    _position: Position

    def __init__(self, app: App) -> None:
        self._app = app
        self._desk = desk_of(app)
        self._glance = Timer(self._move_on)
        self._name = ""
        self._cells: list[Cell] = []
        self._lessons: dict[Cell, Lesson] = {}
        self._marks: list[bool] = []
        self._missed: dict[Cell, Move] = {}
        app.loaded.connect(lambda: app.background.cancel(JOB))

    def start(self, name: str) -> None:
        self._name, self._marks, self._missed, self._lessons = name, [], {}, {}
        if name == "leaks":
            known = my_lessons(self._app)
            due = [lesson for lesson in known if not lesson.wait] or known
            self._lessons = {lesson.cell: lesson for lesson in due[:SET]}
            self._cells = list(self._lessons)
        else:
            self._cells = cells_to_drill(Kind(name), SET, self._desk.rng)
        if self._cells:
            self.ask()

    def ask(self) -> None:
        self._glance.cancel()
        if len(self._marks) == len(self._cells):
            self._sum_up()
            return
        cell = self._cells[len(self._marks)]
        position = self._position = position_in(cell, self._app.seat.rules, self._desk.rng)
        # Worked out while the player thinks.
        self._app.background.start(JOB, advise(position))
        dealer, cards = (position.up, None), position.received
        self._show(
            drill(
                progress(self._marks, len(self._cells), len(self._marks)),
                felt(dealer, cards, (*dealer, *cards)),
                feedback(None, t("drills.ask")),
                move_buttons(position, "drill-move"),
            )
        )
        self._desk.say(spoken(position.up, cards))

    def answer(self, move: str) -> None:
        self._desk.hold()
        search = advise(self._position)
        self._app.background.start(JOB, search, lambda advice: self._judge(Move(move), advice))

    def _judge(self, move: Move, advice: Advice) -> None:
        if self._app.sheet.showing != "drill":
            return
        position, cell = self._position, self._cells[len(self._marks)]
        right = is_right(position, advice, move)
        self._note(cell, right, advice.best)
        if move is advice.best:
            title, why = t("drills.right", move=move_name(move)), None
            way_on = move_buttons(position, "drill-move", move)
            self._glance.start(GLANCE)
        else:
            key = "wrong" if not right else "chart" if advice.is_mistake(move) else "near_tie"
            cost = amount(advice.cost(move) * BET)
            title = t(f"drills.{key}", move=move_name(move), cost=cost, bet=BET)
            why = reason(position, advice)
            way_on = el("div", onward(t("drills.next"), "drill-next"), cls="answers")
        cards = felt((position.up, None), position.received, asking=False)
        pips = progress(self._marks, len(self._cells))
        self._show(drill(pips, cards, feedback(right, title, why), way_on))
        self._desk.say((title, " ", why))

    def _note(self, cell: Cell, right: bool, best: Move) -> None:
        app = self._app
        self._marks.append(right)
        if lesson := self._lessons.get(cell):
            table, now = app.seat.rules.table, app.career.clock()
            self._lessons[cell] = learn(self._desk.training, table, lesson, right, now)
            if not right and cell not in self._missed:
                self._cells.append(cell)
        if not right:
            self._missed[cell] = best
        self._desk.answer(self._name, right)

    def _move_on(self) -> None:
        if self._app.sheet.showing == "drill":
            self.ask()

    def _sum_up(self) -> None:
        marks = self._marks
        missed = [(cell_name(cell), move_name(best)) for cell, best in self._missed.items()]
        way_on = (
            onward(t("drills.leaks.back"), "leaks")
            if self._lessons
            else onward(t("drills.again"), "drill", self._name)
        )
        other = button(t("drills.others"), "drills", off=True, data_answer=True)
        self._show([score(marks, praise(marks)), misses(missed), way_on, other])
        self._desk.say(t("drills.progress", done=len(marks), all=len(marks), right=sum(marks)))

    def _show(self, body: Content) -> None:
        self._desk.show("drill", t(f"drills.{self._name}.name"), body, "drills")
