"""How soon index plays for new rules are ready in Chromium, with play going on."""

from time import process_time

from playwright.sync_api import Browser

from soft17.api import CACHE
from soft17.counting.indexes import index_plays
from soft17.engine.reading.rules import read_rules
from soft17.engine.tables import format_options
from soft17.odds.fresh import table_odds
from soft17.odds.search import finish
from tools.bench import served_site
from tools.browser import chromium
from tools.player import Player
from tools.trace import longest_task

GAMES = ("8D H17 DAS LS RSA", "4D S17 NDAS", "1D H17 D10")
"""None of these is a preset, so the page has to work out each one."""

# Plays a move every 300 ms beside the open list, and watches the list grow.
DRIVER = """async () => {
  const began = performance.now();
  const until = async (selector) => {
    while (!document.querySelector(selector)) {
      if (performance.now() - began > 90_000) throw new Error(`The page has no ${selector}.`);
      await new Promise((done) => setTimeout(done, 20));
    }
    return performance.now() - began;
  };
  // The screen is opened directly, because the Counting screen would start the search early.
  const opener = document.querySelector("#game").appendChild(document.createElement("button"));
  opener.dataset.action = "indexes";
  opener.click();
  // A deal would cancel a screen that is still loading.
  await until("#sheet[data-screen=indexes]");
  const live = ":is(#deal, #moves [data-value=stand], #moves [data-value=decline])";
  let presses = 0;
  const player = setInterval(() => {
    const button = document.querySelector(`${live}[aria-disabled=false]`);
    button?.click();
    presses += Boolean(button);
  }, 300);
  const five = await until(".plays tbody tr:nth-child(5)");
  const all = await until("[data-change=set-plays]");
  clearInterval(player);
  return { five, all, presses };
}"""


def measure(browser: Browser, address: str) -> str:
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        page = context.new_page()
        Player(page, hurry=False).open(address)
        page.wait_for_selector("html[data-odds]", state="attached")
        with longest_task(browser, page) as longest:
            times = page.evaluate(DRIVER)
    return (
        f"first five {times['five'] / 1000:.1f} s, all {times['all'] / 1000:.1f} s,"
        f" over {times['presses']} presses\n  {longest}"
    )


def run() -> None:
    with served_site() as server, chromium() as browser:
        for game in GAMES:
            rules = read_rules("casino", game)
            CACHE.clear()
            began = process_time()
            finish(table_odds(CACHE, rules))
            charted = process_time()
            finish(index_plays(CACHE, rules))
            chart, plays = charted - began, process_time() - charted
            link = f"?table=casino&cards=10S,9H,7D,8C&rules={format_options(rules)}"
            page = measure(browser, server.url + link)
            print(f"{game}\n  CPython: chart {chart:.1f} s, then index plays {plays:.1f} s")
            print(f"  Pyodide, chart included: {page}", flush=True)
