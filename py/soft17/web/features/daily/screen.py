"""The daily games' screen. The ten deals are played on it, and it leads to the tournament."""

from collections.abc import Callable
from datetime import date

from soft17.engine import Move
from soft17.engine.tables import CLASSIC
from soft17.odds import fresh
from soft17.odds.cache import OddsCache
from soft17.odds.charts import Chart, cell_of
from soft17.odds.search import Search
from soft17.tournament.career import Occasion
from soft17.training.daily_calendar import Calendar
from soft17.training.mastery import Mastery
from soft17.web.features.daily import view
from soft17.web.features.daily.mark import DailyMark
from soft17.web.features.daily.recorder import DailyRecorder
from soft17.web.features.daily.state import DailyStage, Day
from soft17.web.features.daily.today import PAST_PAGE, Today
from soft17.web.platform.sharing import can_share
from soft17.web.shell.built_odds import BuiltOdds
from soft17.web.shell.grading import Grading
from soft17.web.shell.parts import Actions
from soft17.web.shell.result_links import daily_link
from soft17.web.shell.screen import Screen
from soft17.web.shell.sharing import Sharing
from soft17.web.shell.tournaments import Tournaments
from soft17.web.shell.trainer import Trainer
from soft17.web.table.cues import Sounds
from soft17.web.ui import Content, icon
from soft17.web.ui.tournament_results import daily_text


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
    tournaments: Tournaments
    mark: DailyMark
    recorder: DailyRecorder
    cache: OddsCache

    def open(self) -> None:
        self._past_shown = PAST_PAGE
        self.follow(self.mark.ticked, self._tick)
        self._open_day()

    def close(self) -> None:
        super().close()
        self.recorder.score_finished_tens()

    def detail(self) -> str:
        calendar = self._calendar
        daily = calendar.daily(now := self.mark.now)
        streak = calendar.streak(daily.date, now)
        return view.detail(self.t, streak, done=calendar.is_done(daily, now))

    def draw(self) -> Content:
        return view.day(self.t, self._day, self._today, self._past_shown)

    def actions(self) -> Actions:
        return {
            "daily-next": self._next,
            "daily-move": self._play,
            "daily-today": lambda _: self._open_day(),
            "daily-tournament": self._choose_tournament,
            "daily-finish": lambda _: self._show_tournament(self._today.unfinished),
            "daily-replace": lambda _: self._show_tournament(self._day.daily.date),
            "daily-copy": self._share,
            "daily-earlier": self._show_earlier,
        }

    @property
    def _calendar(self) -> Calendar:
        return self.trainer.training.calendar

    @property
    def _today(self) -> Today:
        day, game = self._day.daily.date, self.tournaments.career.games.get(Occasion.DAILY)
        streak = self._calendar.streak(day, self.mark.now)
        return Today(day, streak, self.recorder.results, game, self._past, can_share())

    @property
    def _past(self) -> bool:
        """Whether another date's games have opened since these were shown."""
        return self._calendar.date(self.mark.now) != self._day.daily.date

    def _open_day(self) -> None:
        self.cancel()
        self.mark.show()
        self._day = Day(self.cache, self._calendar.daily(self.mark.now))
        if self._day.daily.finished:
            self._resume()

    def _resume(self) -> None:
        self._day.stage = DailyStage.SCORING
        self._grade(self._go_on)

    def _tick(self) -> None:
        # Under a tournament this screen must stay silent. It is checked again at the next press.
        if self.sheet.is_on_top(self):
            self._replace_if_outdated()

    def _replace_if_outdated(self) -> bool:
        """Switch to today's games if those shown are out of date. Return True if they were."""
        calendar, now = self._calendar, self.mark.now
        # A player who has just finished may still read and share the result after midnight.
        just_finished = calendar.just_played(now) and calendar.is_done(self._day.daily, now)
        outdated = self._past and not just_finished
        if outdated:
            self._open_day()
        self.redraw()
        return outdated

    def _choose_tournament(self, _value: str) -> None:
        today = self._today
        if self._replace_if_outdated():
            return
        if today.unfinished:
            self._day.stage = DailyStage.REPLACING
            self.sheet.hold_answers()
        else:
            self._show_tournament(today.date)

    def _show_tournament(self, day: str | None) -> None:
        if self._day.stage is DailyStage.REPLACING:
            self._day.stage = DailyStage.OVER if self._day.daily.finished else DailyStage.WELCOME
        if day:
            self.tournaments.career.enter_daily(date.fromisoformat(day))
            self.tournaments.save()
            self.sheet.open("tournament-table", Occasion.DAILY)

    def _show_earlier(self, _value: str) -> None:
        self._past_shown += PAST_PAGE

    def _share(self, _value: str) -> None:
        day, streak, results, *_ = self._today
        link = daily_link(self.tournaments.career, day)
        self.sharing.share(daily_text(self.t, results, day, streak, link))

    def _next(self, _value: str) -> None:
        day = self._day
        if self._past and not day.daily.finished:
            self._open_day()
        elif len(day.marks) < day.daily.settled:
            self._resume()
        elif not self._replace_if_outdated():
            self._go_on()

    def _go_on(self) -> None:
        self._day.go_on()
        self._announce(None if self._day.daily.finished else "deal")

    def _play(self, move: str) -> None:
        if self._past:
            self._open_day()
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
            self.recorder.record_ten(day)

        def start() -> None:
            if day is self._day:
                self.work(search(), lambda _: then())

        self.built.when_ready(start)

    def _record_mistakes(self, chart: Chart) -> None:
        """Add each deal's mistakes to the player's leaks, once however often it is graded."""
        training, day, mistakes = self.trainer.training, self._day.daily.date, self._day.mistakes
        filed = training.calendar.filed.get(day, 0)
        if filed >= len(mistakes) or day not in training.calendar.days:
            return
        leaks = self.grading.ledger.leaks.get(CLASSIC.table, {})
        mastery = Mastery(training, CLASSIC.table, chart, leaks, self.mark.now.seconds)
        for deal in mistakes[filed:]:
            for made in deal:
                if cell := cell_of(made.position):
                    mastery.learn(cell, made.cost)
        training.calendar.filed[day] = len(mistakes)
        self.trainer.save()

    def _reveal(self) -> None:
        self._day.stage = DailyStage.REVEALED
        self._announce("chip" if self._day.marks[-1] else "push")

    def _announce(self, sound: str | None) -> None:
        self.sheet.hold_answers()
        self.say(view.spoken(self.t, self._day))
        if sound:
            self.sounds.play(sound)
