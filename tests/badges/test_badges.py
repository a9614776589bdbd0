"""What earns each badge, and how the cabinet is kept."""

import json

import pytest
from entrants import finished, flat
from saving import Storage

from soft17.badges.cabinet import CABINET, Cabinet
from soft17.badges.conditions import BADGES, Evidence, proven
from soft17.course.exam import HANDS, Exam, ExamAnswer
from soft17.course.progress import CourseProgress
from soft17.engine import Move
from soft17.stats.ledger import Ledger
from soft17.stats.tallies import Streak, Tally
from soft17.storage.store import Store
from soft17.tournament.career import Career, Occasion
from soft17.tournament.daily_results import DailyResults
from soft17.training.training import Training


def evidence(run=0):
    return Evidence(run, Training(), CourseProgress(), Career(), DailyResults())


def drilled(**runs):
    facts = evidence()
    for drill, answers in runs.items():
        for _ in range(answers):
            facts.training.answer(drill, True)
    return facts


def test_a_new_player_has_none():
    assert proven(evidence()) == []


@pytest.mark.parametrize(
    ("run", "earned"),
    [(49, []), (50, ["steady"]), (199, ["steady"]), (200, ["steady", "flawless"])],
)
def test_runs_of_right_decisions(run, earned):
    assert proven(evidence(run)) == earned


@pytest.mark.parametrize(
    ("badge", "runs"),
    [
        ("all_rounder", {"hard": 20, "soft": 20, "pair": 20}),
        ("true_count", {"true": 15}),
        ("index_player", {"indexes": 20}),
    ],
)
def test_a_drills_badge_needs_the_whole_run_in_each_drill(badge, runs):
    assert proven(drilled(**runs)) == [badge]
    for drill, answers in runs.items():
        assert proven(drilled(**runs | {drill: answers - 1})) == []


@pytest.mark.parametrize(
    ("decks", "tenths", "earned"), [(5, 300, ["quick_count"]), (4, 300, []), (5, 301, [])]
)
def test_one_quick_guess_at_a_deck_earns_nothing(decks, tenths, earned):
    facts = drilled(deck=decks)
    facts.training.counter.note_time("deck", tenths)
    assert proven(facts) == earned


def test_a_perfect_ten_is_a_dates_first_score():
    facts = evidence()
    facts.results.add_ten("2026-12-24", [False] + [True] * 9)
    facts.results.add_ten("2026-12-24", [True] * 10)
    assert proven(facts) == []
    facts.results.add_ten("2026-12-25", [True] * 10)
    assert proven(facts) == ["perfect_ten"]


@pytest.mark.parametrize(("cost", "earned"), [(0, ["graduate", "full_marks"]), (1, ["graduate"])])
def test_the_exam(cost, earned):
    facts = evidence()
    answers = [ExamAnswer(Move.HIT, 0)] * (HANDS - 1) + [ExamAnswer(Move.HIT, cost)]
    facts.course.start_exam(Exam("classic", 0, [], answers))
    facts.course.learned.append("exam 0")
    assert proven(facts) == earned


def earned_by(game, occasion=Occasion.LEAGUE):
    return proven(evidence()._replace(career=Career(games={occasion: game})))


@pytest.mark.parametrize("league", [0, 4])
def test_tournament_badges_follow_the_stacks(league):
    seen = set()
    for seed in range(40):
        game = finished(seed, league, flat(200))
        own, *rivals = game.history[-2]
        came_back = sum(chips > own for chips in rivals) >= 2
        due = ["winner"] + ["comeback"] * came_back + ["champion"] * (league == 4)
        assert earned_by(game) == (due if game.won else [])
        seen |= set(earned_by(game))
    assert seen == set(["winner", "comeback", "champion"][: 3 if league else 2])


def test_hints_and_known_cards_earn_no_tournament_badge():
    game = finished(0, 0, flat(500))
    assert earned_by(game) == ["winner"]
    assert earned_by(game, Occasion.DAILY) == earned_by(game, Occasion.CHALLENGE) == []
    game.hinted = {0}
    assert earned_by(game) == []


def test_a_badge_is_earned_once_and_never_taken_away():
    cabinet = Cabinet()
    assert [cabinet.award(evidence(run)) for run in (50, 60, 0)] == [True, False, False]
    assert cabinet.earned == cabinet.unmentioned == ["steady"]


def test_a_mistake_or_a_hint_ends_the_run_and_a_round_without_decisions_does_not():
    cabinet = Cabinet()
    cabinet.count_round("classic", 1, [False, False])
    cabinet.count_round("classic", 2, [])
    assert cabinet.run == Streak(2, 2)
    cabinet.count_round("classic", 3, [False, True, False])
    assert cabinet.run == Streak(1, 3)
    cabinet.note_hint("classic", 4)
    cabinet.count_round("hall", 4, [False])
    assert cabinet.run == Streak(2, 3)
    cabinet.count_round("classic", 5, [False])
    assert (cabinet.run, cabinet.hinted) == (Streak(0, 3), [])


def test_a_save_from_before_badges_keeps_its_longest_run():
    ledger = Ledger()
    ledger.totals["classic"] = Tally(time=1, right=Streak(3, 70))
    ledger.totals["hall"] = Tally(time=2, right=Streak(5, 9))
    assert Cabinet().begin_run(ledger) == Streak(5, 70)


FULL = Cabinet(list(BADGES), ["comeback"], Streak(3, 200), [("hall", 7)])


def loaded(data):
    return Store(Storage({"soft17:badges": json.dumps(data)})).load(CABINET)


def test_the_cabinet_is_read_as_it_was_written():
    assert loaded(CABINET.dump(FULL)) == FULL


@pytest.mark.parametrize("damage", [{"run": [5, 2]}, {"unmentioned": [7]}, {"hinted": 3}])
def test_damage_elsewhere_costs_no_badge(damage):
    assert loaded(CABINET.dump(FULL) | damage) == Cabinet(list(BADGES), run=Streak())
