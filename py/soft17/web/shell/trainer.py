"""What drills and lessons share: their saved progress, and a base class for their screens."""

from random import Random
from typing import Any, TypeVar

from soft17.course.progress import COURSE, CourseProgress
from soft17.engine import Rules
from soft17.odds.asks import Ask, When
from soft17.odds.cache import OddsCache
from soft17.odds.fresh import chart
from soft17.odds.search import Search
from soft17.profile.profile import Profile
from soft17.signal import Signal
from soft17.storage.documents import Document
from soft17.training.mastery import Mastery
from soft17.training.training import TRAINING, Training
from soft17.training.weights import Syllabus, syllabus
from soft17.web.platform.dom import first, focus
from soft17.web.shell.built_odds import BuiltOdds
from soft17.web.shell.grading import Grading
from soft17.web.shell.parts import Part
from soft17.web.shell.screen import Screen
from soft17.web.table.cues import Sounds
from soft17.web.table.state import TableState
from soft17.web.ui import Content
from soft17.web.ui.drills import drill
from soft17.web.ui.widgets import working

T = TypeVar("T")
_UNTIL_DEALT = 60_000
"""Milliseconds: longer than any search for a question takes."""


class Trainer(Part):
    profile: Profile
    sounds: Sounds

    def start(self) -> None:
        self.rng = Random()
        self.saved: Signal[[]] = Signal()
        """Progress in a drill, a lesson or a daily game was stored."""
        self._loaded: dict[str, Any] = {}
        self.profile.reloaded.connect(self._loaded.clear)

    @property
    def training(self) -> Training:
        return self.read(TRAINING)

    @property
    def course(self) -> CourseProgress:
        return self.read(COURSE)

    def save_course(self) -> None:
        self.write(COURSE)

    def save(self) -> None:
        self.write(TRAINING)

    def write(self, document: Document[T]) -> None:
        """Store the value that `read` returns."""
        self.profile.store.save(document, self.read(document))
        self.saved.emit()

    def record_answer(self, drill: str, right: bool) -> None:
        self.training.answer(drill, right)
        self.save()
        self.sounds.play("chip" if right else "push")

    def read(self, document: Document[T]) -> T:
        """Load a document when it is first needed, and again after another tab has written it."""
        store = self.profile.store
        if document.name not in self._loaded or store.changed_elsewhere(document):
            self._loaded[document.name] = store.load(document)
        value: T = self._loaded[document.name]
        return value


class StudyScreen(Screen):
    """A screen that needs the present table's chart. It shows progress until that is ready."""

    weighted = True
    """Whether it needs the weights of the chart's cells, which take a moment to work out."""
    profile: Profile
    table: TableState
    trainer: Trainer
    grading: Grading
    built: BuiltOdds
    _ready = False
    cache: OddsCache

    def open(self) -> None:
        self.built.when_ready(lambda: self.work_first(self._prepare(), self._on_ready))

    def study(self, rules: Rules) -> Search[Syllabus]:
        if self.weighted:
            return (yield from syllabus(self.cache, rules, self.report_progress))
        return Syllabus(rules, (yield from chart(self.cache, rules, self.report_progress)), {})

    def begin(self) -> Search[None]:
        """Set up the screen's state. This runs once `syllabus` is ready."""
        yield from ()

    def show(self) -> Content:
        raise NotImplementedError

    def draw(self) -> Content:
        if self._ready:
            return self.show()
        return drill(working(self.t("coach.chart.working"), self.progress or None))

    @property
    def mastery(self) -> Mastery:
        rules, chart, _ = self.syllabus
        leaks = self.grading.ledger.leaks.get(rules.table, {})
        return Mastery(self.trainer.training, rules.table, chart, leaks, self.profile.clock())

    def learn(self, ask: Ask, cost: float, *, aided: bool = False) -> None:
        """Note an answer on the mastery map."""
        if ask.when is not When.INSURING:
            self.mastery.learn(ask.cell, cost, aided=aided)
            self.trainer.save()

    def deal(self, search: Search[None]) -> None:
        """Run a search for the next question. Answers are off until it calls `announce`."""
        self.sheet.hold_answers(_UNTIL_DEALT)
        self.work(search)

    def announce(self, words: Content) -> None:
        """Read out a new question or verdict, and enable the answers after a short pause."""
        self.sheet.hold_answers()
        self.say(words)

    def _on_ready(self, _result: None) -> None:
        self.redraw()
        if self.sheet.is_on_top(self) and (control := first("#sheet [data-focus]")):
            focus(control)

    def _prepare(self) -> Search[None]:
        self.syllabus = yield from self.study(self.table.seat.rules)
        yield from self.begin()
        self._ready = True
