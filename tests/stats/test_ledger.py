"""The grader, the ledger that it keeps, and the history's export."""

import csv
import io
import json
import re
from contextlib import suppress
from functools import partial
from itertools import accumulate
from math import comb
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from saving import Storage, profile_in
from shared_cache import CACHE

from soft17 import Game, house_edge, move_values
from soft17.engine import Bet, Move
from soft17.engine.round_log import RoundLog
from soft17.engine.tables import TABLES
from soft17.engine.wagers import priced_bets
from soft17.odds.advice import advise
from soft17.odds.charts import Cell, Kind, chart_cells
from soft17.odds.grading import grade
from soft17.odds.search import finish
from soft17.profile.entries import Entry
from soft17.profile.history import CHUNK, KEPT, chunk_name
from soft17.profile.links import practice_query, practice_seat
from soft17.profile.rule_sets import LONGEST_NAME, MOST_RULE_SETS, RuleSet
from soft17.profile.save import SAVE
from soft17.profile.settings import Settings
from soft17.stats.grader import Grader
from soft17.stats.ledger import BREAK, LEDGER, Leak, Ledger
from soft17.stats.marks import Marks, has_mistake
from soft17.stats.reviews import for_tally, review
from soft17.stats.spreadsheet import columns, export
from soft17.stats.tallies import LONGEST_TRAIL, NetBreakdown, Rate, TalliedRound, Tally
from soft17.storage.fields import SaveError
from soft17.storage.keys import PREFIX
from tools import catalogue

SMALL_SHOE = {"decks": 1, "penetration": 0.9, "resplit_aces": True}
NO_PEEK = {"decks": 1, "peek": False, "surrender": False, "max_hands": 2, "hit_split_aces": True}
LONGEST_MARKS = Marks("indexes", -49.99, -9_999.99, 0, 9_999.99, 19, 10, -199.99).text()
SIXTEEN = Cell(Kind.HARD, 16, 10)


def play(profile, rounds, table="classic", rules=None, choose=None, seed=1, balance=10**6):
    rng = Random(seed)
    seat = profile.save.seat(table)
    seat.game = Game(table, balance, rules=rules, rng=rng)
    seat.best, seat.side_bets = max(seat.best, balance), tuple(priced_bets(seat.rules))
    for _ in range(rounds):
        profile.deal(seat)
        while seat.in_round:
            position = seat.game.round.position
            profile.play(seat, choose(position) if choose else rng.choice(position.legal))
    return seat


def fill_documents(profile):
    ledger, third = Ledger(), 1_234_567 + 1 / 3
    split = NetBreakdown(-1_234_567, -third, -third, -third, -third)
    for table, rules in TABLES.items():
        for _ in range(LONGEST_TRAIL - 1):
            played = TalliedRound(0, 1, split, (True,) * 2_000, ((1 / 3, True),), (1 / 3, True))
            ledger.add(table, played, [])
        cells = chart_cells(rules.max_hands > 1)
        ledger.leaks[table] = dict.fromkeys(cells, Leak(99_999, 9_999, 999_999.99))
    profile.store.save(LEDGER, ledger)
    names = (chr(0x1F0A1 + number) * LONGEST_NAME for number in range(MOST_RULE_SETS))
    profile.change_settings(rule_sets=tuple(RuleSet(name, TABLES["casino"]) for name in names))


def settle(profile):
    finish(Grader(CACHE, profile).catch_up(lambda: profile.save.rounds))
    return profile.store.load(LEDGER)


def script_of(table, cards, moves, bet=50, **options):
    game = Game(table, cards=cards, **options)
    game.deal(bet)
    for move in moves.split():
        game.play(move)
    return RoundLog.of(game.round)


def tallied(*arguments, **options):
    return finish(
        for_tally(
            CACHE,
            finish(review(CACHE, script_of(*arguments, **options), Settings(standard="exact"))),
            0,
        )
    )


def a_round(main, time=0, mistaken=()):
    return TalliedRound(time, main, NetBreakdown(main), mistaken, ((0.05, False),), None)


@pytest.fixture
def storage():
    """Twelve rounds, played at random and not yet graded."""
    play(profile_in(storage := Storage()), 12)
    return storage


@pytest.mark.slow
@settings(max_examples=12)
@given(
    st.sampled_from([("classic", None), ("hall", None), ("casino", SMALL_SHOE)]),
    st.integers(0, 10**6),
    st.booleans(),
)
def test_the_totals_are_the_parts_each_computed_on_its_own(place, seed, coached):
    (table, rules), profile = place, profile_in(Storage())
    coach = (lambda position: finish(advise(CACHE, position)).best) if coached else None
    seat = play(profile, 8, table, rules, coach, seed)
    tally = settle(profile).totals[table]
    grades = [finish(grade(CACHE, profile.history.get(number).log)) for number in range(1, 9)]
    assert tally.split.net == seat.game.balance - 10**6
    for part in ("edge", "mistakes", "luck", "side_bets"):
        own = sum(getattr(graded, part) for graded in grades)
        assert getattr(tally.split, part) == pytest.approx(own, abs=1e-6)
    assert not coached or (tally.split.mistakes, tally.mistakes) == (0, 0)


@given(st.integers(-(10**9), 10**9), st.tuples(*[st.floats(-1e8, 1e8)] * 3), st.integers(0, 2))
def test_the_figures_on_show_add_up(net, parts, places):
    shown = NetBreakdown(net, *parts).rounded(places)
    figures = (shown.edge, shown.mistakes, shown.luck, shown.side_bets)
    assert sum(int(f"{f:.{places}f}".replace(".", "")) for f in figures) == net * 10**places


def test_a_known_mistake_reaches_its_cell_and_its_line():
    profile = profile_in(Storage())
    seat = profile.save.seat("classic")
    seat.game = Game("classic", cards="10S 10H 6D 7C")
    profile.deal(seat)
    profile.play(seat, "stand")
    values = move_values("classic", "10 6", "10")
    cost = round(50 * (values["hit"] - values["stand"]), 2)
    assert settle(profile).leaks == {"classic": {SIXTEEN: Leak(1, 1, cost)}}
    edge = round(-50 * house_edge("classic"), 2)
    assert Marks.parse(profile.history.get(1).marks) == Marks("exact", edge, -cost, 0, cost, 1, 1)
    assert has_mistake(profile.history.lines()[0])


def test_the_standard_decides_mistakes_but_not_the_split():
    # The chart hits 16 against 10, but with so many small cards gone it is better to stand.
    rules = {"decks": 1, "peek": False, "surrender": False}
    log = script_of("casino", "10S 10H 6D 7C KD", "hit", rules=rules, seen="5 5 5 4 4 4 3 3")
    by_chart, exact = (
        finish(review(CACHE, log, Settings(standard=chosen))) for chosen in ("chart", "exact")
    )
    assert (by_chart.marks.mistake_count, exact.marks.mistake_count) == (0, 1)
    assert by_chart.leaks == [(SIXTEEN, Leak(1, 0, 0))]
    assert by_chart.split == exact.split
    assert exact.split.mistakes < 0


def test_a_refill_is_not_a_win():
    profile = profile_in(Storage())
    seat = profile.save.seat("classic")
    seat.game = Game("classic", 50, cards="10S 10H 6D 9C")
    profile.deal(seat)
    profile.play(seat, "stand")
    tally = settle(profile).totals["classic"]
    assert (seat.game.balance, tally.split.net, tally.biggest_win) == (1_000, -50, 0)


def test_a_crash_after_any_write_counts_each_round_once(storage):
    class Crash(BaseException):
        pass

    class Dying(Storage):
        def set(self, key, text):
            super().set(key, text)
            self.writes -= 1
            if not self.writes:
                raise Crash

    whole = Storage(storage.texts)
    settle(profile_in(whole))
    for writes in range(1, 10):
        dying = Dying(storage.texts)
        for dying.writes in (writes, writes + 1, -1):
            with suppress(Crash):
                settle(profile_in(dying))
        assert dying.texts == whole.texts


def test_two_tabs_at_once_count_each_round_once(storage):
    whole = settle(profile_in(Storage(storage.texts)))
    rng = Random(4)
    tabs = [Grader(CACHE, profile_in(storage)).catch_up(lambda: 12) for _ in range(2)]
    while tabs:
        if next(tab := rng.choice(tabs), "done"):
            tabs.remove(tab)
    assert LEDGER.dump(profile_in(storage).store.load(LEDGER)) == LEDGER.dump(whole)


def test_nothing_is_graded_ahead_of_the_felt_or_in_a_parked_tab(storage):
    keeper = Grader(CACHE, profile := profile_in(storage))
    finish(keeper.catch_up(lambda: 11))
    assert (keeper.ledger.through, profile.history.get(12).marks) == (11, "")
    profile.store.read_only = True
    finish(keeper.catch_up(lambda: 12))
    assert keeper.ledger.through == 11


def test_rounds_that_are_gone_or_damaged_are_passed_over():
    play(profile := profile_in(storage := Storage()), CHUNK + 10)
    del storage.texts[PREFIX + chunk_name(1)]
    key = PREFIX + chunk_name(CHUNK + 1)
    lines = storage.texts[key].split("\n")
    cut_short = Entry.parse(lines[4])
    lines[4] = cut_short._replace(log=cut_short.log._replace(cards=())).line()
    lines[2], lines[9] = "\x00;;", lines[9][:20]
    storage.texts[key] = "\n".join(lines)
    sound = [Entry.parse(lines[index]) for index in (0, 1, 3, 5, 6, 7, 8)]
    tally = settle(profile).totals["classic"]
    assert tally.rounds == 7
    assert tally.split.net == sum(entry.log.replay()[0].result.net for entry in sound)
    play(profile, 1)
    assert settle(profile).totals["classic"].rounds == 8


@pytest.mark.slow
def test_no_damage_to_a_line_stops_the_grader_or_the_export():
    play(profile := profile_in(Storage()), 30, "casino", SMALL_SHOE)
    rng, save = Random(5), profile.save
    for line in profile.history.lines() * 10:
        place = rng.randrange(len(line))
        damaged = line[:place] + rng.choice("0149AKZahsdp;,-") + line[place + rng.randrange(2) :]
        other = profile_in(Storage({PREFIX + chunk_name(1): damaged}))
        other.save = save
        assert settle(other).totals.get("casino", Tally()).rounds <= 1
        assert finish(export([damaged], str)).count(b"\n") <= 2


def test_the_totals_go_on_after_the_save_is_lost(storage):
    settle(profile_in(storage))
    del storage.texts[PREFIX + SAVE.name], storage.texts[f"{PREFIX}spare:{SAVE.name}"]
    play(profile := profile_in(storage), 3, seed=2)
    ledger = settle(profile)
    assert (ledger.through, ledger.totals["classic"].rounds) == (3, 15)


def test_a_break_starts_a_new_sitting():
    ledger = Ledger()
    for time in (0, BREAK, 2 * BREAK + 1):
        ledger.add("hall", a_round(10, time), [])
    assert (ledger.totals["hall"].rounds, ledger.sitting("hall", 2 * BREAK + 9).rounds) == (3, 1)
    assert ledger.sitting("hall", 4 * BREAK).rounds == ledger.sitting("classic", 0).rounds == 0


def test_streaks_pass_over_pushes_and_the_trail_stays_even():
    tally = Tally()
    for main in (5, 0, 9, 5, -5, 0, -5, 5):
        tally = tally.after(a_round(main, mistaken=(False, main < 0)))
    assert (tally.wins, tally.losses, tally.right, tally.biggest_win) == ((1, 3), (0, 2), (2, 9), 9)
    for _ in range(1_000):
        tally = tally.after(a_round(1))
    assert [point.rounds for point in tally.path] == [*range(0, 1_008, 16), 1_008]


def test_a_bust_counts_only_where_the_dealer_plays():
    assert tallied("classic", "10S 6H 6D 10C KD", "hit").bust is None
    assert tallied("classic", "AS 6H KD 10C", "").bust is None
    assert tallied("classic", "9S AH 9D 10C", "").bust is None
    assert tallied("casino", "10S 10H 6D 5C", "surrender", rules=SMALL_SHOE).bust is None
    assert tallied("classic", "10S 6H 6D 10C KD", "stand").bust[1] is True
    assert tallied("classic", "10S 9H 6D 10C", "stand").bust[1] is False
    assert tallied("casino", "9S 10H 9D AC", "stand", rules=NO_PEEK).bust[1] is False


@pytest.mark.slow
def test_the_chance_of_a_blackjack_follows_the_table_and_the_shoe():
    assert tallied("classic", "AS 6H KD 10C", "").blackjacks == ((pytest.approx(32 / 663), True),)
    ((chance, came),) = tallied("hall", "9C KD 9H AS", "").blackjacks
    assert (chance, came) == (pytest.approx(24 * 96 / 312 / 311), False)
    gone = tallied("casino", "9S 9H 9D 9C", "stand", rules=SMALL_SHOE, seen="A A A A")
    assert gone.blackjacks == ((0, False),)


@pytest.mark.parametrize(
    ("cards", "moves", "blackjacks", "busts"),
    [
        ("AS 10H 6D KD 9C 10C 9S", ["stand"], 1, (1, 1)),
        ("10S 10H 6D 9D 6C 10C KS 2S", ["stand", "hit"], 0, (1, 0)),
        ("AS 10H 6D KD 6C 10C KS", ["hit"], 1, (0, 0)),
        ("AS AH 6D KD KC 10C", [], 2, (0, 0)),
    ],
)
def test_each_box_may_be_a_blackjack_and_any_may_make_the_dealer_play(
    cards, moves, blackjacks, busts
):
    profile = profile_in(storage := Storage())
    seat = profile.save.seat("casino")
    seat.game, seat.bets = Game("casino", cards=cards), [Bet(100), Bet(50)]
    profile.deal(seat)
    for move in moves:
        profile.play(seat, Move(move))
    settle(profile)
    tally = settle(profile_in(storage)).totals["casino"]
    assert (tally.rounds, tally.blackjacks[:2], tally.busts[:2]) == (1, (2, blackjacks), busts)


@pytest.mark.slow
def test_fair_cards_are_found_fair_and_luck_averages_nothing():
    profile = profile_in(Storage())
    play(
        profile, 1_500, choose=lambda position: "stand" if position.hand.total.best > 13 else "hit"
    )
    tally = settle(profile).totals["classic"]
    assert (tally.blackjacks.verdict, tally.busts.verdict) == ("fair", "fair")
    assert tally.busts.trials < 0.9 * tally.rounds
    assert abs(tally.split.luck) < 3 * 50 * tally.rounds**0.5


@pytest.mark.parametrize(("trials", "chance"), [(110, 0.048), (600, 0.024), (20, 0.3), (500, 0.3)])
def test_the_usual_range_is_the_binomial_one(trials, chance):
    rate = Rate(trials, 0, trials * chance, trials * chance * (1 - chance))
    up_to = list(
        accumulate(
            comb(trials, hits) * chance**hits * (1 - chance) ** (trials - hits)
            for hits in range(trials + 1)
        )
    )
    exact = [next(n for n, p in enumerate(up_to) if p >= tail) for tail in (0.005, 0.995)]
    fewest, most = rate.usual
    assert [fewest, most] == pytest.approx(exact, abs=1)
    assert up_to[most] - (up_to[fewest - 1] if fewest else 0) >= 0.99
    verdicts = [rate._replace(hits=hits).verdict for hits in (fewest - 1, fewest, most, most + 1)]
    assert verdicts == ["low", "fair", "fair", "high"]
    assert Rate(20, 9, 1.0, 0.95).verdict == "early"


def test_the_ledger_reads_back_or_is_refused_whatever_is_changed(storage):
    data = json.loads(json.dumps(LEDGER.dump(settle(profile_in(storage)))))
    assert json.loads(json.dumps(LEDGER.dump(LEDGER.load(data)))) == data

    def places(holder):
        for key in holder if isinstance(holder, dict) else range(len(holder)):
            yield holder, key
            if isinstance(holder[key], dict | list):
                yield from places(holder[key])

    for holder, key in list(places(data)):
        good = holder[key]
        for holder[key] in (None, "1", True, 10**16, float("nan"), [[]], {"x": 1}):
            with pytest.raises(SaveError):
                LEDGER.load(data)
        holder[key] = good
    data["tables"]["classic"]["total"]["mistakes"] = 999
    with pytest.raises(SaveError, match="mistakes outnumber the decisions"):
        LEDGER.load(data)


@pytest.mark.parametrize(
    "text", ["", "e,1,2", "x,0,0,0,0,0,1,0", "e,nan,0,0,0,0,1,0", "e,0,0,0,0,0,1,2"]
)
def test_damaged_marks_read_as_none(text):
    assert Marks.parse(text) is None


def test_a_full_history_of_the_longest_rounds_and_a_full_ledger_fit_in_a_megabyte():
    rules = {
        **{"decks": 8, "penetration": 0.85, "hits_soft_17": True, "blackjack_pays": "6:5"},
        **{"peek": False, "double_on": "10-11", "double_after_split": False, "max_hands": 4},
        **{"resplit_aces": True, "hit_split_aces": True, "insurance": False},
        **{"surrender": "early_not_ace", "original_bets_only": True},
    }
    # Four hands of five cards, against a dealer who takes six: rarer than one round in a billion.
    hands = "2H 2D 2C 3S 4S 5S 3H 3D 4H 5H 3C 4D 4C 5D 3S 4S 5C 3H 3D 2S 4H 6S"
    seen = " ".join(["A", *map(str, range(2, 11))] * 20)
    moves = "split split split " + "hit hit hit stand " * 4
    log = script_of(
        "casino", f"2S 2H 2D 2C {hands[3:]} KS", moves, 2_000, rules=rules, seen=seen, balance=10**7
    )
    assert len(log.cards) >= 25
    profile = profile_in(storage := Storage())
    for table in TABLES:
        profile.save_seat(play(profile, 1, table))
    for number in range(1_000_001, 1_000_001 + KEPT + CHUNK):
        profile.history.put(Entry(number, 1_800_000_000, log, LONGEST_MARKS))
    assert len(profile.history.lines()) == 2_050

    fill_documents(profile)
    size = sum(len((key + text).encode("utf-16-le")) for key, text in storage.texts.items())
    assert 700_000 < size < 1_000_000


def test_the_longest_rounds_of_a_full_table_stay_under_a_megabyte():
    # Six others with four hands of seven cards each, which is near the longest line there can be.
    log = script_of("casino", "10 10 9 9", "stand", 2_000, seen="2 3 4 5 6 " * 20, balance=10**7)
    setup = log.setup._replace(others=6)
    log = RoundLog(setup, log.cards * 50, log.moves * 20, log.moves * 160)
    profile, largest = profile_in(storage := Storage()), 0
    fill_documents(profile)
    for number in range(1, KEPT):
        profile.history.put(Entry(number, 1_800_000_000, log, LONGEST_MARKS))
        largest = max(largest, 2 * storage.used)
    assert 800_000 < largest < 1_000_000
    assert profile.history.get(KEPT - 1)
    assert len(profile.history.lines()) > 600


def test_the_frames_show_every_card_and_all_the_luck():
    reviewed = finish(
        review(CACHE, script_of("classic", "10S 10H 3D 2C 3S 3H 4S", "hit stand"), Settings())
    )
    frames = reviewed.frames
    kinds = [f.step.kind if f.step else f.decision.move if f.decision else "" for f in frames]
    assert kinds == ["deal", "peek", "hit", "draw", "stand", "", "", "dealer"]
    felts = [reviewed.visible(frame) for frame in frames]
    shown = [len(visible.box.received) + sum(map(bool, visible.dealer)) for visible in felts]
    assert shown == [3, 3, 3, 4, 4, 5, 6, 7]
    assert sum(f.step.luck for f in frames if f.step) == pytest.approx(reviewed.split.luck)


@pytest.mark.parametrize(
    ("table", "rules", "balance"),
    [("classic", None, 120), ("hall", None, 10_000), ("casino", SMALL_SHOE, 300)],
)
def test_every_round_can_be_tried_again(table, rules, balance):
    play(profile := profile_in(Storage()), 1, table, rules, balance=balance)
    seat, rng = profile.save.seat(table), Random(6)
    for _ in range(150):
        if seat.refusal(seat.bet):
            seat.start_over()
        seat.deal()
        while seat.in_round:
            seat.play(rng.choice(seat.game.legal_moves))
        log = RoundLog.of(seat.game.round)
        again = practice_seat(practice_query(log), table)
        again.deal()
        for move in log.moves:
            again.play(move)
        assert again.game.round.result == seat.game.round.result


@pytest.mark.slow
@pytest.mark.parametrize("lang", catalogue.LANGUAGES)
def test_the_export_has_only_numbers_and_plain_words(lang):
    profile = profile_in(Storage())
    for table, rules in (("classic", None), ("hall", None), ("casino", SMALL_SHOE)):
        play(profile, 6, table, rules)
    ledger = settle(profile)
    play(profile, 1)
    words = partial(catalogue.translate, lang, catalogue.load(lang))
    data = finish(export(profile.history.lines(), words))
    assert data.startswith(b"\xef\xbb\xbf")
    assert data.count(b"\r\n") == data.count(b"\n") == 20
    head, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    assert len(set(head)) == len(columns())
    for cell in (cell for row in (head, *rows) for cell in row):
        # A number, cards, or text that begins with a letter.
        assert re.fullmatch(r"|-?\d+(\.\d\d)?|\w\w?[♠♥♦♣].*|[^\W\d].*", cell), cell
    *graded, last = (dict(zip(columns(), row, strict=True)) for row in rows)
    for row in graded:
        names = "edge", "count", "mistakes", "luck", "jackpot"
        parts = (row[name].replace(".", "") for name in names)
        assert sum(map(int, parts)) == 100 * int(row["net"])
    assert sum(int(row["net"]) for row in graded) == sum(
        tally.split.net for tally in ledger.totals.values()
    )
    assert (last["round"], last["luck"], last["table"]) == ("19", "", words("table.name.classic"))


def test_the_biggest_win_includes_a_prize():
    won = TalliedRound(0, 10, NetBreakdown(net=505), (), ((0.05, False),), None)
    assert Tally().after(won).biggest_win == 505


def test_the_oldest_rounds_give_way_when_anything_else_grows():
    log = script_of("casino", "10 10 9 9", "stand", 2_000, seen="2 3 4 5 6 " * 20, balance=10**7)
    profile = profile_in(storage := Storage())
    fill_documents(profile)
    for number in range(1, KEPT + 1):
        profile.history.put(Entry(number, 1_800_000_000, log, LONGEST_MARKS))
    assert profile.history.get(1)
    # The drills, the course and a test shoe come to less than this.
    for size in range(0, 250_000, 1_500):
        profile.store.write({"training": "0" * size})
        assert 2 * storage.used < 1_000_000
    assert 2 * storage.used > 850_000
    assert profile.history.get(KEPT)
    assert not profile_in(storage).history.get(1)
