"""The daily games' calendar: which date is open, and the days played in a row."""

from typing import NamedTuple

from soft17.profile.entries import LAST_SECOND
from soft17.storage.documents import Json
from soft17.storage.fields import Fields
from soft17.training.daily import DEALS, Daily, Moment, day_number

DAYS_KEPT = 2
BROKEN_KEPT = 3
FURTHEST_BACK = 2
"""A change of time zone can set the date back by at most this many days."""
PAUSE = 3 * 3_600
"""An unfinished game stays open past midnight for this many seconds after its last move."""
_DAY = 86_400


class DailyStreak(NamedTuple):
    last_finished: str = ""
    days_running: int = 0


class Calendar:
    def __init__(self) -> None:
        self.days: dict[str, str] = {}
        """The daily ten's moves by date, or none if only its tournament was played.

        The date that was played last comes last.
        """
        self.filed: dict[str, int] = {}
        """By date, how many deals have had their mistakes added to the player's leaks."""
        self.current = DailyStreak()
        self.broken: list[DailyStreak] = []
        """Earlier streaks, newest first. One that a wrong clock broke can still be resumed."""
        self.last_move = Moment()
        self.mid_game = False
        """Whether the last move left its game unfinished."""

    @property
    def has_finished_a_set(self) -> bool:
        return bool(self.current.last_finished or self.broken)

    def date(self, now: Moment) -> str:
        """Return today, unless the date has gone back or midnight came in mid-game."""
        for played in sorted(self.days, reverse=True):
            ahead = day_number(played) - day_number(now.date)
            unfinished = self._played_last(played) and self.mid_game
            if 0 <= ahead <= FURTHEST_BACK or (ahead < 0 and unfinished and self.just_played(now)):
                return played
        return now.date

    def daily(self, now: Moment) -> Daily:
        date = self.date(now)
        return Daily(date, self.days.get(date, ""))

    def just_played(self, now: Moment) -> bool:
        return 0 <= now.seconds - self.last_move.seconds <= PAUSE

    def note(self, daily: Daily, now: Moment) -> None:
        """Record a daily ten after each of its moves."""
        self._note(daily.date, daily.moves, now, finished=daily.finished)

    def note_tournament(self, date: str, now: Moment, *, finished: bool) -> None:
        """Record the open date's tournament after each of its bets and moves."""
        self._note(date, self.days.get(date, ""), now, finished=finished)

    def is_done(self, daily: Daily, now: Moment) -> bool:
        """Return whether either game of `daily`'s date has been finished."""
        return daily.finished or self._streak_for(daily.date, now).last_finished == daily.date

    def streak(self, date: str, now: Moment) -> int:
        """Count the days in a row with a finished game. The open date need not have one yet."""
        return self._streak_for(date, now).days_running

    def _note(self, date: str, moves: str, now: Moment, *, finished: bool) -> None:
        streak = self._streak_for(date, now)
        others = (one for one in (self.current, *self.broken) if one.days_running and one != streak)
        self.broken = list(others)[:BROKEN_KEPT]
        if finished and date > streak.last_finished:
            streak = DailyStreak(date, streak.days_running + 1)
        self.current, self.last_move, self.mid_game = streak, now, not finished
        earlier = sorted(day for day in self.days.items() if day[0] != date)
        self.days = dict([*earlier, (date, moves)][-DAYS_KEPT:])
        self.filed = {day: deals for day, deals in self.filed.items() if day in self.days}

    def _played_last(self, date: str) -> bool:
        return self.last_move.seconds > 0 and date == next(reversed(self.days), None)

    def _streak_for(self, date: str, now: Moment) -> DailyStreak:
        """Return the streak that this date's set continues."""
        if self._played_last(date):
            return self.current
        # Use the time zone of the last move too, so that travel does not break a streak.
        there = now._replace(zone=self.last_move.zone).date if self.last_move.seconds else date
        misdated = 0
        for streak in (self.current, *self.broken):
            if streak.days_running:
                since = day_number(min(date, there)) - day_number(streak.last_finished)
                if -FURTHEST_BACK <= since <= 1 + misdated:
                    return streak
                if since < 0:
                    # These were played on a clock that ran ahead, so no day was missed.
                    misdated += streak.days_running
        return DailyStreak()


def write_calendar(calendar: Calendar) -> Json:
    return {
        "days": calendar.days,
        "filed": calendar.filed,
        **calendar.current._asdict(),
        "broken_streaks": [streak._asdict() for streak in calendar.broken],
        "last_move": calendar.last_move._asdict(),
        "mid_game": calendar.mid_game,
    }


def read_calendar(fields: Fields) -> Calendar:
    calendar = Calendar()
    calendar.days = _read_days(fields.section("days"))
    calendar.current = _read_streak(fields)
    filed = fields.section("filed")
    if not filed.data.keys() <= calendar.days.keys():
        raise filed.impossible("", "must name dates that were played")
    calendar.filed = {date: filed.whole(date, most=DEALS) for date in filed.data}
    broken = fields.sections("broken_streaks")
    if len(broken) > BROKEN_KEPT:
        raise fields.impossible("broken_streaks", f"must be at most {BROKEN_KEPT}")
    calendar.broken = [_read_streak(streak) for streak in broken]
    moment = fields.section("last_move")
    seconds = moment.whole("seconds", most=LAST_SECOND)
    calendar.last_move = Moment(seconds, moment.whole("zone", -_DAY, _DAY))
    calendar.mid_game = "mid_game" in fields and fields.flag("mid_game")
    return calendar


def _read_streak(fields: Fields) -> DailyStreak:
    streak = DailyStreak(fields.text("last_finished"), fields.whole("days_running"))
    try:
        if any(streak):
            day_number(streak.last_finished)
    except ValueError:
        raise fields.impossible("last_finished", "must be a date") from None
    return streak


def _read_days(fields: Fields) -> dict[str, str]:
    if len(fields.data) > DAYS_KEPT:
        raise fields.impossible("", f"must have at most {DAYS_KEPT} dates")
    days = {date: fields.text(date) for date in fields.data}
    for date, moves in days.items():
        try:
            Daily(date, moves)
        except ValueError as error:
            raise fields.impossible(date, f"cannot have been played: {error}") from None
    return days
