"""How long a tournament takes at normal pace: the page's own time, and a player's on top."""

from statistics import mean

from tools.bench import served_site
from tools.browser import chromium
from tools.player import Player

SEEDS = (0, 2)
THINKING = {"arena-bet": 8, "arena-move": 4, "arena-next": 3}
"""The seconds that a player is assumed to take over a bet, a move, and a look at the result."""

# It presses as soon as it can. It keeps the first bet, hits under 17 and otherwise stands.
PLAY = """async () => {
  const find = (selector) => document.querySelector(selector);
  const live = "#arena-dock [data-answer][aria-disabled=false]";
  const began = performance.now(), presses = [];
  while (!find(".podium")) {
    const total = find("#arena-seat-0 .total")?.textContent.split("/").pop();
    const button = find(`${live}:is(#arena-confirm, [data-move=${total < 17 ? "hit" : "stand"}])`);
    if (button) {
      presses.push(button.dataset.action);
      button.click();
    }
    await new Promise((done) => setTimeout(done, 20));
  }
  return [(performance.now() - began) / 1000, presses];
}"""


def run() -> None:
    print(f"Seconds for a Bronze tournament. A player is assumed to think for {THINKING}")
    totals = []
    with served_site() as server, chromium() as browser:
        # The games are mostly pauses, so they can share the machine and halve the wait.
        pages = [browser.new_page(viewport={"width": 390, "height": 844}) for _ in SEEDS]
        for seed, page in zip(SEEDS, pages, strict=True):
            player = Player(page, hurry=False, speed="normal")
            player.open(f"{server.url}?screen=tournament&seed={seed}")
        for page in pages:
            page.click("[data-action=arena-accept]")
            page.evaluate(f"void (window.played = ({PLAY})())")
        for seed, page in zip(SEEDS, pages, strict=True):
            own, presses = page.evaluate("played")
            totals.append(own + sum(THINKING[press] for press in presses))
            print(f"seed {seed}: page {own:.0f}, {len(presses)} presses, in all {totals[-1]:.0f}")
    print(f"About {mean(totals) / 60:.1f} minutes")
