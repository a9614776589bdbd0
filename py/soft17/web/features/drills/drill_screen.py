"""The screen that runs a drill, one hand at a time."""

from soft17.course.thumb import deciding_rule, rules_of_thumb
from soft17.engine import Move
from soft17.odds.asks import Ask
from soft17.odds.cache import OddsCache
from soft17.odds.cases import USUAL_HAND
from soft17.odds.charts import Cell
from soft17.odds.search import Search
from soft17.training.drills import leak_ask, random_ask
from soft17.web.features.drills import view
from soft17.web.features.drills.state import Drill
from soft17.web.shell.parts import Actions
from soft17.web.shell.trainer import StudyScreen
from soft17.web.ui import Content
from soft17.web.ui.drills import RIGHT_ANSWER_PAUSE, SET


class DrillScreen(StudyScreen):
    """Runs a drill. With the value "leaks" it deals the hands in My leaks, even those not due."""

    name = "drill"
    heading = "drills.practise"
    modal = True
    cache: OddsCache

    def begin(self) -> Search[None]:
        weights, mastery, rng = self.syllabus.weights, self.mastery, self.trainer.rng
        listed = list(mastery.leaks())[:SET] if self.value == "leaks" else []
        cells = listed or mastery.to_practise(weights, self._taught(), SET, rng)
        asks = [(leak_ask if mastery[c].lost else random_ask)(c, weights, rng) for c in cells]
        asks = [Ask(ask.cell) if self._comes_later(ask) else ask for ask in asks]
        self._drill = Drill(self.cache, self.syllabus, asks, rng.getrandbits(32))
        yield from self._ask()

    def show(self) -> Content:
        return view.question(self.t, self._drill, self.value)

    def actions(self) -> Actions:
        return {"drill-move": self._answer, "drill-next": lambda _: self.deal(self._ask())}

    def _taught(self) -> list[Cell]:
        """Return the cells that finished lessons cover, or all cells if there are none."""
        learned, cells = self.trainer.course.learned, self.syllabus.weights
        later = [rule for rule in rules_of_thumb(self.syllabus.chart) if rule.code not in learned]
        return [c for c in cells if not any(rule.covers(c) for rule in later)] or list(cells)

    def _comes_later(self, ask: Ask) -> bool:
        """Say whether a proviso decides the hand, which a player in mid-course has yet to learn."""
        (rules, chart, _), learned = self.syllabus, self.trainer.course.learned
        if ask.case == USUAL_HAND or not learned or self.mastery[ask.cell].lost:
            return False
        rule = deciding_rule(rules_of_thumb(chart), ask.cell, ask.legal(rules), ask.traits)
        return bool(rule and rule.code not in learned)

    def _ask(self) -> Search[None]:
        yield from self._drill.ask()
        self.announce(view.spoken(self.t, self._drill))

    def _answer(self, value: str) -> None:
        drill, move = self._drill, Move(value)
        if not (question := drill.question) or drill.made:
            return
        ask = drill.answer(question, move)
        self.learn(ask, question.cost(move))
        self.trainer.record_answer(ask.cell.kind, drill.marks[-1])
        self.work(drill.upcoming())
        if move is question.wanted:
            self.sheet.after(RIGHT_ANSWER_PAUSE, lambda: self.deal(self._ask()))
        self.announce(view.spoken(self.t, drill))
