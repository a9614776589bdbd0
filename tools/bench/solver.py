"""How long the solver takes on rules that are no preset, so that nothing is known in advance."""

import os
import subprocess
import sys

from tools.browser import chromium
from tools.player import Player
from tools.project import ROOT
from tools.serve import Server
from tools.versions import Version

RUNS = int(os.environ.get("SOFT17_RUNS", 3))
EIGHT_DECKS = "dict(decks=8, hits_soft_17=True, resplit_aces=True)"
# Each call gives one number, by which the versions' answers are compared.
CALLS = {
    "edge, 8D H17 DAS LS RSA": f"house_edge('casino', rules={EIGHT_DECKS})",
    "edge, 4D S17 NDAS": (
        "house_edge('casino', rules=dict(decks=4, double_after_split=False, surrender=False))"
    ),
    "edge, 2D S17 DAS LS SP2": "house_edge('casino', rules=dict(decks=2, max_hands=2))",
    "edge, 1D H17 DAS LS D10": (
        "house_edge('casino', rules=dict(decks=1, hits_soft_17=True, double_on='10-11'))"
    ),
    "moves, 2 2 against 3, 8D": (
        f"sum(move_values('casino', hand='2 2', up='3', rules={EIGHT_DECKS}).values())"
    ),
}

MIXES = (
    "8D H17 DAS LS RSA 7CC",
    "spanish 8D H17",
    "pontoon SP4",
    "free bet 8D",
    "pontoon SP4 HSA P22 free_bets=true",
    "spanish 8D H17 ES P22 7CC free_bets=true double_aces_low=true",
)
"""The last two are the slowest kind: several stakes, each of which plays in its own way."""

TIMED = """
import sys, time
sys.dont_write_bytecode = True
sys.path.insert(0, {folder!r})
{imports}
start = {clock}()
print({call}, {clock}() - start)
"""
PUBLIC = "from soft17 import house_edge, move_values"
AS_DEALT = """
from soft17.engine.tables import table_rules
from soft17.odds import as_dealt, cache, search
"""
SCREENS_SEARCH = (
    f"search.finish(as_dealt.dealt_edge(cache.OddsCache(), table_rules('casino', {EIGHT_DECKS})))"
)
IN_PYODIDE = """
import { loadPyodide } from "pyodide";
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/game", process.argv[1]);
pyodide.runPython(process.argv[2]);
"""
# The choices that every version has: all but the rarer decks and payouts, and the other games.
OLDEST_CHOICES = (
    r"^rule-(decks-[12468]|blackjack_pays-(3:2|6:5|1:1)|hits_soft_17|hole_card|peek|insurance"
    r"|surrender.*|double_on.*|max_hands.*|double_after_split|(re|hit_)split_aces)-note$"
)
RULES_SCREEN = """async (oldest) => {
  const opener = document.querySelector("#game").appendChild(document.createElement("button"));
  opener.dataset.action = "rules";
  const began = performance.now();
  const until = async (done) => {
    while (!done()) await new Promise((resolve) => setTimeout(resolve, 20));
    return (performance.now() - began) / 1000;
  };
  const priced = (wanted) => () => [...document.querySelectorAll("#sheet .note")]
    .every((note) => !new RegExp(wanted).test(note.id) || !note.textContent.includes("…"));
  opener.click();
  const edge = await until(() => document.querySelector("[data-testid=house-edge]"));
  for (const fold of ["cards", "dealer", "moves"])
    document.querySelector(`#fold-${fold} summary`)?.click();
  return [edge, await until(priced("^rule-(surrender|double|max|(re|hit_)split)")),
    await until(priced(oldest))];
}"""


def measure(
    version: Version, call: str, pyodide: bool, imports: str = PUBLIC
) -> tuple[float, float]:
    """Return the call's answer and its seconds, from a new process."""
    folder = str(version.source / "py")
    if pyodide:  # It cannot read processor time, so it uses the clock.
        code = TIMED.format(folder="/game", imports=imports, call=call, clock="time.perf_counter")
        command = ["node", "--input-type=module", "-e", IN_PYODIDE, folder, code]
    else:
        code = TIMED.format(folder=folder, imports=imports, call=call, clock="time.process_time")
        command = [sys.executable, "-I", "-c", code]
    answer, seconds = subprocess.check_output(command, cwd=ROOT, text=True).split()
    return float(answer), float(seconds)


def print_row(name: str, versions: list[Version], pyodide: bool) -> None:
    runs = [[measure(version, CALLS[name], pyodide) for version in versions] for _ in range(RUNS)]
    fastest = [min(seconds for _, seconds in each) for each in zip(*runs, strict=True)]
    row = f"  {name:26}" + "".join(f"{seconds:8.3f} s" for seconds in fastest)
    if len(versions) > 1:
        (ours, _), (theirs, _) = runs[0]
        row += f"   ratio {fastest[0] / fastest[1]:.2f}   answers {abs(ours - theirs):.0e} apart"
    print(row, flush=True)


def print_mixes(version: Version) -> None:
    """Time the other games' edges, each next to the first of `CALLS` in the same run."""
    calls = [next(iter(CALLS.values())), *(f"house_edge('casino', {mix!r})" for mix in MIXES)]
    runs = [[measure(version, call, pyodide=False)[1] for call in calls] for _ in range(RUNS)]
    standard, *others = map(min, zip(*runs, strict=True))
    print("Other games in CPython, and their time over a standard game's (the target is 4)")
    for mix, seconds in zip(MIXES, others, strict=True):
        print(f"  {mix:62}{seconds:8.3f} s   ratio {seconds / standard:.2f}", flush=True)


def time_rules_screen(version: Version) -> list[float]:
    """Return the seconds from opening the screen to its edge, the moves' costs, and every cost."""
    with Server(version.site) as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 390, "height": 844})
        query = "?table=casino&cards=2S&rules=8D,H17,DAS,LS,RSA"
        Player(page, hurry=False).open(server.url + query)
        page.wait_for_selector("html[data-odds]", state="attached")
        return list(page.evaluate(RULES_SCREEN, OLDEST_CHOICES))


def print_rules_screen(versions: list[Version]) -> None:
    print("The rules screen in Chromium, at the same rules, with its usual folds open (one run)")
    edges, *costs = zip(*map(time_rules_screen, versions), strict=True)
    names = ("the edge", "the costs of the moves", "the cost of every choice")
    for name, times in zip(names, (edges, *costs), strict=True):
        ratio = f"   ratio {times[0] / times[1]:.2f}" if len(versions) > 1 else ""
        print(f"  {name:26}" + "".join(f"{seconds:8.3f} s" for seconds in times) + ratio)
    _, search = measure(versions[0], SCREENS_SEARCH, pyodide=True, imports=AS_DEALT)
    print(f"  The edge takes {edges[0] / search:.2f} times its bare search (the target is 1.3)")


def run(versions: list[Version]) -> None:
    print(f"{f'The least of {RUNS} runs':28}" + "".join(f"{each.name:>10}" for each in versions))
    print("CPython")
    for name in CALLS:
        print_row(name, versions, pyodide=False)
    print_mixes(versions[0])
    print("Pyodide, under Node")
    print_row(next(iter(CALLS)), versions, pyodide=True)
    print_rules_screen(versions)
