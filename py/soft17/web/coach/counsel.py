"""What the coach knows of the round in play. Its searches start as soon as a move is made."""

from collections.abc import Callable
from typing import NamedTuple

from soft17.career.standards import EXACT, Standard, Verdict, judge, standard_for
from soft17.engine.moves import Move
from soft17.engine.position import Position
from soft17.engine.rules import Rules
from soft17.odds.advice import Advice, advise
from soft17.odds.search import Search, drop_caches
from soft17.web.app import App
from soft17.web.background import Urgency
from soft17.web.coach import stored

_ADVICE, _GRADES, _STANDARD = "coach-advice", "coach-grades", "coach-standard"


class Graded(NamedTuple):
    position: Position
    advice: Advice
    move: Move
    verdict: Verdict


class Counsel:
    """It runs ahead of the cards on the felt, so whoever draws it must wait for them."""

    def __init__(self, app: App, changed: Callable[[], object]) -> None:
        self.position: Position | None = None
        self.advice: Advice | None = None
        self.early: Advice | None = None
        """Advice on the other moves, while a split is searched."""
        self.standard: Standard | None = None
        """None while its chart is being computed."""
        self.grades: list[Graded] = []
        """The round's moves, as far as they have been judged."""
        self.ungraded: list[tuple[Position, Move]] = []
        self._app = app
        self._changed = changed
        self._chosen: tuple[Rules, str] = (app.seat.rules, "")
        self._rules = app.seat.rules

    def start_round(self) -> None:
        rules = self._app.seat.rules
        if rules.table == self._rules.table and rules != self._rules:
            drop_caches()
        self._rules = rules
        self._app.background.cancel(_GRADES)
        self.grades, self.ungraded = [], []
        self._study()

    def follow(self, position: Position, move: Move) -> None:
        if self._app.career.settings.coach != "off":
            self.ungraded.append((position, move))
        self._study()

    def find_standard(self) -> None:
        background = self._app.background
        chosen = rules, name = self._app.seat.rules, self._app.career.settings.standard
        if chosen != self._chosen:
            self._chosen, self.standard = chosen, None
            background.cancel(_STANDARD)
        if rules.adjustable and name != EXACT and not stored.is_ready():
            return
        try:
            next(standard_for(rules, name))
        except StopIteration as at_once:
            # Another screen may have computed the chart in the meantime.
            background.cancel(_STANDARD)
            self._hold_to(at_once.value)
        else:
            if not background.running(_STANDARD):
                background.start(_STANDARD, standard_for(rules, name), self._found, Urgency.SOON)

    def _study(self) -> None:
        seat, background = self._app.seat, self._app.background
        self.position = seat.game.round.position if seat.game.round and seat.in_round else None
        self.advice = self.early = None
        if self.position:
            background.start(_ADVICE, advise(self.position, self._take_early), self._take)
        else:
            background.cancel(_ADVICE)
        self.find_standard()

    def _take_early(self, advice: Advice) -> None:
        self.early = advice
        self._changed()

    def _take(self, advice: Advice) -> None:
        self.advice, self.early = advice, None
        self._changed()

    def _found(self, standard: Standard) -> None:
        self._hold_to(standard)
        self._changed()

    def _hold_to(self, standard: Standard) -> None:
        self.standard = standard
        if self.ungraded:
            grading = self._grade(standard)
            self._app.background.start(_GRADES, grading, lambda _: self._changed(), Urgency.SOON)

    def _grade(self, standard: Standard) -> Search[None]:
        while self.ungraded:
            position, move = self.ungraded[0]
            advice = yield from advise(position)
            verdict = judge(position, advice, move, standard)
            self.grades.append(Graded(position, advice, move, verdict))
            del self.ungraded[0]
