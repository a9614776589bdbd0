"""The count's part of a result: its size, and where it shows."""

import csv
import io
import json
from argparse import Namespace
from random import Random

import pytest
from saving import STORED_1, Storage, profile_in
from shared_cache import CACHE

from soft17 import Game
from soft17.backup import file as backup
from soft17.cli.reports import stats
from soft17.engine import NO_CARDS, VALUES, Move, RoundLog
from soft17.engine.tables import table_rules
from soft17.odds import fresh
from soft17.odds.advantage import count_gain
from soft17.odds.advice import insurance_return
from soft17.odds.charts import by_chart
from soft17.odds.deals import chance_of, less, opening_hands
from soft17.odds.grading import grade
from soft17.odds.search import finish
from soft17.odds.solver.backward import exact_search
from soft17.odds.solver.shoes import pack
from soft17.odds.solver.values import column
from soft17.stats.grader import Grader
from soft17.stats.ledger import LEDGER
from soft17.stats.marks import Marks, has_mistake
from soft17.stats.spreadsheet import export

OPTIONS = {"decks": 1, "peek": False, "surrender": False, "max_hands": 2, "hit_split_aces": True}
RULES = table_rules("casino", OPTIONS)


def searched(seen):
    """A round's worth by the exact search of every deal."""
    unseen, worth = [all_ - gone for all_, gone in zip(RULES.full_shoe, seen, strict=True)], 0
    for up in VALUES:
        rest = less(unseen, [up])
        if chance := chance_of(unseen, [up]):
            worth += (
                chance
                * finish(column(RULES, finish(exact_search(CACHE, RULES, up)), pack(rest))).value
            )
    for cards, chance in opening_hands(RULES, rest := less(unseen, [1])):
        insured = max(0, insurance_return(chance_of(less(rest, cards), [10]))) / 2
        worth += chance_of(unseen, [1]) * chance * insured
    return worth


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seen", "least"),
    [((1, 3, 2, 3, 3, 2, 1, 1, 1, 3), 0.04), ((3, 1, 1, 1, 0, 1, 2, 1, 2, 8), 0.02)],
)
def test_it_is_near_the_exact_search(seen, least):
    exact = searched(seen) + finish(fresh.edge(CACHE, RULES))
    assert abs(exact) > least
    assert finish(count_gain(CACHE, RULES, seen)) == pytest.approx(exact, abs=0.005)


def test_a_fresh_shoe_has_none_and_one_without_a_value_has_some():
    assert finish(count_gain(CACHE, RULES, NO_CARDS)) == 0
    assert finish(count_gain(CACHE, RULES, (0, 0, 0, 0, 4, 0, 0, 0, 0, 0))) > 0.03


@pytest.mark.slow
@pytest.mark.parametrize("seated", [0, 1, 4])
def test_the_parts_add_up_with_any_number_of_others(seated):
    rng = Random(seated)
    game = Game("casino", rules=OPTIONS | {"peek": bool(seated % 2)}, rng=rng)
    others = by_chart(seated, finish(fresh.chart(CACHE, RULES)))
    for _ in range(14):
        game.deal(50, others=others)
        while game.legal_moves:
            game.play(rng.choice(game.legal_moves))
        if Move.SPLIT not in game.round.moves:
            found = finish(grade(CACHE, RoundLog.of(game.round)))
            assert bool(found.count_gain) == bool(game.round.setup.seen)
            parts = found.edge + found.count_gain + found.mistakes + found.luck
            assert parts == pytest.approx(found.net)


@pytest.mark.parametrize("counting", [False, True])
def test_it_is_kept_apart_from_luck_whoever_counts_and_the_figures_add_up(counting, tmp_path):
    profile = profile_in(Storage())
    profile.change_settings(show_count=counting)
    seat = profile.save.seat("casino")
    seat.game = Game("casino", rules=OPTIONS, rng=Random(3))
    for _ in range(5):
        profile.deal(seat)
        while seat.in_round:
            profile.play(seat, "decline" if "decline" in seat.game.legal_moves else "stand")
    finish(Grader(CACHE, profile).catch_up(lambda: 5))

    sheet = finish(export(profile.history.lines(), lambda key: key.rpartition(".")[2]))
    rows = list(csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"))))
    assert any(float(row["count"]) for row in rows)
    for row in rows:
        parts = (float(row.get(name, 0)) for name in ("edge", "count", "mistakes", "luck"))
        assert sum(parts) == pytest.approx(int(row["net"]))

    (file := tmp_path / "backup.json").write_bytes(backup.snapshot(profile.store, 0).file())
    figures = json.loads(stats(Namespace(file=file, json=True)))["tables"]["casino"]
    said = stats(Namespace(file=file, json=False))
    assert "count" in figures and "+ count +" in said
    in_sheet = sum(float(row.get("count", 0)) for row in rows)
    assert figures.get("count", 0) == pytest.approx(in_sheet, abs=0.08)
    parts = (figures.get(name, 0) for name in ("house_edge", "count", "mistakes_cost", "luck"))
    assert sum(parts) == pytest.approx(figures["net"])


def test_marks_and_ledgers_from_before_it_still_open():
    entry = profile_in(Storage(STORED_1)).history.get(2)
    old = Marks.parse(entry.marks)
    assert (old.mistake_points, old.count_gain, old.mistake_count) == (-0.33, 0, 1)
    counted = old._replace(count_gain=1.25, mistake_count=0)
    assert Marks.parse(counted.text()) == counted
    lines = [entry._replace(marks=marks).line() for marks in (old.text(), counted.text(), "")]
    assert list(map(has_mistake, lines)) == [True, False, False]
    assert Marks.parse("e,1,2,3,4,5,6,1,1") is None
    saved = json.loads(STORED_1["soft17:ledger"])["tables"]["casino"]["total"]["split"]
    ledger = profile_in(Storage(STORED_1)).store.load(LEDGER)
    assert list(ledger.totals["casino"].split) == [*saved, 0, 0]
