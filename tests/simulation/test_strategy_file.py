"""A strategy file: what `soft17 chart --json` writes, as people edit and save it."""

import json

import pytest
from shared_cache import CACHE

from soft17 import cli, simulate
from soft17.counting.indexes import index_plays
from soft17.engine import CASINO
from soft17.engine.reading.rules import read_rules
from soft17.odds.fresh import chart
from soft17.odds.search import finish
from soft17.simulation.strategy_file import read_strategy

pytestmark = pytest.mark.usefixtures("built_odds")


@pytest.fixture
def written(capsys):
    def write(*flags):
        assert cli.main(["chart", "--json", *(flags or ("--table", "casino"))]) == 0
        return json.loads(capsys.readouterr().out)

    return write


def row(strategy, hand="hard 16", up="10"):
    return next(row for row in strategy["chart"] if (row["hand"], row["up"]) == (hand, up))


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["standard", "double deck", "spanish", "free bet"])
def test_what_the_command_writes_reads_back(written, preset):
    rules = read_rules("casino", preset)
    read, plays, _ = read_strategy(written("--rules", preset, "--indexes"), rules)
    assert read == finish(chart(CACHE, rules))
    derived = finish(index_plays(CACHE, rules))
    assert [(p.cell, p.move, p.usual, p.at, p.below) for p in plays] == [
        (p.cell, p.move, p.usual, p.at, p.below) for p in derived
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_reads_the_same_however_it_was_saved(written, tmp_path, encoding):
    strategy, file = written(), tmp_path / "mine.json"
    clean = read_strategy(strategy, CASINO)
    row(strategy).update(hand=" Hard  16", up=10, moves=["Surrender", "HIT"])
    row(strategy, "pair 10", "A").update(hand="pair T", moves="stand")
    text = json.dumps(strategy, indent=2).replace("\n", "\r\n")
    file.write_bytes(text.encode(encoding))
    for typed in (file, str(file), f"\ufeff{text}"):
        assert read_strategy(typed, CASINO) == clean


@pytest.mark.slow
def test_the_strategy_is_what_is_played(written):
    plan = {"rounds": 200_000, "bet": 10, "ramp": {2: 40}, "seed": 1}
    strategy, usual = written(), simulate("casino", **plan)
    assert simulate("casino", strategy=strategy, **plan) == usual
    counted = simulate("casino", indexes=True, **plan)
    assert simulate("casino", strategy=strategy, indexes=True, **plan) == counted != usual
    assert simulate("casino", strategy=written("--indexes"), **plan) == counted
    row(strategy, "pair 10", "10")["moves"] = ["hit"]
    assert simulate("casino", strategy=strategy, **plan).mean < usual.mean - 0.3


@pytest.mark.slow
def test_index_plays_go_only_by_the_count_that_they_were_made_for(written):
    plan = {"rounds": 10_000, "bet": 10, "seed": 1}
    for system in ("KO", "-1 1 1 1 1 1 1 0 0 -1 from -10"):
        strategy = written("--system", system)
        counted = simulate("casino", system=system, indexes=True, **plan)
        assert simulate("casino", system=system, strategy=strategy, **plan) == counted
        with pytest.raises(ValueError, match=f"system must be {system}, which the strategy's"):
            simulate("casino", strategy=strategy, **plan)
    with pytest.raises(ValueError, match="indexes cannot change a strategy's own index plays"):
        simulate("casino", system=system, strategy=strategy, indexes=18, **plan)


PLAY = {"hand": "hard 16", "up": "10", "move": "stand", "at": 0, "above": True}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"moves": ["hti"]}, "hard 16 against 10 has 'hti', which is none of hit, stand, double"),
        ({"moves": ["split", "hit"]}, "hard 16 against 10 has 'split'"),
        ({"moves": ["double"]}, "hard 16 against 10 must end with hit or stand"),
        ({"moves": []}, 'hard 16 against 10 needs "moves"'),
        ({"moves": [["hit"]]}, r"hard 16 against 10 has \['hit'\]"),
        ({"move": "stand"}, "hard 16 against 10 has 'move', which is none of hand, up, moves"),
        ({"up": "9"}, "hard 16 against 9 is given twice"),
        ({"up": "11"}, "row 129 of the chart is for 'hard 16' against '11', which is no cell"),
        ({"hand": "hard 0"}, "'hard 0' against '10', which is no cell"),
        ({"provisos": 3}, "hard 16 against 10 must have a list of objects"),
        ({"provisos": [{"cards": 99}]}, 'a proviso of hard 16 against 10 must have "cards" from'),
        ({"provisos": [{"trio": "red"}]}, 'a proviso of hard 16 against 10 must have a "trio"'),
        ({"provisos": [{"free": 1}]}, "a proviso of hard 16 against 10 must have true or false"),
    ],
)
def test_a_bad_cell_is_named(written, change, message):
    strategy = written()
    row(strategy).update(change)
    with pytest.raises(ValueError, match=message):
        read_strategy(strategy, CASINO)


@pytest.mark.parametrize(
    "change", [{"at": "0"}, {"at": float("nan")}, {"at": True}, {"above": 1}, {"move": "fold"}]
)
def test_a_bad_index_play_is_named(written, change):
    with pytest.raises(ValueError, match="the index play for hard 16 against 10"):
        read_strategy(written() | {"indexes": [PLAY | change]}, CASINO)


def test_a_cell_that_the_rules_need_is_named(written):
    with pytest.raises(ValueError, match="pair 2 against 2 is missing"):
        read_strategy(written("--table", "classic"), CASINO)
    with pytest.raises(ValueError, match="rescue 16 against 2 is missing"):
        read_strategy(written(), read_rules("casino", "spanish"))


@pytest.mark.slow
def test_a_move_that_the_table_forbids_is_named(written):
    strategy = written("--table", "hall")
    row(strategy, "hard 8", "5")["moves"] = ["stand"]
    with pytest.raises(ValueError, match="hard 8 against 5 needs a move that is allowed: hit"):
        simulate("hall", bet=10, strategy=strategy)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'{"chart": [\n{"hand": "hard 4",}]}', "not JSON at line 2, column 1.*hard 4"),
        (b"", "not JSON at line 1"),
        (b"\x89PNG\r\n", "not JSON text"),
        (b"[" * 100_000, "not JSON text"),
        (b" " * 1_000_001, "over 1,000,000 bytes"),
        (b"[]", 'must have a "chart"'),
        (b'{"chart": [1]}', 'a list of objects as its "chart"'),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else value,
)
def test_another_kind_of_file_is_refused(tmp_path, content, message):
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(ValueError, match=message):
        read_strategy(tmp_path / "file", CASINO)
