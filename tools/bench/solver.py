"""How long the solver takes with nothing known in advance, and the rules screen with it."""

import os
import subprocess
import sys
from collections.abc import Sequence

from tools.bench import Targets
from tools.browser import chromium
from tools.player import Player
from tools.project import ROOT
from tools.serve import Server
from tools.versions import Version

RUNS = int(os.environ.get("SOFT17_RUNS", 3))
EIGHT_DECKS = "dict(decks=8, hits_soft_17=True, resplit_aces=True)"
# Each call gives one number, by which the versions' answers are compared.
STANDARD = "edge, standard rules"
CALLS = {
    STANDARD: "house_edge('casino')",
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
from soft17.engine.reading.rules import read_rules
from soft17.odds import as_dealt, cache, search
"""
SCREENS_SEARCH = "search.finish(as_dealt.dealt_edge(cache.OddsCache(), read_rules('casino', {!r})))"
USUAL_GAME = "8D,H17,DAS,LS,RSA"
OTHER_GAME = f"{USUAL_GAME},7CC"
"""It has no outline, so the page runs the very search that it is compared with."""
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
  if (!oldest) return [edge];
  for (const fold of ["cards", "dealer", "moves"])
    document.querySelector(`#fold-${fold} summary`)?.click();
  return [edge, await until(priced(oldest))];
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


def timed_row(name: str, versions: list[Version], pyodide: bool = False) -> tuple[str, float]:
    """Return a row of the table, and the first version's time over the last's."""
    tries = range(3 * RUNS if name == STANDARD and not pyodide else RUNS)
    runs = [[measure(version, CALLS[name], pyodide) for version in versions] for _ in tries]
    fastest = [min(seconds for _, seconds in each) for each in zip(*runs, strict=True)]
    row = in_columns(name, fastest)
    if len(versions) > 1:
        (ours, _), (theirs, _) = runs[0]
        row += f"   answers {abs(ours - theirs):.0e} apart"
    return row, fastest[0] / fastest[-1]


def in_columns(name: str, seconds: Sequence[float]) -> str:
    ratio = f"   ratio {seconds[0] / seconds[1]:.2f}" if len(seconds) > 1 else ""
    return f"  {name:26}" + "".join(f"{each:8.3f} s" for each in seconds) + ratio


def print_mixes(version: Version) -> None:
    """Time the other games' edges, each next to the standard game's in the same run."""
    calls = [CALLS[STANDARD], *(f"house_edge('casino', {mix!r})" for mix in MIXES)]
    runs = [[measure(version, call, pyodide=False)[1] for call in calls] for _ in range(RUNS)]
    standard, *others = map(min, zip(*runs, strict=True))
    print("Other games in CPython, and their time over a standard game's (the target is 4)")
    for mix, seconds in zip(MIXES, others, strict=True):
        print(f"  {mix:62}{seconds:8.3f} s   ratio {seconds / standard:.2f}", flush=True)


def time_rules_screen(version: Version, rules: str, choices: str = "") -> list[float]:
    """Return the seconds from opening the screen to its edge, and to the cost of these choices."""
    with Server(version.site) as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 390, "height": 844})
        Player(page, hurry=False).open(f"{server.url}?table=casino&cards=2S&rules={rules}")
        # Storing the site for offline play would compete with the search, on this one visit.
        page.wait_for_selector("[data-odds][data-offline]", state="attached")
        return list(page.evaluate(RULES_SCREEN, choices))


def check_rules_screen(versions: list[Version], targets: Targets) -> None:
    print(f"The rules screen in Chromium, at {USUAL_GAME}, with its usual folds open")
    runs = [
        [time_rules_screen(version, USUAL_GAME, OLDEST_CHOICES) for version in versions]
        for _ in range(RUNS)
    ]
    by_version = [[*map(min, zip(*each, strict=True))] for each in zip(*runs, strict=True)]
    edges, costs = zip(*by_version, strict=True)
    print(in_columns("the edge", edges))
    met = len(costs) == 1 or costs[0] <= costs[1] / 3
    targets.check(met, in_columns("the cost of every choice", costs) + "   (0.33 at most)")
    print("The edge on that screen, and its bare search in Pyodide (1.3 at most)")
    for rules in (USUAL_GAME, OTHER_GAME):
        search, pairs = SCREENS_SEARCH.format(rules), []
        for _ in range(RUNS):
            bare = measure(versions[0], search, pyodide=True, imports=AS_DEALT)[1]
            pairs.append((time_rules_screen(versions[0], rules)[0], bare))
        shown, bare = map(min, zip(*pairs, strict=True))
        targets.check(shown <= 1.3 * bare, in_columns(rules, (shown, bare)))


def run(versions: list[Version]) -> None:
    print(f"{f'The least of {RUNS} runs':28}" + "".join(f"{each.name:>10}" for each in versions))
    with Targets() as targets:
        print("CPython")
        for name in CALLS:
            row, ratio = timed_row(name, versions)
            compared = name == STANDARD and len(versions) > 1
            targets.check(not compared or ratio <= 0.7, row + "   (0.7 at most)" * compared)
        print_mixes(versions[0])
        print("Pyodide, under Node")
        print(timed_row(STANDARD, versions, pyodide=True)[0])
        check_rules_screen(versions, targets)
