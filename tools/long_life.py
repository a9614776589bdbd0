"""The storage of a player on the first day, and after ten keen years of every feature."""

from itertools import count, cycle, islice, product
from random import Random

from soft17.api import CACHE
from soft17.coach.edges import KEPT as ODDS_KEPT
from soft17.coach.edges import SavedOdds
from soft17.counting import indexes
from soft17.counting.drills import AT_ONCE
from soft17.counting.player_plan import FIRST_RAMP
from soft17.counting.records import TIMES_KEPT
from soft17.course.exam import Exam, ExamAnswer, exam_hands
from soft17.course.progress import COURSE, MOST_EXAMS, MOST_LEARNED, CourseProgress, table_code
from soft17.course.thumb import rules_of_thumb
from soft17.engine import CASINO, TABLES, Move, Rules
from soft17.engine.tables import table_rules
from soft17.odds import effects, fresh
from soft17.odds.cell_codes import CELLS
from soft17.odds.charts import by_chart, chart_move
from soft17.odds.search import finish
from soft17.profile.history import CHUNK, KEPT
from soft17.profile.profile import Profile
from soft17.profile.rule_sets import LONGEST_NAME, MOST_RULE_SETS, RuleSet
from soft17.profile.seat import Record, Seat
from soft17.stats.grader import Grader
from soft17.stats.ledger import LEDGER, Leak, Ledger
from soft17.stats.reviews import for_tally, review
from soft17.storage.store import Store
from soft17.training.daily import Moment
from soft17.training.mastery import Mastery
from soft17.training.training import DRILLS, TRAINING, AnswerTally, Training
from soft17.training.weights import syllabus

YEARS, ROUNDS_A_DAY = 10, 100
ROUNDS = YEARS * 365 * ROUNDS_A_DAY
FIRST_DAY = 20
SAMPLE = 20
"""Rounds that are played and graded at each table. The rest repeat them."""
SLIPS = 0.15
"""The share of moves made at random, so that there are mistakes to list."""
NOW = 1_790_000_000


class Memory(dict[str, str]):
    """Stands in for localStorage."""

    set = dict.__setitem__
    remove = dict.__delitem__


def first_day() -> dict[str, str]:
    storage, profile = _new_player()
    _play(profile, profile.save.seat("classic"), FIRST_DAY)
    return dict(storage)


def long_life() -> dict[str, str]:
    """Return storage in which every list and history has reached its limit."""
    storage, profile = _new_player()
    tried = _rules_tried()
    names = (f"{number:02}".ljust(LONGEST_NAME, "澳") for number in range(MOST_RULE_SETS))
    sets = tuple(map(RuleSet, names, cycle(tried)))
    profile.change_settings(rule_sets=sets, show_count=True, ramp=FIRST_RAMP)
    profile.save.seat("casino").others = CASINO.most_others
    profile.save.seat("hall").switch_side_bet("jackpot")
    for table in TABLES:
        _play(profile, profile.save.seat(table), SAMPLE)
    _train(profile, _repeat(profile))
    _remember_odds(profile, tried)
    return dict(storage)


def _new_player() -> tuple[Memory, Profile]:
    storage, clock = Memory(), count(NOW, 20)
    return storage, Profile(Store(storage), lambda: next(clock))  # type: ignore[arg-type]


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
