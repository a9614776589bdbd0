"""Whether the page leaks memory in long play. Run as a module, it takes a number of rounds."""

import sys
from typing import NamedTuple

from playwright.sync_api import CDPSession

from tools.bench import served_site
from tools.browser import chromium
from tools.player import LIVE, Player

ROUNDS = 5_000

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

# Goes round the tables, ending at Classic. It mostly stands, and else makes any legal move.
# One round in twenty is animated: all of them would take half an hour.
PLAY = """async ([rounds, live]) => {
  const find = (selector) => document.querySelector(selector);
  const on = (selector) => find(`${selector}[aria-disabled=false]`);
  const press = async (button) => {
    button.click();
    do await new Promise((go) => setTimeout(go));
    while (!find(live) && !find("[data-failed]"));
    if (find("[data-failed]")) throw new Error(find("#failed-crash").textContent);
  };
  for (let round = 0; round < rounds; round++) {
    if (round % 25 === 0) {
      const table = ["hall", "casino", "classic"][(Math.ceil((rounds - round) / 25) + 1) % 3];
      find("#menu").click();
      find("#places [data-action=settings]").click();
      find(`[name=set-speed][value=${round % 500 ? "instant" : "fast"}]`).click();
      find("#table-switch").click();
      await press(find(`#sheet [data-action=enter][data-value^=${table}]`));
    }
    if (!on("#deal")) await press(find("[data-action=bet-tool][data-value=minimum]"));
    await press(on("#deal"));
    for (let moves; (moves = document.querySelectorAll("#moves [aria-disabled=false]")).length;) {
      const any = moves[Math.floor(Math.random() * moves.length)];
      await press((Math.random() < 0.6 && on("#moves [data-value=stand]")) || any);
    }
  }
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


def measure(player: Player, tools: CDPSession, rounds: int) -> Reading:
    """Take a reading at Classic with an empty felt, because each card adds DOM nodes."""
    page = player.page
    page.wait_for_function(GRADED, arg=rounds, polling=100, timeout=600_000)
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
    first = rounds // 10
    with served_site() as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 390, "height": 844}, locale="en-US")
        page.add_init_script(WATCH)
        player = Player(page, coach="always").open(server.url)
        tools = page.context.new_cdp_session(page)
        page.evaluate(PLAY, [first, LIVE])
        early = measure(player, tools, first)
        page.evaluate(PLAY, [rounds - first, LIVE])
        late = measure(player, tools, rounds)
    print(f"{'after round':<22}{first:>12,}{rounds:>12,}{'change':>9}")
    for label, name in (
        ("DOM nodes", "nodes"),
        ("listeners", "listeners"),
        ("live proxies", "proxies"),
        ("JS heap, bytes", "heap"),
        ("WebAssembly, bytes", "wasm"),
        ("memory, bytes", "memory"),
    ):
        before, after = getattr(early, name), getattr(late, name)
        print(f"{label:<22}{before:>12,}{after:>12,}{after / before - 1:>+9.1%}")


if __name__ == "__main__":
    run(*map(int, sys.argv[1:]))
