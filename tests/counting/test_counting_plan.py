"""The counter's plan: its system, ramp and indexes, as they are typed and checked."""

import pytest
from shared_cache import CACHE

from soft17.counting.checks import PlanError
from soft17.counting.indexes import MOST_PLAYS, play_code
from soft17.counting.own_indexes import Indexes, read_indexes
from soft17.counting.plan import counting_plan
from soft17.counting.ramps import counted_by, scaled
from soft17.counting.system_text import read_system, write_system
from soft17.counting.systems import HI_LO, KO, SYSTEMS
from soft17.counting.typed import read_plan, write_plan
from soft17.engine import CASINO, NONE_SEEN, TABLES
from soft17.engine.reading.rules import read_rules
from soft17.odds.search import finish
from soft17.profile.counter import Ramp, Step

UNBALANCED = "-1 1 1 1 1 1 1 0 0 -1"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("zen", "zen"),
        ("Zen Count", "zen"),
        ("Hi-Opt II", "hi_opt_2"),
        ("hi-opt-2", "hi_opt_2"),
        ("HI OPT I", "hi_opt_1"),
        ("hilo", "hi_lo"),
        ("K-O", "ko"),
        ("red 7", "red_seven"),
        ("halves", "wong_halves"),
        ("ｏｍｅｇａ　２", "omega_2"),
    ],
)
def test_a_system_is_read_as_people_type_it(typed, name):
    assert read_system(typed) == SYSTEMS[name]


def test_own_tags_end_a_whole_shoe_on_zero_unless_they_have_a_start():
    own = read_system(UNBALANCED)
    assert (own.balanced, own.initial(6), own.pivot(6)) == (False, -24, 0)
    started = read_system(UNBALANCED + " from -20")
    assert (started.initial(6), started.pivot(6)) == (KO.initial(6), KO.pivot(6)) == (-20, 4)
    halves = read_system("−1, ½, +1, 1, 1½, 1, .5, 0, -0.5, -1")
    assert halves.tags == SYSTEMS["wong_halves"].tags
    for system in (*SYSTEMS.values(), own, started, halves):
        assert read_system(write_system(system)) == system


def test_a_balanced_system_keeps_a_true_count_on_decks_without_their_tens():
    spanish = HI_LO._replace(deck=(4,) * 9 + (12,))
    assert spanish.balanced
    assert (spanish.initial(6), spanish.count_after(NONE_SEEN, 6)) == (-24, -4)


def test_bets_and_boxes_may_change_at_different_counts():
    ramp = counting_plan(CASINO, 0, {1: 10, 4: 50}, {3: 2}).ramp
    found = [ramp.at(count) for count in (0.9, 1, 3.5, 4, 99)]
    assert found == [Step(0), Step(10), Step(10, 2), Step(50, 2), Step(50, 2)]
    assert ramp.smallest == Step(10)


@pytest.mark.parametrize(
    ("plan", "said"),
    [
        ({"system": "zed"}, "system must be ten tags or one of Hi-Lo, KO"),
        ({"system": "1 1 -1"}, "needs ten tags, from the ace to the ten, not 3"),
        ({"system": "-1 1 1 1 1 1 0 0 0.3 -1"}, "in halves from -10 to 10, not 0.3"),
        ({"system": "-1 1 1 1 1 1 0 0 x -1"}, "not 'x'"),
        ({"system": [1] * 10}, "ten equal tags"),
        ({"system": [float("nan")] * 10}, "not nan"),
        ({"system": "ko from 1e9"}, "must start on a count"),
        ({"system": 5}, "system must be text"),
        ({"bet": 0}, "bet must be a number above 0"),
        ({"bet": 0, "ramp": {2: 0}}, "ramp must bet at some count"),
        ({"ramp": {2.5: 20}}, "whole counts"),
        ({"ramp": {2: -20}}, "ramp bet must be a number above 0"),
        ({"ramp": {2: 2010}}, "within 200 times"),
        ({"ramp": dict.fromkeys(range(61), 20)}, "at most 60 steps"),
        ({"boxes": {2: 4}}, "boxes must be a whole number from 1 to 3, not 4"),
        ({"boxes": True}, "not True"),
        ({"indexes": 51}, "indexes must be true, false"),
        ({"indexes": "yes please"}, "indexes must be true, false"),
        ({"indexes": {"h22v10": 0}}, "must name plays such as"),
        ({"indexes": {"16v10": 0.5}}, "a whole count, on or off, not 0.5"),
        ({"indexes": {"16v10": 0, "hard 16 vs K": 1}}, "name h16v10 twice"),
    ],
)
def test_a_bad_plan_names_its_cause(plan, said):
    with pytest.raises(ValueError, match=said):
        counting_plan(CASINO, **{"bet": 10} | plan)


def test_counts_need_a_shoe_that_lasts():
    with pytest.raises(PlanError, match="ramp needs a shoe that lasts"):
        counting_plan(TABLES["classic"], 10, {2: 20})


def test_a_plan_is_written_as_it_is_read():
    texts = {
        "bet": "0",
        "ramp": "-22=10,-4=25.5,3=1000",
        "boxes": "2,-4=1,3=3",
        "system": UNBALANCED + " from -20",
        "indexes": "18, h16v10 stand=-7, p10v5=off, insure=on",
    }
    plan = read_plan(CASINO, **texts)
    assert plan.ramp.steps == ((-22, Step(10, 2)), (-4, Step(25.5)), (3, Step(1000, 3)))
    assert write_plan(plan) == texts


@pytest.mark.parametrize(
    ("typed", "first", "code"),
    [
        ("8,8 v 10=off", MOST_PLAYS, "p8v10"),
        ("8, 8 v 6=off", 8, "h8v6"),
        ("none; A8 vs 6 double: off", 0, "s19v6 double"),
        ("all,soft 18 v A=off", MOST_PLAYS, "s18v1"),
        ("10,10v5=off", MOST_PLAYS, "p10v5"),
        ("10v10=off", MOST_PLAYS, "h10v10"),
        ("99v7=off", MOST_PLAYS, "p9v7"),
        ({"Insurance": None}, MOST_PLAYS, "insure"),
    ],
)
def test_plays_are_named_as_people_name_them(typed, first, code):
    assert read_indexes(typed) == Indexes(first, ((code, False),))


def test_own_indexes_change_the_derived_plays(built_odds):
    def made(indexes):
        plays = finish(counting_plan(CASINO, 10, indexes=indexes).plays(CACHE, CASINO))
        return {play_code(play): play.at for play in plays}

    usual = made(True)
    assert (len(usual), usual["insure"], made(False)) == (MOST_PLAYS, 3, {})
    own = made({"TTv5": None, "15v10": 5})
    assert set(usual) - set(own) == {"p10v5 split"}
    assert (own["h15v10 stand"], own["h15v10 hit"]) == (5, usual["h15v10 hit"])
    assert made("1, 12v3=on") == {"insure": 3, "h12v3 stand": usual["h12v3 stand"]}
    with pytest.raises(PlanError, match="h20v6, which is no index play"):
        made({"20v6": 3})


def test_a_ramp_by_true_count_is_matched_to_running_counts_at_half_the_depth():
    ramp = Ramp(Step(10), ((2, Step(20)), (4, Step(40))))
    # With 3.75 decks left, KO's count of -20 has drifted to -11.
    by_ko = counted_by(ramp, KO, CASINO)
    assert [count for count, _ in by_ko.steps] == [-3, 4]
    assert counted_by(by_ko, HI_LO, CASINO) == ramp
    assert counted_by(by_ko, KO, read_rules("casino", "6D 85%")) == by_ko
    assert [count for count, _ in counted_by(by_ko, KO, read_rules("casino", "2D")).steps] == [2, 4]


def test_a_ramp_scales_with_its_smallest_bet():
    ramp = Ramp(Step(0), ((1, Step(20)), (2, Step(50, 2)), (4, Step(1000))))
    assert [step for _, step in scaled(ramp, 50).steps] == [Step(50), Step(125, 2), Step(2500)]
    at_table = scaled(ramp, 50, CASINO)
    assert [step.bet for step in (at_table.base, *dict(at_table.steps).values())] == [
        0,
        50,
        130,
        2000,
    ]
