"""How soon a press shows, and how smoothly cards fly, with the CPU slowed four times."""

from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from tools.bench import served_site
from tools.browser import chromium
from tools.player import Player

PRESSES = 30
SLOWDOWN = 4
FRAME = 1000 / 60
FINGER_DOWN = 80
"""Milliseconds, as in a quick tap."""

# A press has shown once the frame after its handlers has been drawn. Waiting is done here, since
# Playwright's own polling would take a share of each slowed frame.
WATCH = """() => {
  Object.assign(window, { presses: [], gaps: [], played: null });
  const live = (...names) => names.map((name) =>
    document.querySelector(`#controls ${name}[aria-disabled=false]`)).find(Boolean);
  const next = () =>
    live("#deal", "[data-value=decline]", "[data-value=stand]", "[data-value=hit]");
  const channel = new MessageChannel();
  channel.port1.onmessage = ({ data }) => presses.push(performance.now() - data);
  addEventListener("click", ({ timeStamp }) => {
    played = new Promise((done) => {
      let last;
      requestAnimationFrame(function tick(now) {
        if (last) gaps.push(now - last);
        else channel.port2.postMessage(timeStamp);
        last = now;
        if (next()) setTimeout(done, 300);
        else requestAnimationFrame(tick);
      });
    });
  });
  window.nextButton = async () => {
    await played;
    const { x, y, width, height } = next().getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
}"""


def slowed_table(browser: Browser, address: str) -> Page:
    page = browser.new_page(viewport={"width": 390, "height": 844}, has_touch=True)
    Player(page, hurry=False, speed="normal").open(address)
    page.wait_for_selector("[data-offline][data-odds]", state="attached")
    page.wait_for_timeout(3_000)  # A player looks before the first press.
    page.evaluate(WATCH)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return page


def press(page: Page, times: int) -> None:
    for _ in range(times):
        page.mouse.click(*page.evaluate("nextButton()"), delay=FINGER_DOWN)
    page.evaluate("played")


def run() -> None:
    print(f"CPU slowed {SLOWDOWN} times, {PRESSES} presses a table at normal speed, 390x844")
    print(f"{'':10}{'press to frame, ms':>28}{'while cards move':>32}")
    print(f"{'':10}{'median':>12}{'95th':>8}{'worst':>8}{'frames a second':>20}{'late frames':>12}")
    with served_site() as server, chromium() as browser:
        for table in ("classic", "hall", "casino"):
            page = slowed_table(browser, f"{server.url}?table={table}")
            press(page, PRESSES)
            presses, gaps = page.evaluate("[presses, gaps]")
            late = sum(gap > 1.5 * FRAME for gap in gaps) / len(gaps)
            tail = quantiles(presses, n=20, method="inclusive")[-1]
            print(
                f"{table:10}{median(presses):12.0f}{tail:8.0f}{max(presses):8.0f}"
                f"{1000 * len(gaps) / sum(gaps):20.1f}{late:12.1%}"
            )
            page.close()
