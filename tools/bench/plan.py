"""How soon the planner answers a change in Chromium, and what a forecast holds in memory."""

import os
import tracemalloc
from statistics import median

from playwright.sync_api import Browser

from soft17 import forecast
from tools.bench import Targets, served_site
from tools.bench.memory import WATCH
from tools.browser import chromium
from tools.player import Player
from tools.trace import longest_task

# In order, on one page. Each names a control and its new value.
CHANGES = {
    "flat bet, 1,000 rounds": ("bet", "20"),
    "  ten times the rounds": ("hours", "100"),
    "  and ten times the bankroll": ("bankroll", "10000"),
    "  1,000,000 rounds": ("hours", "10000"),
    "flat bet, 1,000 rounds again": ("hours", "10"),
    "  at 6:5": ("pick-rules", "six_to_five"),
    "  with two decks": ("pick-rules", "double_deck"),
    "first ramp": ("play", "ramp"),
    "  with index plays": ("play", "indexes"),
    "  on another preset": ("pick-rules", "standard"),
    "  with a step changed": ("ramp-bet-4", "330"),
    "  in another system": ("pick-system", "zen"),
    "flat bet again": ("play", "flat"),
    "  with the rules spelled out": ("pick-rules", "other"),
    "other rules, behind the bar": ("rules", "4D H17 DAS RSA"),
}
FIRST_RAMPS = ("first ramp", "  with index plays", "  on another preset")
TARGET = 300
"""Milliseconds to the sentence and the chart, for `FIRST_RAMPS`."""
RUNS = int(os.environ.get("SOFT17_RUNS", 3))
TIME = """async ([name, value]) => {
  const find = (selector) => document.querySelector(selector);
  const control = `:is([data-change=plan-${name}], [data-change=${name}])`;
  const field = find(`${control}:not([type=radio]), ${control}[value="${value}"]`);
  const began = performance.now();
  let answered = 0;
  field.value = value;
  field.dispatchEvent(new Event("change", { bubbles: true }));
  const { port1, port2 } = new MessageChannel();
  do {
    await new Promise((go) => { port1.onmessage = go; port2.postMessage(0); });
    if (!answered && !find("#plan-lead[aria-busy=true]")) answered = performance.now() - began;
  } while (find("#plan-more[aria-busy=true]"));
  return [answered, performance.now() - began];
}"""


def visit(browser: Browser, url: str) -> list[list[float]]:
    """Return each change's milliseconds to the sentence, and to every figure."""
    with browser.new_page(viewport={"width": 390, "height": 844}, service_workers="block") as page:
        page.add_init_script(WATCH)
        Player(page, hurry=False).open(f"{url}?screen=plan&bankroll=1000&pace=100")
        page.wait_for_selector("#plan-more[aria-busy=false]")
        before = page.evaluate("wasmMemory.buffer.byteLength")
        with longest_task(browser, page) as longest:
            times = [page.evaluate(TIME, list(change)) for change in CHANGES.values()]
        grown = page.evaluate("wasmMemory.buffer.byteLength") - before
    print(f"{longest}. Python's memory grew by {grown / 1e6:.1f} MB", flush=True)
    return times


def run() -> None:
    with served_site() as server, chromium() as browser:
        visits = [visit(browser, server.url) for _ in range(RUNS)]
    tracemalloc.start()
    forecast("classic", bankroll=1_000_000, bet=1, rounds=1_000_000)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print(f"The largest flat forecast on CPython peaks at {peak / 1e6:.1f} MB")
    print(f"{f'In ms, the median of {RUNS}':32}{'sentence':>10}{'all':>8}")
    with Targets() as targets:
        for name, times in zip(CHANGES, zip(*visits, strict=True), strict=True):
            answered, whole = map(median, zip(*times, strict=True))
            row, limited = f"{name:32}{answered:10.0f}{whole:8.0f}", name in FIRST_RAMPS
            targets.check(
                not limited or answered <= TARGET, row + f"   ({TARGET} at most)" * limited
            )
