"""The index drill's screen."""

from soft17.counting.index_drill import IndexDrill, IndexQuestion
from soft17.counting.index_list import listed
from soft17.engine import Move
from soft17.odds import fresh
from soft17.odds.cache import OddsCache
from soft17.odds.charts import Chart
from soft17.web.shell.index_plays import IndexPlaysBase
from soft17.web.shell.parts import Actions
from soft17.web.shell.trainer import Trainer
from soft17.web.ui import Content, el, icon
from soft17.web.ui.advice import cell_name, count_name
from soft17.web.ui.drill_hands import move_buttons, position_felt, spoken_hand
from soft17.web.ui.drills import drill, feedback, misses, onward, praise, progress, score
from soft17.web.ui.index_plays import play_text
from soft17.web.ui.widgets import button, empty, working


class IndexDrillScreen(IndexPlaysBase):
    name = "index-drill"
    heading = "counting.drill.name"
    place = "table"
    only_at = "casino"
    modal = True
    trainer: Trainer
    cache: OddsCache

    def open(self) -> None:
        self._drill: IndexDrill | None = None
        self._made: Move | None = None
        self._asked = 0
        if self.derived and (odds := fresh.known_odds(self.cache, self.table.seat.rules)):
            self._begin(odds.chart)
        else:
            self.derive()

    def on_derived(self, removals: object) -> None:
        super().on_derived(removals)
        self.work(fresh.chart(self.cache, self.table.seat.rules), self._begin)

    def draw(self) -> Content:
        t, state, question = self.t, self._drill, self._question
        if not state:
            return drill(working(t("counting.indexes.working"), self.progress))
        if not state.questions:
            choose = button(t("counting.indexes.name"), "indexes", kind="primary")
            return empty(icon("target"), t("counting.own.none"), choose)
        marks = state.marks
        if not question:
            missed = [(cell_name(t, play.cell), self._texts[play]) for play in state.missed]
            again = onward(t("drills.again"), self.name)
            return score(t, marks, praise(t, marks)), misses(t, missed), again
        if self._made:
            said = feedback(marks[-1], *self._verdict(question, self._made))
            next_action = el("div", onward(t("drills.next"), "index-next"), cls="answers")
        else:
            count = count_name(t, self.system), " ", el("b", t.signed(question.at))
            said = el(
                "div",
                el("p", count, id="index-count"),
                el("p", t("counting.drill.ask")),
                cls="feedback",
            )
            next_action = move_buttons(t, question.position, "index-move")
        return drill(
            progress(t, marks, len(state.questions), None if self._made else len(marks)),
            position_felt(t, question.position, asking=not self._made),
            said,
            next_action,
        )

    def actions(self) -> Actions:
        return {"index-move": self._answer, "index-next": lambda _: self._ask(self._asked + 1)}

    @property
    def _question(self) -> IndexQuestion | None:
        return next(iter(self._drill.questions[self._asked :]), None) if self._drill else None

    def _begin(self, chart: Chart) -> None:
        rules, missed = self.table.seat.rules, self.trainer.training.counter.missed
        learned = self.learned if self.derived else ()
        self._texts = {e.play: play_text(self.t, e) for e in listed(chart, learned)}
        self._drill = IndexDrill(rules, chart, learned, missed, self.trainer.rng)
        self._ask(0)

    def _ask(self, number: int) -> None:
        assert self._drill
        t, marks, self._asked, self._made = self.t, self._drill.marks, number, None
        self.sheet.hold_answers()
        if question := self._question:
            hand = spoken_hand(t, question.position.up, question.position.received)
            self.say(f"{hand} {count_name(t, self.system)} {t.signed(question.at)}")
        else:
            self.say(t("drills.progress", done=len(marks), all=len(marks), right=sum(marks)))

    def _answer(self, move: str) -> None:
        if self._drill and (question := self._question) and not self._made:
            self._made = Move(move)
            right = self._drill.answer(self._made, self.trainer.training.counter)
            self.trainer.record_answer("indexes", right)
            self.sheet.hold_answers()
            self.say(" ".join(self._verdict(question, self._made)))

    def _verdict(self, question: IndexQuestion, made: Move) -> tuple[str, str]:
        t, play = self.t, question.play
        said = "counting.drill.right" if made is question.wanted else "counting.drill.wrong"
        hand, rule = cell_name(t, play.cell), self._texts[play]
        return (
            t(said, move=t.move(made), wanted=t.move(question.wanted), count=t.signed(question.at)),
            t("counting.drill.why", hand=hand, rule=rule, usual=t.move(play.usual)),
        )
