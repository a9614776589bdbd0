"""Computes advice and grades for the current round.

Its searches start as soon as a move is made.
"""

from soft17.coach.strategy import EXACT, INDEXES, Strategy, strategy_for
from soft17.counting.indexes import removals
from soft17.engine import Move, Position, RoundLog, Rules
from soft17.odds.advice import Advice, advise
from soft17.odds.cache import OddsCache
from soft17.odds.decisions import Decision
from soft17.odds.search import Search
from soft17.profile.profile import Profile
from soft17.profile.settings import Settings
from soft17.signal import Signal
from soft17.web.shell.background import Background, Urgency
from soft17.web.shell.built_odds import BuiltOdds
from soft17.web.shell.parts import Part
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState

_ADVICE, _GRADES, _STRATEGY = "coach-advice", "coach-grades", "coach-strategy"


class Adviser(Part):
    """Its results arrive before the cards land, so a view must wait for the animation to end."""

    profile: Profile
    table: TableState
    signals: TableSignals
    background: Background
    built: BuiltOdds
    cache: OddsCache

    def start(self) -> None:
        self.changed: Signal[[]] = Signal()
        self.position: Position | None = None
        self.advice: Advice | None = None
        self.early: Advice | None = None
        """Advice on the other moves, available while a split's value is still being computed."""
        self.strategy: Strategy | None = None
        """The strategy that grades moves, or None while its chart or index plays are computed."""
        self.derived: float | None = None
        """The progress of the search for index plays, from 0 to 1, if the strategy uses them."""
        self.decisions: list[Decision] = []
        """The round's moves that have been graded so far."""
        self.ungraded: list[tuple[Position, Move]] = []
        self._rules = self.table.seat.rules.main_game
        self._chosen: tuple[Rules, Settings] | None = None
        self.signals.seated.connect(self._start_round)
        self.signals.dealt.connect(self._start_round)
        self.signals.moved.connect(self._on_move)
        self.profile.settings_changed.connect(self.find_strategy)
        self._start_round()
        self.built.when_ready(self._on_built)

    def find_strategy(self) -> None:
        background = self.background
        chosen = rules, settings = self.table.seat.rules, self.profile.settings
        if chosen != self._chosen:
            self._chosen, self.strategy = chosen, None
            self.derived = 0 if settings.standard == INDEXES else None
            background.cancel(_STRATEGY)
        if rules.adjustable and settings.standard != EXACT and not self.built.ready:
            return
        try:
            next(strategy_for(self.cache, rules, settings))
        except StopIteration as at_once:
            # Another screen may have computed the chart in the meantime.
            background.cancel(_STRATEGY)
            self._set_strategy(at_once.value)
        else:
            if not background.running(_STRATEGY):
                background.start(_STRATEGY, self._derive(*chosen), self._on_strategy, Urgency.SOON)

    def _derive(self, rules: Rules, settings: Settings) -> Search[Strategy]:
        if settings.standard == INDEXES:
            yield from removals(self.cache, rules, self._on_progress)
        return (yield from strategy_for(self.cache, rules, settings))

    def _on_progress(self, share: float) -> None:
        if (tenths := int(10 * share) / 10) != self.derived:
            self.derived = tenths
            self.changed.emit()

    def _on_built(self) -> None:
        self.find_strategy()
        self.changed.emit()

    def _start_round(self) -> None:
        rules = self.table.seat.rules.main_game
        if rules.table == self._rules.table and rules != self._rules:
            self.cache.clear()
        self._rules = rules
        self.background.cancel(_GRADES)
        self.decisions, self.ungraded = [], []
        # A round that is resumed, as after a reload, already has moves to grade.
        if (played := self.table.seat.game.round) and self.table.seat.in_round and played.moves:
            for position, move in zip(RoundLog.of(played).replay()[1], played.moves, strict=True):
                self._queue_for_grading(position, move)
        self._start_advice()

    def _on_move(self, position: Position, move: Move) -> None:
        self._queue_for_grading(position, move)
        self._start_advice()

    def _queue_for_grading(self, position: Position, move: Move) -> None:
        if self.table.aids.coach != "off" or self.table.aids.offer_coach:
            self.ungraded.append((position, move))

    def _start_advice(self) -> None:
        seat = self.table.seat
        self.position = seat.game.round.position if seat.game.round and seat.in_round else None
        self.advice = self.early = None
        if self.position:
            self.background.start(
                _ADVICE, advise(self.cache, self.position, self._on_early_advice), self._on_advice
            )
        else:
            self.background.cancel(_ADVICE)
        self.find_strategy()

    def _on_early_advice(self, advice: Advice) -> None:
        self.early = advice
        self.changed.emit()

    def _on_advice(self, advice: Advice) -> None:
        self.advice, self.early = advice, None
        self.changed.emit()

    def _on_strategy(self, strategy: Strategy) -> None:
        self.built.keep()
        self._set_strategy(strategy)
        self.changed.emit()

    def _set_strategy(self, strategy: Strategy) -> None:
        self.strategy = strategy
        if self.ungraded:
            self.background.start(_GRADES, self._grade(strategy), urgency=Urgency.SOON)

    def _grade(self, strategy: Strategy) -> Search[None]:
        while self.ungraded:
            position, move = self.ungraded[0]
            advice = yield from advise(self.cache, position)
            self.decisions.append(
                Decision(position, move, advice, strategy.judge(position, advice, move))
            )
            del self.ungraded[0]
        self.changed.emit()
