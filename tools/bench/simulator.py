"""The simulator's speed beside an npm package's, its use of two cores, its memory, and its results
beside the reference simulations. It fails if one misses its target."""

import json
import resource
import shutil
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from math import hypot
from multiprocessing import get_context
from statistics import median
from typing import Any

from soft17 import simulate
from tools.bench import Targets
from tools.project import ROOT

PEER = "@blackjacktrainer/blackjack-simulator"
PEER_FOLDER = ROOT / "build" / "peer"
PEER_HANDS = 2_000_000
ROUNDS = 20_000_000
REFERENCE_ROUNDS = 100_000_000
RUNS = 3
PAIRS = 21

# Both play six decks, with a Hi-Lo ramp and 22 index plays.
PLAN: dict[str, Any] = {
    "rules": "6D H17 DAS LS 75%",
    "bet": 10,
    "ramp": {2: 20, 3: 40, 4: 80},
    "indexes": 22,
}
PEER_SCRIPT = f"""
globalThis.self = globalThis; // Its bundle expects a browser.
const {{ Simulator }} = require("{PEER}");
const play = (hands) => new Simulator({{
  hands, deckCount: 6, hitSoft17: true, allowDoubleAfterSplit: true, allowLateSurrender: true,
  penetration: 0.75, playerBetSpread: [1000, 1000, 2000, 4000, 8000],
}}).run();
play(200000);
const {{ handsPlayed, timeElapsed }} = play({PEER_HANDS});
console.log(1000 * handsPlayed / timeElapsed);
"""


def install_peer() -> None:
    """It has pins of its own, so that only this benchmark waits for it."""
    shutil.copytree(ROOT / "requirements" / "peer", PEER_FOLDER, dirs_exist_ok=True)
    npm = [shutil.which("npm") or "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
    subprocess.run(npm, cwd=PEER_FOLDER, check=True, stdout=subprocess.DEVNULL)


def peer_speed() -> float:
    """It counts each hand of a split as a round, which is in its favour."""
    return float(subprocess.check_output(["node", "-e", PEER_SCRIPT], cwd=PEER_FOLDER))


def speed(cores: int, plan: dict[str, Any]) -> float:
    with ThreadPoolExecutor(cores) as threads:
        started = time.perf_counter()
        run = simulate("casino", rounds=cores * ROUNDS, seed=1, executor=threads, **plan)
        return run.rounds / (time.perf_counter() - started)


def peak_megabytes() -> list[float]:
    """Return a new process's peak after a short run, and after one twenty times as long."""
    peaks = []
    for rounds in (10**7, 2 * 10**8):
        simulate("casino", rounds=rounds, bankroll=2000, trip=1000, **PLAN)
        unit = 2**20 if sys.platform == "darwin" else 2**10
        peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit)
    return peaks


def check_speed(targets: Targets) -> None:
    install_peer()
    simulate("casino", rounds=1, **PLAN)  # This compiles the loop, and derives the plays.
    flat = {"rules": PLAN["rules"], "bet": 10}
    runs = [(peer_speed(), speed(1, PLAN), speed(1, flat)) for _ in range(RUNS)]
    peer, one, plain = (max(speeds) / 1e6 for speeds in zip(*runs, strict=True))
    print(f"Millions of rounds a second, the best of {RUNS}:\n{PEER}, one core: {peer:.2f}")
    targets.check(one >= 10 * peer, f"one core: {one:.1f}, {one / peer:.1f} times the peer")
    # A shared machine's speed drifts, so each run on two cores is set beside its neighbour on one.
    gain = median(speed(2, PLAN) / speed(1, PLAN) for _ in range(PAIRS))
    targets.check(gain >= 1.8, f"two cores, the median of {PAIRS} pairs: {gain:.2f} times one")
    print(f"one core, a flat bet by the chart: {plain:.1f}")


def check_memory(targets: Targets) -> None:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        short, long = process.submit(peak_megabytes).result()
    peaks = f"{short:.0f} MB after 10 million rounds, {long:.0f} MB after 200 million more"
    targets.check(long - short < 5, f"peak memory: {peaks}")


def check_references(targets: Targets) -> None:
    print(f"The mean of {REFERENCE_ROUNDS:,} rounds, beside tests/reference/as-dealt.json:")
    for case in json.loads((ROOT / "tests/reference/as-dealt.json").read_bytes())["simulated"]:
        plan = {name: case[name] for name in ("rules", "bet", "boxes", "system") if name in case}
        ramp = {int(count): bet for count, bet in case.get("ramp", {}).items()}
        run = simulate("casino", rounds=REFERENCE_ROUNDS, seed=17, ramp=ramp, **plan)
        apart = abs(run.mean - case["mean"]) / hypot(run.error, case["error"])
        means = f"{run.mean:+.4f} against {case['mean']:+.4f}, {apart:.1f} standard errors apart"
        targets.check(apart <= 4, f"{case['rules']}, {'a ramp' if ramp else 'flat'}: {means}")


def run() -> None:
    with Targets() as targets:
        check_speed(targets)
        check_memory(targets)
        check_references(targets)
