"""The daily ten, and what training saves."""

import json
import zlib
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st
from shared_cache import CACHE

from soft17.engine.cards import pack_cards
from soft17.engine.moves import Move
from soft17.engine.tables import CLASSIC
from soft17.odds import fresh
from soft17.odds.advice import advise
from soft17.odds.charts import Cell, Kind, chart_move
from soft17.odds.search import finish
from soft17.storage.fields import SaveError
from soft17.training.daily import DEALS, Daily, Moment, _numbers, day_number, deals, decisions_in
from soft17.training.training import TRAINING, AnswerTally, Memory, Training

# The first deal, and a checksum of all ten decks. Players compare scores: these must never change.
PINNED = {
    "2026-12-25": ("2H AH 10S 7D", 3977055965),
    "2028-02-29": ("6H 6S 3H 8C", 169377455),
    "2099-12-31": ("JH 7D 4C 8D", 1333360297),
}
SIXTEEN, TWELVE = Cell(Kind.HARD, 16, 10), Cell(Kind.HARD, 12, 2)
NOW = 1_800_000_000


def mistakes_in(played):
    graded = finish(decisions_in(CACHE, played, finish(fresh.chart(CACHE, CLASSIC))))
    return [made for made in graded if made.is_mistake]


def stand_through(training, date):
    daily = Daily(date)
    while not daily.finished:
        daily.play("stand")
        training.calendar.note(daily, Moment(NOW, 9 * 3_600))


@pytest.mark.parametrize("date", PINNED)
def test_a_date_always_has_the_same_deals(date):
    rounds = list(islice(deals(date), DEALS))
    decks = "".join(pack_cards(dealt._shoe.cards) for dealt in rounds)
    assert (" ".join(map(str, rounds[0].cards)), zlib.crc32(decks.encode())) == PINNED[date]


def test_the_generator_is_splitmix64():
    assert list(islice(_numbers(1234567), 2)) == [6457827717110365317, 3203168211198807973]


@given(st.dates())
def test_every_daily_deal_has_a_decision(date):
    assert day_number(date.isoformat()) == date.toordinal()
    for dealt in islice(deals(date.isoformat()), DEALS):
        assert dealt.legal_moves == (Move.HIT, Move.STAND, Move.DOUBLE)


@pytest.mark.parametrize(
    "text", ["", "2027-02-29", "2100-02-29", "2027-13-01", "2027-1-1", "0000-01-01", "2027-01-0²"]
)
def test_what_is_not_a_date_is_refused(text):
    with pytest.raises(ValueError, match="is not a date"):
        day_number(text)


def test_best_play_scores_every_deal_won_or_lost():
    daily = Daily("2026-12-25")
    while not daily.finished:
        daily.play(finish(advise(CACHE, daily.rounds[-1].position)).best)
        resumed = Daily(daily.date, daily.moves)
        assert [r.events for r in resumed.rounds] == [r.events for r in daily.rounds]
    assert [mistakes_in(played) for played in daily.rounds] == [[]] * DEALS
    assert any(played.result.main < 0 for played in daily.rounds)
    with pytest.raises(ValueError, match="the round is over"):
        daily.play("stand")


def test_the_chart_scores_every_deal_of_every_day():
    chart, exceptions = finish(fresh.chart(CACHE, CLASSIC)), 0
    for day in range(1, 29):
        daily = Daily(f"2027-02-{day:02}")
        while not daily.finished:
            daily.play(chart_move(chart, daily.rounds[-1].position))
        made = [
            one for played in daily.rounds for one in finish(decisions_in(CACHE, played, chart))
        ]
        assert not any(one.is_mistake for one in made), daily.date
        exceptions += sum(one.advice.is_mistake(one.move) for one in made)
    assert exceptions, "no hand was met on which the very cards overrule the chart"


def test_a_mistake_costs_what_the_coach_says():
    daily = Daily("2026-12-25")
    values = finish(advise(CACHE, daily.rounds[0].position)).values
    daily.play("double")
    [slip] = mistakes_in(daily.rounds[0])
    assert slip.cost == pytest.approx(100 * (values[Move.HIT] - values[Move.DOUBLE]))


COUNTER = {"speed": 0, "fastest": {"deck": 300}, "times": {}, "missed": []}


def full_training():
    training = Training()
    for right in (True, True, False, True):
        training.answer("hard", right)
    training.memories["hall", SIXTEEN] = Memory(1, NOW, 900)
    training.memories["casino", TWELVE] = Memory(0, NOW, 0, 410, Move.HIT)
    training.counter.note_time("deck", 312)
    stand_through(training, "2026-01-01")
    stand_through(training, "2027-01-01")
    training.calendar.filed["2027-01-01"] = 10
    return training


def test_training_comes_back_from_a_save():
    training = full_training()
    assert training.tallies["hard"] == AnswerTally(asked=4, right=3, streak=1, best_streak=2)
    back = TRAINING.load(json.loads(json.dumps(TRAINING.dump(training))))
    assert vars(back.calendar) == vars(training.calendar)
    assert vars(back) | {"calendar": None} == vars(training) | {"calendar": None}


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("tallies", {"hard": [1, 2, 0, 0]}),
        ("tallies", {"hard": [1]}),
        ("tallies", []),
        ("memories", {"hall hard 30 10": [0, 0, 0]}),
        ("memories", {"attic hard 16 10": [0, 0, 0]}),
        ("memories", {"hall hard 16 10": [7, 0, 0]}),
        ("memories", {"hall h16v10": [0, 0, 0, 0, 8]}),
        ("counter", COUNTER | {"speed": 7}),
        ("counter", COUNTER | {"fastest": {"deck": -1}}),
        ("counter", COUNTER | {"times": {"deck": [299]}}),
        ("counter", COUNTER | {"times": {"pairs": None}}),
        ("counter", COUNTER | {"times": {"deck": [300] * 13}}),
        ("counter", COUNTER | {"missed": ["h30v10 stand"]}),
        ("counter", COUNTER | {"missed": [[]]}),
        ("days", {"someday": ""}),
        ("days", {"2027-01-01": "p"}),
        ("days", {"2027-01-01": "s" * 11}),
        ("days", {"2027-01-01": 3}),
        ("days", {"2027-01-01": "", "2027-01-02": "", "2027-01-03": ""}),
        ("filed", {"2027-01-01": 11}),
        ("filed", {"2027-01-02": 1}),
        ("broken_streaks", [3]),
        ("broken_streaks", [{"last_finished": "soon", "days_running": 2}]),
        ("broken_streaks", [{"last_finished": "2026-01-01", "days_running": 2}] * 4),
        ("last_finished", ""),
        ("days_running", "3"),
    ],
)
def test_impossible_training_is_refused_by_name(field, value):
    with pytest.raises(SaveError, match=f"training.{field}"):
        TRAINING.load(json.loads(json.dumps(TRAINING.dump(full_training()))) | {field: value})
