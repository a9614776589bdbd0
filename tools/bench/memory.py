"""Whether the page leaks memory in long play. Run as a module, it takes a number of rounds."""

import json
import sys
from collections import Counter
from typing import NamedTuple

from playwright.sync_api import CDPSession

from soft17.engine import TABLES
from soft17.tournament.rules import ROUNDS as TOURNAMENT_ROUNDS
from tools import long_life
from tools.bench import Targets, served_site
from tools.browser import chromium
from tools.player import LIVE, Player

ROUNDS = 5_000
TURN = 25
"""The rounds played in one place before going on to the next."""
LIMITS = {
    "nodes": ("DOM nodes", 0.02),
    "listeners": ("listeners", 0.05),
    "proxies": ("live proxies", 0.05),
    "heap": ("JS heap, bytes", 0.25),
    "memory": ("with WebAssembly's", 0.1),
}
"""Each reading's label, and the share by which it may grow."""

# Counts live proxies. Pyodide puts each lasting proxy of a Python object in a FinalizationRegistry,
# and removes it when the proxy is destroyed or collected.
WATCH = """{
  window.proxies = 0;
  window.FinalizationRegistry = class extends FinalizationRegistry {
    constructor(clean) { super((held) => { proxies--; clean(held); }); }
    register(...details) { proxies++; super.register(...details); }
    unregister(token) { const found = super.unregister(token); proxies -= found; return found; }
  };
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...details) => {
    const instance = await instantiate(...details);
    window.wasmMemory ??= instance.exports?.memory;
    return instance;
  };
}"""

# Plays in turns at a tournament, Hall, a full Casino table and Classic, where it ends. It mostly
# stands, and else makes any legal move. One turn in 21 is animated: all would take half an hour.
# It counts the rounds of each place, and as "full" those saved with side bets on three boxes.
PLAY = """async ([turns, rounds, live]) => {
  const find = (selector) => document.querySelector(selector);
  const on = (selector) => find(`${selector}[aria-disabled=false]`);
  const until = (selector) => new Promise((done, fail) => {
    const check = () => {
      if (find("[data-failed]")) fail(new Error(find("#failed-crash").textContent));
      if (!find(selector)) return;
      watch.disconnect();
      done(find(selector));
    };
    const watch = new MutationObserver(check);
    watch.observe(document, { subtree: true, childList: true, attributes: true });
    setTimeout(check);
  });
  const press = (button, next = live) => (button.click(), until(next));
  const choose = (selector) => {
    const moves = document.querySelectorAll(`${selector}[aria-disabled=false]`);
    const stand = on(`${selector}:is([data-value=stand], [data-value=decline])`);
    return (Math.random() < 0.6 && stand) || moves[Math.floor(Math.random() * moves.length)];
  };

  const played = { classic: 0, casino: 0, hall: 0, tournament: 0, full: 0 };

  async function atTable(table) {
    await press(await until(`#sheet [data-action=enter][data-value^=${table}]`));
    for (let round = 0; round < rounds; round++) {
      if (!on("#deal")) await press(find("[data-action=bet-tool][data-value=minimum]"));
      await press(on("#deal"));
      for (let move; (move = choose("#moves button")); ) await press(move);
      const { boxes = [] } = JSON.parse(localStorage["soft17:save"]).tables[table].round;
      played.full += boxes.filter((box) => Object.keys(box).length > 1).length === 3;
      played[table]++;
    }
  }

  async function inTournaments() {
    const actions = ["bet", "move", "next", "again", "start"]
      .map((name) => `[data-action=arena-${name}]`);
    const any = `#sheet :is(${actions}):not([aria-disabled=true])`;
    let button = await press(await until("#sheet [data-action=tournament]"), any);
    for (let bets = 0; (bets += button.dataset.action === "arena-bet") <= rounds; ) {
      button = await press(choose("[data-action=arena-move]") ?? button, any);
    }
    await press(find("[data-action=close-sheet]"));
    played.tournament += rounds;
  }

  for (let left = turns - 1; left >= 0; left--) {
    await press(find("#menu"), "#places");
    await press(find("#places [data-action=settings]"), "[name=set-speed]");
    find(`[name=set-speed][value=${left % 21 === 2 ? "fast" : "instant"}]`).click();
    find("#table-switch").click();
    const table = ["classic", "casino", "hall"][left % 4];
    await (table ? atTable(table) : inTournaments());
  }
  return played;
}"""
GRADED = """rounds => JSON.parse(localStorage["soft17:ledger"] ?? "{}").through === rounds"""


class Reading(NamedTuple):
    nodes: int
    listeners: int
    proxies: int
    heap: int
    wasm: int

    @property
    def memory(self) -> int:
        return self.heap + self.wasm


def measure(player: Player, tools: CDPSession, played: Counter[str]) -> Reading:
    """Take a reading at Classic with an empty felt, because each card adds DOM nodes."""
    page = player.page
    graded = sum(played[table] for table in TABLES)
    page.wait_for_function(GRADED, arg=graded, polling=100, timeout=600_000)
    player.screen("saves")
    player.press("ask-start-over", "classic").press("start-over").wait()
    for _ in range(3):
        tools.send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(300)
    counters = tools.send("Memory.getDOMCounters")
    heap = tools.send("Runtime.getHeapUsage")["usedSize"]
    proxies, wasm = page.evaluate("[proxies, window.wasmMemory?.buffer.byteLength]")
    if not (proxies and wasm):
        sys.exit("Pyodide has changed: its proxies or its memory can no longer be watched.")
    return Reading(counters["nodes"], counters["jsEventListeners"], proxies, heap, wasm)


def run(rounds: int = ROUNDS) -> None:
    turns = max(8, rounds // TURN)
    first_turns = max(4, turns // 10)  # Every place has been visited before the first reading.
    first, rounds = first_turns * TURN, turns * TURN
    seated = {"soft17:save": long_life.crowded_table()["soft17:save"]}
    with served_site() as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 390, "height": 844}, locale="en-US")
        page.add_init_script(WATCH)
        page.add_init_script(f"Object.assign(localStorage, {json.dumps(seated)})")
        player = Player(page, coach="always").open(server.url)
        tools = page.context.new_cdp_session(page)
        played = Counter[str](page.evaluate(PLAY, [first_turns, TURN, LIVE]))
        early = measure(player, tools, played)
        played.update(page.evaluate(PLAY, [turns - first_turns, TURN, LIVE]))
        late = measure(player, tools, played)
        finished = sum(map(sum, player.stored("tournament")["places"].values()))
    with Targets() as targets:
        targets.check(
            played["full"] == played["casino"] > 0,
            f"{played['full']:,} of Casino's {played['casino']:,} rounds had side bets on 3 boxes",
        )
        targets.check(
            finished >= played["tournament"] // TOURNAMENT_ROUNDS - 1 > 0,
            f"{finished:,} tournaments were finished in {played['tournament']:,} rounds",
        )
        print(f"{'after round':<22}{first:>12,}{rounds:>12,}{'change':>9}{'limit':>7}")
        for name, (label, limit) in LIMITS.items():
            before, after = getattr(early, name), getattr(late, name)
            change = after / before - 1
            figures = f"{before:>12,}{after:>12,}{change:>+9.1%}{limit:>+7.0%}"
            targets.check(change <= limit, f"{label:<22}{figures}")


if __name__ == "__main__":
    run(*map(int, sys.argv[1:]))
