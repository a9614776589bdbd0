"""Grades finished rounds in the background, but never one whose result is not yet on show."""

from soft17.odds.cache import OddsCache
from soft17.profile.profile import Profile
from soft17.signal import Signal
from soft17.stats.grader import Grader
from soft17.stats.ledger import Ledger
from soft17.web.shell.background import Background, Urgency
from soft17.web.shell.built_odds import BuiltOdds
from soft17.web.shell.parts import Part
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState

JOB = "grading"


class Grading(Part):
    profile: Profile
    table: TableState
    signals: TableSignals
    background: Background
    odds: BuiltOdds
    cache: OddsCache

    def start(self) -> None:
        self.caught_up: Signal[[]] = Signal()
        """Emitted when the last ungraded round has been graded."""
        self.graded: Signal[[str, int, tuple[bool, ...]]] = Signal()
        """Passes on `Grader.graded`, since the grader is replaced when the save is reloaded."""
        self._reset()
        self.profile.reloaded.connect(self._reset)
        self.signals.seated.connect(self._grade)
        self.signals.settled.connect(self._grade)
        self.odds.when_ready(self._grade)

    @property
    def ledger(self) -> Ledger:
        return self._grader.ledger

    @property
    def waiting(self) -> int:
        """How many rounds are still to be graded."""
        return max(0, self.last_shown() - self.ledger.through)

    def last_shown(self) -> int:
        """The number of the last round whose result the player has seen."""
        table = self.table
        result_unseen = table.animating and not (table.visible and table.visible.result)
        counted = table.mode.scored and not (table.seat.in_round or table.seat.sat_out)
        return self.profile.save.rounds - (result_unseen and counted)

    def _reset(self) -> None:
        self.background.cancel(JOB)
        self._grader = Grader(self.cache, self.profile)
        self._grader.graded.connect(self.graded.emit)

    def _grade(self) -> None:
        if self.waiting and self.odds.ready and not self.background.running(JOB):
            search = self._grader.catch_up(self.last_shown)
            self.background.start(JOB, search, lambda _: self.caught_up.emit(), Urgency.LATER)
