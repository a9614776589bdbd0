"""The figures around the felt: score, best score and record."""

from soft17.profile.seat import Record, Seat
from soft17.web.platform.dom import find, set_text
from soft17.web.table.pacing import Animation, Timeline
from soft17.web.ui import Texts

COUNT_STEPS = 14
COUNT_PAUSE = 32
LONG_SCORE = 100_000


class Scoreboard:
    def __init__(self, t: Texts, timeline: Timeline) -> None:
        self._t = t
        self._timeline = timeline
        self._figure = find("#balance")
        self._best = find("#best")
        self._record = [find(f"#record-{name}") for name in Record._fields]
        self.balance = 0

    def show_balance(self, balance: int) -> None:
        self.balance = balance
        set_text(self._figure, self._t.points(balance))

    def show_record(self, seat: Seat) -> None:
        set_text(self._best, self._t.points(seat.best))
        find("#scores").toggleAttribute("data-long", seat.best >= LONG_SCORE)
        for element, count in zip(self._record, seat.record, strict=True):
            set_text(element, self._t.points(count))

    def count_to(self, balance: int) -> Animation:
        start = self.balance
        if balance == start or not self._timeline.animates:
            self.show_balance(balance)
            yield COUNT_STEPS * COUNT_PAUSE
            return
        self._timeline.animate(self._figure, 600, transform=["scale(1)", "scale(1.18)", "scale(1)"])
        for step in range(1, COUNT_STEPS + 1):
            share = 1 - (1 - step / COUNT_STEPS) ** 2
            self.show_balance(start + round((balance - start) * share))
            yield COUNT_PAUSE
