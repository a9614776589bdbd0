"""Stores each daily game's result, and lets the daily tournament keep the streak."""

import datetime

from soft17.engine.tables import CLASSIC
from soft17.odds import fresh
from soft17.odds.cache import OddsCache
from soft17.odds.search import Search
from soft17.profile.profile import Profile
from soft17.tournament.career import Occasion
from soft17.tournament.daily_results import DAILY_RESULTS, DailyResults, date_of
from soft17.training.daily import Daily
from soft17.web.features.daily.mark import DailyMark
from soft17.web.features.daily.state import Day
from soft17.web.shell.background import Background, Urgency
from soft17.web.shell.built_odds import BuiltOdds
from soft17.web.shell.parts import Part
from soft17.web.shell.tournaments import Tournaments
from soft17.web.shell.trainer import Trainer

JOB = "daily-scores"


class DailyRecorder(Part):
    profile: Profile
    trainer: Trainer
    tournaments: Tournaments
    mark: DailyMark
    background: Background
    built: BuiltOdds
    cache: OddsCache

    def start(self) -> None:
        self.tournaments.saved.connect(self._follow_challenge)
        self.tournaments.saved.connect(self._follow_tournament)
        self.profile.reloaded.connect(self._catch_up)
        self._catch_up()

    @property
    def results(self) -> DailyResults:
        return self.trainer.read(DAILY_RESULTS)

    def record_ten(self, day: Day) -> None:
        """Store a graded set's score, if the set is finished and its date has no score yet."""
        if day.daily.finished and day.daily.date not in self.results.tens:
            self.results.add_ten(day.daily.date, day.marks)
            self.trainer.write(DAILY_RESULTS)

    def score_finished_tens(self) -> None:
        """Grade any finished set that has no score: it is from an older save, or was left early."""
        self.built.when_ready(
            lambda: self.background.start(JOB, self._score(), urgency=Urgency.LATER)
        )

    def _catch_up(self) -> None:
        self._seen = self._progress()
        self._follow_tournament()
        self.score_finished_tens()

    def _progress(self) -> tuple[int, int] | None:
        game = self.tournaments.career.games.get(Occasion.DAILY)
        return (game.seed, len(game.choices)) if game else None

    def _score(self) -> Search[None]:
        for date, moves in list(self.trainer.training.calendar.days.items()):
            if date not in self.results.tens and (daily := Daily(date, moves)).finished:
                day = Day(self.cache, daily)
                yield from day.grade((yield from fresh.chart(self.cache, CLASSIC)))
                self.record_ten(day)

    def _follow_challenge(self) -> None:
        """A friend's link to today's tournament is the player's one try at it too."""
        date, career = self.trainer.training.calendar.date(self.mark.now), self.tournaments.career
        played = date in self.results.tournaments
        if not played and career.count_challenge_as_daily(datetime.date.fromisoformat(date)):
            self.tournaments.save()

    def _follow_tournament(self) -> None:
        game = self.tournaments.career.games.get(Occasion.DAILY)
        calendar, before, self._seen = self.trainer.training.calendar, self._seen, self._progress()
        if not game or not (date := date_of(game)) or date in self.results.tournaments:
            return
        # A game that is finished after its date has closed gets a result, but keeps no streak.
        if date == calendar.date(now := self.mark.now) and (game.over or before != self._seen):
            calendar.note_tournament(date, now, finished=game.over)
            self.trainer.save()
            self.mark.show()
        if game.over:
            self.results.add_tournament(date, game)
            self.trainer.write(DAILY_RESULTS)
