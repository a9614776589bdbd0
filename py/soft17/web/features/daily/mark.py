"""Shows a dot until one of today's games is finished, and watches for the date to change."""

from soft17.profile.profile import Profile
from soft17.signal import Signal
from soft17.training.daily import Moment
from soft17.web.platform.dom import root
from soft17.web.platform.tabs import on_shown
from soft17.web.platform.timers import Timer
from soft17.web.shell.parts import Part
from soft17.web.shell.trainer import Trainer


class DailyMark(Part):
    profile: Profile
    trainer: Trainer

    def start(self) -> None:
        self.ticked: Signal[[]] = Signal()
        """Emitted every minute and when the tab is shown, since the date may have changed."""
        self._date = ""
        self._timer = Timer(self._tick)
        self.profile.reloaded.connect(self.show)
        on_shown(self._tick)
        self._tick()

    @property
    def now(self) -> Moment:
        return Moment.at(self.profile.clock())

    def show(self) -> None:
        calendar = self.trainer.training.calendar
        daily = calendar.daily(now := self.now)
        self._date = daily.date
        root().toggleAttribute("data-daily-due", not calendar.is_done(daily, now))

    def _tick(self) -> None:
        # Tick every minute. A timer set for midnight would be late if the device slept.
        self._timer.start(1_000 * (60 - self.now.seconds % 60))
        if self.trainer.training.calendar.date(self.now) != self._date:
            self.show()
        self.ticked.emit()
