"""The stored results of the daily games."""

import json
from datetime import date, timedelta

import pytest
from entrants import finished, flat
from saving import Storage

from soft17.storage.store import Store
from soft17.tournament.daily_results import (
    DAILY_RESULTS,
    RESULTS_KEPT,
    DailyResults,
    Placing,
    date_of,
)
from soft17.tournament.game import Tournament

KEPT = DailyResults({"2026-12-24": (False,) + (True,) * 9}, {"2026-12-25": Placing(2, 1_150, 3)})


def loaded(data):
    return Store(Storage({"soft17:daily": json.dumps(data)})).load(DAILY_RESULTS)


@pytest.mark.parametrize(("seed", "day"), [(20280229, "2028-02-29"), (20270229, None), (7, None)])
def test_a_seed_that_spells_a_date(seed, day):
    assert date_of(Tournament(seed, 0)) == day


def test_a_dates_first_result_is_final():
    results = DailyResults()
    results.add_tournament("2026-12-25", hinted := finished(0))
    results.add_tournament("2026-12-25", finished(0, 0, flat(500)))
    assert results.tournaments == {"2026-12-25": Placing(4, 50, len(hinted.hinted))}


def test_the_oldest_result_gives_way():
    days = [str(date(2026, 1, 1) + timedelta(n)) for n in range(RESULTS_KEPT + 1)]
    results = DailyResults()
    for day in days:
        results.add_ten(day, [True] * 10)
    assert list(loaded(DAILY_RESULTS.dump(results)).tens) == days[1:]


@pytest.mark.parametrize(
    ("game", "bad"),
    [
        ("tens", {"2026-01-01": "111"}),
        ("tens", {"2026-01-01": "1111211111"}),
        ("tens", {"someday": "1111111111"}),
        ("tournaments", {"2026-01-01": [5, 100, 0]}),
        ("tournaments", {"2026-01-01": [1, 100]}),
    ],
)
def test_a_damaged_result_costs_no_other(game, bad):
    data = DAILY_RESULTS.dump(KEPT)
    assert loaded(data) == KEPT
    assert loaded(data | {game: bad | data[game]}) == KEPT
