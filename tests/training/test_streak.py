"""The daily ten by the player's own calendar: midnight, travel and daylight saving."""

import json
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from soft17.training.daily import Moment
from soft17.training.training import TRAINING, Training

SEOUL, LA, SYDNEY = "Asia/Seoul", "America/Los_Angeles", "Australia/Sydney"


def moment(when, zone):
    time = datetime.fromisoformat(when).replace(tzinfo=ZoneInfo(zone))
    return Moment(int(time.timestamp()), int(time.utcoffset().total_seconds()))


class Player:
    """Every visit reads the training from its saved form."""

    def __init__(self):
        self.training = Training()

    def see(self, when, zone=SEOUL):
        self.training = TRAINING.load(json.loads(json.dumps(TRAINING.dump(self.training))))
        daily = self.training.calendar.daily(now := moment(when, zone))
        return daily.date, daily.finished, self.training.calendar.streak(daily.date, now)

    def play(self, when, zone=SEOUL, deals=10):
        self.see(when, zone)
        daily = self.training.calendar.daily(now := moment(when, zone))
        assert not daily.finished
        while daily.settled < deals:
            daily.play("stand")
            self.training.calendar.note(daily, now)
        return self.see(when, zone)


@pytest.fixture
def player():
    return Player()


def test_days_in_a_row(player):
    dates = ["2027-12-31", "2028-01-01", "2028-01-02", "2028-01-04"]
    assert [player.play(f"{date} 12:00")[2] for date in dates] == [1, 2, 3, 1]
    assert player.see("2028-01-05 23:59") == ("2028-01-05", False, 1)
    assert player.see("2028-01-06 00:00") == ("2028-01-06", False, 0)


def test_midnight_in_the_middle_of_a_set(player):
    player.play("2027-03-01 12:00")
    player.play("2027-03-02 23:58", deals=4)
    assert player.see("2027-03-03 00:05") == ("2027-03-02", False, 1)
    assert player.play("2027-03-03 00:06") == ("2027-03-03", False, 2)
    assert player.play("2027-03-03 00:20") == ("2027-03-03", True, 3)


def test_a_set_left_until_the_next_day_is_over(player):
    player.play("2027-03-01 12:00")
    player.play("2027-03-02 23:58", deals=4)
    assert player.see("2027-03-03 09:00") == ("2027-03-03", False, 0)


def test_flying_west_gives_no_second_try(player):
    player.play("2027-03-02 09:00")
    assert player.see("2027-03-01 20:00", LA) == ("2027-03-02", True, 1)
    assert player.see("2027-03-02 20:00", LA) == ("2027-03-02", True, 1)
    assert player.play("2027-03-03 20:00", LA) == ("2027-03-03", True, 2)


def test_flying_east_over_a_whole_date_keeps_the_streak(player):
    player.play("2027-03-01 21:00", LA)
    assert player.play("2027-03-03 09:00", SYDNEY) == ("2027-03-03", True, 2)
    assert player.play("2027-03-05 09:00", SYDNEY) == ("2027-03-05", True, 1)


def test_daylight_saving_changes_nothing(player):
    # The first day has 23 hours, and the second 25.
    for before, day, after in (("03-13", "03-14", "03-15"), ("11-06", "11-07", "11-08")):
        player.play(f"2027-{before} 00:01", LA)
        assert player.play(f"2027-{day} 00:01", LA)[2] == 2
        assert player.see(f"2027-{day} 23:59", LA) == (f"2027-{day}", True, 2)
        assert player.play(f"2027-{after} 23:59", LA) == (f"2027-{after}", True, 3)


def test_clocks_that_go_back_over_midnight_give_no_second_try(player):
    player.play("2027-03-02 00:10")
    assert player.see("2027-03-01 23:20", "Asia/Taipei") == ("2027-03-02", True, 1)


def test_a_clock_that_was_years_ahead_blocks_nothing(player):
    for date in ("2090-01-01", "2090-01-02"):
        player.play(f"{date} 12:00")
    assert player.play("2027-03-01 12:00") == ("2027-03-01", True, 1)


@pytest.mark.parametrize("wrong_year", [2026, 2028, 2090])
@pytest.mark.parametrize("deals", [3, 10])
def test_a_set_on_a_wrong_clock_leaves_the_streak_whole(player, wrong_year, deals):
    for day in (1, 2):
        player.play(f"2027-03-0{day} 12:00")
    player.play(f"{wrong_year}-03-03 12:00", deals=deals)
    assert player.see("2027-03-03 13:00") == ("2027-03-03", False, 2)
    assert [player.play(f"2027-03-0{day} 13:00")[2] for day in (3, 4)] == [3, 4]


@pytest.mark.parametrize(("back_on", "streak"), [(4, 2), (5, 1)])
def test_days_played_on_a_clock_that_ran_ahead_were_not_missed(player, back_on, streak):
    for date in ("2027-03-01", "2028-03-02", "2028-03-03"):
        player.play(f"{date} 12:00")
    assert player.play(f"2027-03-0{back_on} 12:00")[2] == streak


def test_a_set_that_a_wrong_clock_interrupted_still_counts(player):
    player.play("2027-03-01 12:00")
    player.play("2027-03-02 12:00", deals=4)
    player.play("2028-03-02 12:10")
    assert player.play("2027-03-02 12:20") == ("2027-03-02", True, 2)
