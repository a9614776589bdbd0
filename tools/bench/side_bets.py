"""How soon a side bet's edge is on screen after a change, in Chromium."""

from soft17.engine.wagers.paytable_bets import PAYTABLE_BETS
from tools.bench import served_site
from tools.bench.advice import spread
from tools.browser import chromium
from tools.player import Player

TARGET = 100
RULES = ("double_deck", "eight_decks", "hits_soft_17", "1D H17", "4D S17")
"""Each has decks or a soft 17 rule that the page has not met, and the last two are no preset."""

# The time runs to the end of the first frame that is drawn after the change.
CHANGE = """async ([action, value]) => {
  const field = document.querySelector(`[data-change="${action}"]`);
  if (field.options && ![...field.options].some((option) => option.value === value)) {
    field.add(new Option(value, value));
  }
  const read = () => document.querySelector("#side-paytable").textContent;
  const before = read();
  await new Promise((done) => setTimeout(done, 150));
  const started = performance.now();
  field.value = value;
  field.dispatchEvent(new Event("change", { bubbles: true }));
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  for (let frames = 0; frames < 600; frames++) {
    await frame();
    if (read() !== before) return performance.now() - started;
  }
  throw new Error(`${action} = ${value} changed nothing`);
}"""


def run() -> None:
    names = list(PAYTABLE_BETS)
    changes = {
        "another side bet": [("side-side", name) for name in [*names[1:], "buster"]],
        "one of Buster's pays": [("side-pay-5", str(pay)) for pay in range(3, 13)],
        "other rules, on Buster": [("side-rules", rules) for rules in RULES],
    }
    print(f"In ms from the change: median / 95th percentile / worst. The target is {TARGET}.")
    with served_site() as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 390, "height": 844})
        Player(page, hurry=False).open(f"{server.url}?screen=side-bets")
        page.wait_for_selector("html[data-odds][data-offline]", state="attached")
        for label, steps in changes.items():
            print(f"  {label:<26} {spread([page.evaluate(CHANGE, step) for step in steps])}")
