"""`simulate`: its figures, its trips, and the ways to divide and stop its work."""

import doctest
import json
import subprocess
import sys
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from math import hypot
from multiprocessing import get_context

import pytest
from shared_cache import CACHE

from soft17 import forecast, side_bet_edge, simulate
from soft17.counting.plan import counting_plan
from soft17.engine import CASINO
from soft17.simulation.blocks import BLOCK_ROUNDS, usable_cores
from soft17.simulation.study import Study, run_study
from tools.project import ROOT

CASES = json.loads((ROOT / "tests/reference/as-dealt.json").read_text("utf-8"))["simulated"]
RAMP = {"bet": 7.3, "ramp": {1: 21.1, 3: 50}, "boxes": {2: 2}, "indexes": True}
pytestmark = pytest.mark.usefixtures("built_odds")
slow = pytest.mark.slow


@slow
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["rules"])
def test_it_finds_what_the_reference_simulations_found(case):
    plan = {name: case[name] for name in ("rules", "bet", "boxes", "system") if name in case}
    ramp = {int(count): bet for count, bet in case.get("ramp", {}).items()}
    run = simulate("casino", rounds=10**7, seed=1, ramp=ramp, **plan)
    assert abs(run.mean - case["mean"]) < 4 * hypot(run.error, case["error"])
    assert run.error == pytest.approx(case["error"] * 40**0.5, rel=0.01)
    assert run.deviation == pytest.approx(case["deviation"], rel=0.005)
    assert run.average_bet == pytest.approx(case["average_bet"], rel=0.005)


@slow
def test_trips_end_as_forecast_and_change_no_other_figure():
    plan = {"bet": 10, "seed": 1, "rounds": 4 * 10**6}
    run, plain = simulate("casino", bankroll=200, trip=200, **plan), simulate("casino", **plan)
    trip = forecast("casino", bankroll=200, bet=10, rounds=200)
    assert (run.ruin, run.ahead) == pytest.approx((trip.ruin, trip.ahead), abs=0.012)
    assert 15_000 < run.trips < 20_000
    assert (run.mean, run.deviation) == (plain.mean, plain.deviation)
    assert (plain.trips, plain.ruin, plain.ahead) == (0, None, None)


@slow
def test_a_trip_is_broke_only_under_its_stake():
    def ruin(bankroll):
        return simulate("classic", 50_000, bet=0.1, bankroll=bankroll, trip=1, seed=1).ruin

    assert ruin(0.3) == 0  # A lost double leaves exactly one bet.
    assert ruin(0.29) == ruin(0.2) == pytest.approx(0.04, abs=0.005)


@slow
def test_a_side_bet_costs_its_edge():
    plan = {"rules": "macau", "bet": 10, "seed": 1, "rounds": 2 * 10**6}
    run = simulate("casino", side_bets={"Any Pair": 10}, **plan)
    cost = simulate("casino", **plan).mean - run.mean
    assert cost == pytest.approx(10 * side_bet_edge("any-pair", rules="macau"), abs=4 * run.error)


@slow
def test_the_manuals_example():
    page = str(ROOT / "docs/scripting/simulator.md")
    assert doctest.testfile(page, module_relative=False, encoding="utf-8") == (0, 5)


def divided(executor=None, seed=5):
    rounds = 2 * BLOCK_ROUNDS + 999
    return simulate("casino", rounds, bankroll=900, trip=300, seed=seed, executor=executor, **RAMP)


@slow
def test_a_seed_gives_the_same_result_however_the_work_is_divided():
    run = divided()
    assert run.rounds == 2 * BLOCK_ROUNDS + 999
    for executor in (ThreadPoolExecutor(1), ProcessPoolExecutor(2, get_context("spawn"))):
        with executor:
            assert divided(executor) == run
    assert divided(seed=6).mean != run.mean


@slow
def test_without_a_seed_it_picks_one_and_says_which():
    first, second = (simulate("casino", 1000, bet=10) for _ in range(2))
    assert first.seed != second.seed
    assert simulate("casino", 1000, bet=10, seed=first.seed) == first


@slow
def test_a_dask_cluster_gives_the_same_result(tmp_path):
    from distributed import Client, LocalCluster

    loopback = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_port": 0}
    loopback["scheduler_kwargs"] = {"dashboard_address": "127.0.0.1:0"}
    workers = {"n_workers": 2, "threads_per_worker": 1, "local_directory": str(tmp_path)}
    with LocalCluster(**loopback, **workers) as cluster, Client(cluster) as client:
        assert divided(client.get_executor()) == divided()


@slow
def test_ctrl_c_returns_the_result_so_far():
    def press(share):
        if share * 10**12 > 1.5 * BLOCK_ROUNDS:
            raise KeyboardInterrupt

    run = run_study(CACHE, Study(CASINO, counting_plan(CASINO, 10), 10**12, 1), progress=press)
    whole = simulate("casino", 2 * BLOCK_ROUNDS, bet=10, seed=1)
    assert vars(run) == vars(whole) | {"stopped": True}


@slow
def test_few_tasks_wait_however_many_rounds_are_asked_for_and_an_error_cancels_them():
    class Broken(ThreadPoolExecutor):
        def submit(self, *_):
            tasks.append(Future())
            if len(tasks) == 1:
                tasks[0].set_exception(MemoryError())
            return tasks[-1]

    tasks = []
    with pytest.raises(MemoryError):
        simulate("casino", 10**12, bet=10, executor=Broken(usable_cores()))
    assert len(tasks) == 256
    assert all(task.cancelled() for task in tasks[1:])


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"rounds": 0}, "rounds must be a number above 0"),
        ({"rounds": 10.5}, "rounds must be a whole number"),
        ({"rounds": 10**14}, "rounds must be at most 10,000,000,000,000"),
        ({"seed": -1}, "seed must be a whole number"),
        ({"seed": "1"}, "seed must be a whole number"),
        ({"bankroll": 100}, "bankroll needs a trip"),
        ({"trip": 100}, "trip needs a bankroll"),
        ({"bankroll": 5, "trip": 100}, "bet of 10 is more than the bankroll"),
        ({"bankroll": 100, "trip": 0}, "trip must be a number above 0"),
        ({"bankroll": 100, "trip": 100, "rounds": 99}, "trip must be at most the 99 rounds"),
        ({"side_bets": {"21+3": 20}}, "side_bets may not be over the bet"),
        ({"side_bets": ["21+3"]}, "side_bets must map"),
        ({"ramp": {2: 20}, "rules": "macau"}, "ramp needs a shoe that lasts"),
        ({"executor": 2}, "executor must be a concurrent.futures.Executor, not int"),
    ],
)
def test_bad_input_is_named(given, message):
    with pytest.raises(ValueError, match=message):
        simulate("casino", bet=10, **given)


@slow
def test_without_numba_it_names_the_extra_and_the_rest_works():
    def command(*arguments):
        # With -S, Python finds only its standard library.
        line = [sys.executable, "-S", "-m", "soft17", *arguments]
        return subprocess.run(line, cwd=ROOT / "py", capture_output=True, text=True)

    assert "stand" in command("odds", "--hand", "10,9", "--up", "6").stdout
    refused = command("simulate", "--bet", "10")
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    assert "soft17[simulate]" in refused.stderr
