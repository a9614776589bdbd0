"""How soon a press shows, and how smoothly cards fly, with the CPU slowed four times."""

from statistics import median, quantiles

from tools.bench import served_site
from tools.browser import chromium
from tools.player import Player

ROUNDS = 20
SLOWDOWN = 4
FRAME = 1000 / 60

# A press has shown once the frame that follows its handlers has been drawn.
WATCH = """() => {
  Object.assign(window, { presses: [], gaps: [] });
  const channel = new MessageChannel();
  channel.port1.onmessage = ({ data }) => presses.push(performance.now() - data);
  addEventListener("click", ({ timeStamp }) => {
    requestAnimationFrame(() => channel.port2.postMessage(timeStamp));
    let last;
    requestAnimationFrame(function tick(now) {
      if (last) gaps.push(now - last);
      last = now;
      if (!document.querySelector("#controls [aria-disabled=false]")) requestAnimationFrame(tick);
    });
  });
}"""


def run() -> None:
    print(f"CPU slowed {SLOWDOWN} times, {ROUNDS} rounds a table at normal speed, 390x844")
    print(f"{'':10}{'press to frame, ms':>28}{'while cards move':>32}")
    print(f"{'':10}{'median':>12}{'95th':>8}{'worst':>8}{'frames a second':>20}{'late frames':>12}")
    with served_site() as server, chromium() as browser:
        for table in ("classic", "hall", "casino"):
            context = browser.new_context(viewport={"width": 390, "height": 844})
            page = context.new_page()
            player = Player(page, hurry=False, speed="normal").open(f"{server.url}?table={table}")
            page.wait_for_selector("[data-offline]", state="attached")
            page.evaluate(WATCH)
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            for _ in range(ROUNDS):
                player.deal().finish()
            presses, frames = page.evaluate("[presses, gaps]")
            late = sum(gap > 1.5 * FRAME for gap in frames) / len(frames)
            print(
                f"{table:10}{median(presses):12.0f}{quantiles(presses, n=20)[-1]:8.0f}"
                f"{max(presses):8.0f}{1000 * len(frames) / sum(frames):20.1f}{late:12.1%}"
            )
            context.close()
