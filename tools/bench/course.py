"""How soon a preset's course, chart and card show in Chromium, each on its first opening."""

from tools.bench import Targets, served_site
from tools.browser import chromium
from tools.player import Player

PRESETS = ("standard", "spanish", "free_bet")
EDGES, TARGET = "  and the edge after each", 300
# In order, on one page: what is pressed, and what is then waited for.
STEPS = {
    "the list of lessons": ("course", "", ".own-edge"),
    EDGES: ("", "", ".rung:not(:empty)"),
    "a lesson's first hand": ("lesson", "pairs", "#baize"),
    "the chart": ("chart", "", ".chart-grid"),
    "  and its short version": ("", "", "#short-version li"),
    "the card": ("card", "", "#phone-card img"),
}
# From the latest press to the end of the first frame that shows the part.
TIMES = """async (steps) => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const times = [];
  let pressed;
  for (const [action, value, shown] of steps) {
    if (action) {
      await new Promise((done) => setTimeout(done, 1000));
      const button = document.body.appendChild(document.createElement("button"));
      Object.assign(button.dataset, { action, value });
      pressed = performance.now();
      button.click();
      button.remove();
    }
    while (!document.querySelector(shown)) await frame();
    times.push(performance.now() - pressed);
  }
  return times;
}"""


def run() -> None:
    columns = []
    with served_site() as server, chromium() as browser:
        for preset in PRESETS:
            page = browser.new_page(viewport={"width": 390, "height": 844}, service_workers="block")
            Player(page).open(f"{server.url}?table=casino&rules={preset}&cards=9S&screen=learn")
            page.wait_for_selector("[data-odds]", state="attached")
            columns.append(page.evaluate(TIMES, list(STEPS.values())))
            page.close()
    print(f"{'In ms':28}" + "".join(f"{preset:>10}" for preset in PRESETS))
    with Targets() as targets:
        for name, times in zip(STEPS, zip(*columns, strict=True), strict=True):
            row, limited = f"{name:28}" + "".join(f"{time:10.0f}" for time in times), name == EDGES
            targets.check(
                not limited or max(times) <= TARGET, row + f"   ({TARGET} at most)" * limited
            )
