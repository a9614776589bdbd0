"""Keeping the ledger up to date in the background, never ahead of the cards on the felt."""

from soft17.career.bookkeeper import Bookkeeper
from soft17.career.ledger import Ledger
from soft17.engine import events as ev
from soft17.web.app import App
from soft17.web.background import Urgency
from soft17.web.coach import stored
from soft17.web.signals import Signal

JOB = "books"


class Books:
    def __init__(self, app: App) -> None:
        self.caught_up: Signal[[]] = Signal()
        """Rounds were graded, and none is left to do."""
        self._app = app
        self._keeper = Bookkeeper(app.career)
        app.loaded.connect(self._reopen)
        app.table.seated.connect(self._work)
        app.table.shown.connect(self._on_shown)
        stored.when_ready(self._work)

    @property
    def ledger(self) -> Ledger:
        return self._keeper.ledger

    @property
    def waiting(self) -> int:
        """How many rounds are still to be graded."""
        return max(0, self.last_shown() - self.ledger.through)

    def last_shown(self) -> int:
        """The number of the last round whose result the player has seen."""
        app = self._app
        felt = app.table.felt
        on_its_way = app.table.timeline.running and not (felt and felt.result)
        settled = not app.practising and not app.seat.in_round
        return app.career.save.rounds - (on_its_way and settled)

    def _reopen(self) -> None:
        self._app.background.cancel(JOB)
        self._keeper = Bookkeeper(self._app.career)

    def _on_shown(self, event: ev.Event) -> None:
        if isinstance(event, ev.RoundSettled):
            self._work()

    def _work(self) -> None:
        background = self._app.background
        if self.waiting and stored.is_ready() and not background.running(JOB):
            search = self._keeper.catch_up(self.last_shown)
            background.start(JOB, search, lambda _: self.caught_up.emit(), Urgency.LATER)
