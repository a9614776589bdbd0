"""The storage of a player on the first day, and after ten keen years of every feature."""

from datetime import date, timedelta
from itertools import count, cycle, islice, product
from random import Random
from typing import Any

from soft17.api import CACHE
from soft17.badges.cabinet import CABINET, MOST_HINTED, Cabinet
from soft17.badges.conditions import BADGES
from soft17.coach.edges import KEPT as ODDS_KEPT
from soft17.coach.edges import SavedOdds
from soft17.counting import indexes
from soft17.counting.drills import AT_ONCE
from soft17.counting.records import TIMES_KEPT
from soft17.course.exam import Exam, ExamAnswer, exam_hands
from soft17.course.progress import COURSE, MOST_EXAMS, MOST_LEARNED, CourseProgress, table_code
from soft17.course.thumb import rules_of_thumb
from soft17.engine import CASINO, TABLES, Bet, Game, Move, Rules
from soft17.engine.game import NOBODY
from soft17.engine.rules import MOST_BOXES
from soft17.engine.side_options import with_side_bets
from soft17.engine.tables import options_of, table_rules
from soft17.odds import effects, fresh
from soft17.odds.cell_codes import CELLS
from soft17.odds.charts import by_chart, chart_cells, chart_move
from soft17.odds.search import finish
from soft17.profile.counter import MOST_OWN_INDEXES, MOST_STEPS, Ramp, Step
from soft17.profile.history import CHUNK, KEPT
from soft17.profile.profile import Profile
from soft17.profile.rule_sets import LONGEST_NAME, MOST_RULE_SETS, RuleSet
from soft17.profile.seat import Record, Seat
from soft17.profile.settings import CHOICES
from soft17.stats.grader import Grader
from soft17.stats.ledger import LEDGER, Leak, Ledger
from soft17.stats.reviews import for_tally, review
from soft17.stats.tallies import Streak
from soft17.storage.store import Store
from soft17.tournament.career import Career
from soft17.tournament.daily_results import DAILY_RESULTS, RESULTS_KEPT, DailyResults
from soft17.tournament.game import play_out
from soft17.tournament.leagues import LEAGUES
from soft17.tournament.rules import SEATS
from soft17.tournament.saved import CAREER
from soft17.training.daily import DEALS, Moment
from soft17.training.mastery import Mastery
from soft17.training.test_shoe.saved import LAST_TEST_SHOE, TEST_SHOE, StoredTrial
from soft17.training.test_shoe.trial import new_trial
from soft17.training.training import DRILLS, TRAINING, AnswerTally, Training
from soft17.training.weights import syllabus

YEARS, ROUNDS_A_DAY = 10, 100
ROUNDS = YEARS * 365 * ROUNDS_A_DAY
FIRST_DAY = 20
SAMPLE = 20
"""Rounds that are played and graded at each table. The rest repeat them."""
SLIPS = 0.15
"""The share of moves made at random, so that there are mistakes to list."""
SIDE_BETS = ("perfect-pairs", "lucky-ladies")
NOW = 1_790_000_000


class Memory(dict[str, str]):
    """Stands in for localStorage."""

    set = dict.__setitem__
    remove = dict.__delitem__


def first_day() -> dict[str, str]:
    storage, profile = _new_player()
    _play(profile, profile.save.seat("classic"), FIRST_DAY)
    return dict(storage)


def crowded_table() -> dict[str, str]:
    """Return storage with a full Casino table, and a balance that no run of losses can empty."""
    storage, profile = _new_player()
    seat = profile.save.seat(CASINO.table)
    seat.game = Game(CASINO.table, balance=100_000_000)
    seat.best = seat.game.balance
    _crowd(seat)
    profile.save_seat(seat)
    return dict(storage)


def long_life() -> dict[str, str]:
    """Return storage in which every list and history has reached its limit."""
    storage, profile = _new_player()
    tried = _rules_tried()
    names = (f"{number:02}".ljust(LONGEST_NAME, "澳") for number in range(MOST_RULE_SETS))
    sets = tuple(map(RuleSet, names, cycle(tried)))
    profile.change_settings(rule_sets=sets, show_count=True, **_longest_plan())
    _crowd(profile.save.seat("casino"))
    profile.save.seat("hall").switch_side_bet("jackpot")
    for table in TABLES:
        _play(profile, profile.save.seat(table), SAMPLE)
    _train(profile, ledger := _repeat(profile))
    _test_shoes(profile)
    _compete(profile, ledger)
    _remember_odds(profile, tried)
    return dict(storage)


def _new_player() -> tuple[Memory, Profile]:
    storage, clock = Memory(), count(NOW, 20)
    return storage, Profile(Store(storage), lambda: next(clock))  # type: ignore[arg-type]


def _longest_plan() -> dict[str, Any]:
    steps = tuple((count, Step(1_000 + 10 * count, MOST_BOXES)) for count in range(MOST_STEPS))
    ramp = Ramp(Step(10), steps)
    plays = product(chart_cells(True), (Move.HIT, Move.STAND))
    own = tuple((indexes.move_code(*play), -10) for play in islice(plays, MOST_OWN_INDEXES))
    return {
        "ramp": ramp,
        "kept_ramp": ramp,
        "own_tags": (-1.5, 0.5, 0.5, 1.5, 1.5, 1.5, 0.5, 0, -0.5, -1.5),
        "own_indexes": tuple((system, own) for system in CHOICES["count_system"]),
    }


def _crowd(seat: Seat) -> None:
    """Fill every box and every other place, with both side bets on each box."""
    seat.change_rules(options_of(with_side_bets(seat.rules, SIDE_BETS)))
    seat.bets = [Bet(100, dict.fromkeys(SIDE_BETS, 10))] * MOST_BOXES
    seat.others = seat.rules.most_others_beside(MOST_BOXES)


def _play(profile: Profile, seat: Seat, rounds: int) -> None:
    rng, chart = Random(17), finish(fresh.chart(CACHE, seat.rules))
    for _ in range(rounds):
        if seat.deal_refusal:
            seat.start_over()
        profile.deal(seat, by_chart(seat.others, chart))
        while seat.game.round and seat.in_round:
            position = seat.game.round.position
            slips = rng.random() < SLIPS
            profile.play(seat, rng.choice(position.legal) if slips else chart_move(chart, position))
    finish(Grader(CACHE, profile).catch_up(lambda: profile.save.rounds))


def _repeat(profile: Profile) -> Ledger:
    """Repeat the rounds played until there are `ROUNDS`, with a mistake in every chart cell."""
    numbers = range(1, profile.save.rounds + 1)
    entries = [entry for entry in map(profile.history.get, numbers) if entry]
    reviews = [finish(review(CACHE, entry.log, profile.settings)) for entry in entries]
    graded = [(r.played.setup.rules.table, finish(for_tally(CACHE, r, NOW))) for r in reviews]
    ledger = Ledger()
    for table, played in islice(cycle(graded), ROUNDS):
        ledger.add(table, played, ())
    for table, total in ledger.totals.items():
        ledger.leaks[table] = dict.fromkeys(CELLS.values(), Leak(1_234, 123, 12_345.67))
        seat = profile.save.seat(table)
        half = total.rounds // 2
        seat.record = Record(half, total.rounds - half, 0, total.blackjacks.hits)
        profile.save_seat(seat)
    ledger.through = ROUNDS
    profile.store.save(LEDGER, ledger)
    for number, entry in zip(range(ROUNDS - KEPT - CHUNK + 1, ROUNDS + 1), cycle(entries)):
        profile.history.put(entry._replace(number=number))
    return ledger


def _train(profile: Profile, ledger: Ledger) -> None:
    training, course, taught = Training(), CourseProgress(), finish(syllabus(CACHE, CASINO))
    for table, rules in TABLES.items():
        chart = finish(fresh.chart(CACHE, rules))
        mastery = Mastery(training, table, chart, ledger.leaks[table], NOW)
        for cell in chart:
            mastery.learn(cell, 123.45)
        course.pass_exam(chart)
    training.tallies = dict.fromkeys(DRILLS, AnswerTally(36_500, 30_000, 10, 100))
    for drill, run in product(AT_ONCE, range(TIMES_KEPT)):
        training.counter.note_time(drill, 300 + run)
    training.counter.missed = [
        indexes.play_code(play) for play in finish(indexes.index_plays(CACHE, CASINO))
    ]
    for day in range(2):
        daily = training.calendar.daily(now := Moment.at(NOW + 86_400 * day))
        while not daily.finished:
            daily.play(daily.rounds[-1].legal_moves[0])
        training.calendar.note(daily, now)
    asks = exam_hands(taught, mastery, Random(17))
    answers = [ExamAnswer(Move.STAND, 12.34)] * len(asks)
    for rules in (*_rules_tried()[: MOST_EXAMS - len(TABLES)], *TABLES.values()):
        course.start_exam(Exam(table_code(rules), 17, asks, answers))
    codes = cycle(rule.code for rule in rules_of_thumb(taught.chart))
    course.learned += islice(codes, MOST_LEARNED - len(course.learned))
    profile.store.save(TRAINING, training)
    profile.store.save(COURSE, course)


def _test_shoes(profile: Profile) -> None:
    """Store the longest shoe twice: as the one under way, and as the last one finished."""
    rules = table_rules(CASINO.table, {"decks": 8, "penetration": 0.9})
    trial = new_trial(rules, 0, profile.settings, Random(17))
    while not trial.over:
        trial.deal(NOBODY)
        while legal := trial.game.legal_moves:
            trial.seat.play(Move.STAND if Move.STAND in legal else Move.DECLINE)
        if trial.check_due:
            trial.answer(0)
    for document in (TEST_SHOE, LAST_TEST_SHOE):
        profile.store.save(document, StoredTrial(trial))


def _compete(profile: Profile, ledger: Ledger) -> None:
    """Play a tournament of each occasion, and the daily games on every date that is kept."""
    days = [date(2030, 1, 1) + timedelta(days) for days in range(RESULTS_KEPT)]
    career, results = Career([[1_000] * len(SEATS) for _ in LEAGUES]), DailyResults()
    games = career.enter_league(17), career.enter_daily(days[-1]), career.enter_challenge(18, 0)
    for game in games:
        play_out(game, lambda one: one.legal_bets[0] if one.legal_bets else one.legal_moves[0])
        game.hinted = set(range(len(game.choices)))
    career.sender = games[-1]
    for day in map(str, days):
        results.add_ten(day, [True] * DEALS)
        results.add_tournament(day, games[1])
    hinted = [("casino", ledger.through + number) for number in range(MOST_HINTED)]
    profile.store.save(CAREER, career)
    profile.store.save(DAILY_RESULTS, results)
    profile.store.save(CABINET, Cabinet([*BADGES], [*BADGES], Streak(100, 1_000), hinted))


def _rules_tried() -> list[Rules]:
    kinds = product((1, 2, 4, 8), ("9-11", "10-11"), (2, 3))
    options = ({"decks": n, "double_on": on, "max_hands": most} for n, on, most in kinds)
    return [table_rules(CASINO.table, chosen) for chosen in islice(options, ODDS_KEPT)]


def _remember_odds(profile: Profile, tried: list[Rules]) -> None:
    """Store odds for each rule set. Only their size matters, so all are copies of Casino's."""
    odds, removals = (
        finish(fresh.table_odds(CACHE, CASINO)),
        finish(indexes.removals(CACHE, CASINO)),
    )
    edges = SavedOdds(CACHE, profile.store)
    for rules in tried:
        key = fresh.odds_key(rules)
        CACHE[fresh.tables].keep(key, odds)
        CACHE[effects.derived].keep(key, removals)
        edges.keep(rules)
        del CACHE[fresh.tables].pinned[key], CACHE[effects.derived].pinned[key]
    CACHE.clear()
