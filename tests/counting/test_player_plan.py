"""The counter's plan in the settings: stored, upgraded, and followed at the table."""

import json

import pytest
from shared_cache import CACHE

from soft17.coach.strategy import strategy_for
from soft17.counting.counts import due_step
from soft17.counting.indexes import play_code
from soft17.counting.own_indexes import read_indexes
from soft17.counting.plan import counting_plan
from soft17.counting.player_plan import choose_indexes, choose_system, plan_of
from soft17.counting.system_text import read_system
from soft17.engine import CASINO, Bet, RoundSetup, Seen
from soft17.engine.cards import parse_cards
from soft17.odds.search import finish
from soft17.profile.counter import Step
from soft17.profile.settings import SETTINGS, Settings
from soft17.storage.fields import SaveError

OWN = read_system("-1 .5 1 1 1.5 1 1 0 0 -1 from 0")
STEP = {"count": 2, "bet": 20, "boxes": 1}


def test_the_whole_plan_is_stored():
    plan = counting_plan(CASINO, 0, {18: 10, 30: 2000}, {30: 3}, OWN, "12, TTv5=off, 16v10=-3")
    settings = Settings(ramp=plan.ramp, **choose_system(OWN))
    settings = settings._replace(**choose_indexes(settings, plan.indexes))
    again = SETTINGS.load(json.loads(json.dumps(SETTINGS.dump(settings))))
    assert again == settings
    assert plan_of(again, CASINO)[:3] == plan[:3]


@pytest.mark.parametrize("version", [1, 2])
def test_a_returning_player_keeps_the_ramp_in_the_counts_of_their_system(version):
    def steps(system):
        stored = {"version": version, "count_system": system, "kept_ramp": [10, 20, 40], "ramp": []}
        settings = SETTINGS.load(stored)
        assert settings.ramp is None
        ramp = plan_of(settings, CASINO).ramp
        return ramp.base, dict(ramp.steps)

    assert steps("zen") == (Step(10), {2: Step(20), 3: Step(40)})
    # Half way to the cut card, 3.75 decks are left and Red Seven has drifted from -12 to -7.5.
    assert steps("red_seven") == (Step(10), {0: Step(20), 4: Step(40)})


@pytest.mark.parametrize(
    "stored",
    [
        {"count_system": "own"},
        {"own_tags": [1] * 10},
        {"own_tags": [0.3, *[0] * 9]},
        {"own_tags": [[1], *[0] * 9]},
        {"own_start": 0.1},
        {"own_indexes": {"zen": {"insure": 0.5}}},
        {"ramp": {"bet": 0, "boxes": 1, "steps": []}},
        {"ramp": {"bet": 5, "boxes": 1, "steps": []}},
        {"ramp": {"bet": 10, "boxes": 4, "steps": []}},
        {"ramp": {"bet": 10, "boxes": 1, "steps": [STEP, STEP]}},
        {"ramp": {"bet": 10, "boxes": 1, "steps": [], "running": {"start": 0}}},
    ],
)
def test_an_impossible_plan_is_refused(stored):
    with pytest.raises(SaveError, match=r"settings\.(own|ramp)"):
        SETTINGS.load({"version": 3} | stored)


def test_an_unbalanced_ramp_goes_by_the_running_count_however_high():
    plan = counting_plan(CASINO, 0, {21: 10, 24: 100}, system=OWN)
    seen = (Seen.of(parse_cards("5 " * fives)) for fives in (13, 14, 15, 16))
    setups = (RoundSetup(CASINO, "", (Bet(10),), 1000, seen=each, others=1) for each in seen)
    assert [due_step(plan, setup).bet for setup in setups] == [0, 10, 10, 100]


def test_grading_follows_own_indexes_in_their_own_system_only(built_odds):
    settings = Settings(standard="indexes")
    own = read_indexes("18, insurance=5, TTv5=off, 20v6=1")
    settings = settings._replace(**choose_indexes(settings, own))

    def graded_by(settings):
        return {play_code(p): p.at for p in finish(strategy_for(CACHE, CASINO, settings)).plays}

    assert graded_by(settings)["insure"] == 5 and "p10v5 split" not in graded_by(settings)
    assert "p10v5 split" in graded_by(settings._replace(count_system="zen"))
