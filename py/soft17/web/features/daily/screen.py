"""The daily ten's screen."""

from collections.abc import Callable

from soft17.engine import Move
from soft17.engine.tables import CLASSIC
from soft17.odds import fresh
from soft17.odds.cache import OddsCache
from soft17.odds.charts import Chart, cell_of
from soft17.odds.search import Search
from soft17.training.daily_calendar import Calendar
from soft17.training.mastery import Mastery
from soft17.web.features.daily import view
from soft17.web.features.daily.mark import DailyMark
from soft17.web.features.daily.state import DailyStage, Day
from soft17.web.platform.sharing import can_share
from soft17.web.shell.built_odds import BuiltOdds
from soft17.web.shell.grading import Grading
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import Screen
from soft17.web.shell.sharing import Sharing
from soft17.web.shell.trainer import Trainer
from soft17.web.table.cues import Sounds
from soft17.web.ui import Content, icon


class DailyScreen(Screen):
    name = "daily"
    place = "learn"
    picture = icon("calendar-check")
    modal = True
    sounds: Sounds
    trainer: Trainer
    grading: Grading
    built: BuiltOdds
    sharing: Sharing
    mark: DailyMark
    cache: OddsCache

    def open(self) -> None:
        self.follow(self.mark.ticked, self._replace_if_outdated)
        self._open_day()

    def detail(self) -> str:
        daily = self._calendar.daily(now := self.mark.now)
        return view.detail(self.t, daily, self._calendar.streak(daily, now))

    def draw(self) -> Content:
        return view.day(self.t, self._day, self._streak, shares=can_share(), past=self._past)

    def actions(self) -> Actions:
        return {
            "daily-next": self._next,
            "daily-move": self._play,
            "daily-today": lambda _: self._open_day(),
            "daily-copy": self._share,
        }

    @property
    def _calendar(self) -> Calendar:
        return self.trainer.training.calendar

    @property
    def _streak(self) -> int:
        return self._calendar.streak(self._day.daily, self.mark.now)

    @property
    def _past(self) -> bool:
        """Whether another date's set has opened since this one was shown."""
        return self._calendar.date(self.mark.now) != self._day.daily.date

    def _open_day(self) -> None:
        self.cancel()
        self.mark.show()
        self._day = Day(self.cache, self._calendar.daily(self.mark.now))
        if self._day.daily.moves:
            self._day.stage = DailyStage.SCORING
            self._grade(self._go_on)

    def _replace_if_outdated(self) -> bool:
        """Switch to today's set if the one shown is out of date. Return True if it was replaced."""
        daily, calendar = self._day.daily, self._calendar
        # A player who has just finished may still read and share the score after midnight.
        just_finished = daily.finished and calendar.just_played(self.mark.now)
        outdated = self._past and not just_finished
        if outdated:
            self._open_day()
        self.redraw()
        return outdated

    def _share(self, _value: str) -> None:
        self.sharing.share(view.result(self.t, self._day, self._streak, self.link()))

    def _next(self, _value: str) -> None:
        if not self._replace_if_outdated():
            self._go_on()

    def _go_on(self) -> None:
        self._day.go_on()
        self._announce(None if self._day.daily.finished else "deal")

    def _play(self, move: str) -> None:
        if self._replace_if_outdated():
            return
        day = self._day
        day.play(Move(move))
        self._calendar.note(day.daily, self.mark.now)
        self.trainer.save()
        self.mark.show()
        if day.made:
            self._grade(self._reveal)
        else:
            self._announce("deal")

    def _grade(self, then: Callable[[], None]) -> None:
        day = self._day

        def search() -> Search[None]:
            chart = yield from fresh.chart(self.cache, CLASSIC)
            yield from day.grade(chart)
            self._record_mistakes(chart)

        def start() -> None:
            if day is self._day:
                self.work(search(), lambda _: then())

        self.built.when_ready(start)

    def _record_mistakes(self, chart: Chart) -> None:
        """Add each deal's mistakes to the player's leaks, once however often it is graded."""
        training, date, mistakes = self.trainer.training, self._day.daily.date, self._day.mistakes
        filed = training.calendar.filed.get(date, 0)
        if filed >= len(mistakes) or date not in training.calendar.days:
            return
        leaks = self.grading.ledger.leaks.get(CLASSIC.table, {})
        mastery = Mastery(training, CLASSIC.table, chart, leaks, self.mark.now.seconds)
        for deal in mistakes[filed:]:
            for made in deal:
                if cell := cell_of(made.position):
                    mastery.learn(cell, made.cost)
        training.calendar.filed[date] = len(mistakes)
        self.trainer.save()

    def _reveal(self) -> None:
        self._day.stage = DailyStage.REVEALED
        self._announce("chip" if self._day.marks[-1] else "push")

    def _announce(self, sound: str | None) -> None:
        self.sheet.hold_answers()
        self.say(view.spoken(self.t, self._day))
        if sound:
            self.sounds.play(sound)
