"""Opening a screen by a tap, before and after its feature has loaded, and by its address."""

from playwright.sync_api import Browser, ViewportSize

from soft17.web.features import FEATURES
from tools.bench import Targets, served_site
from tools.browser import chromium, wait_ready
from tools.player import Player
from tools.project import ROOT
from tools.runtime.packing.stages import stages
from tools.trace import LONG, longest_task

PHONE: ViewportSize = {"width": 390, "height": 844}

# To the end of the first frame that shows the screen.
OPEN = """async (action) => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const button = document.body.appendChild(document.createElement("button"));
  button.dataset.action = action;
  await frame();
  const pressed = performance.now();
  button.click();
  do await frame(); while (document.querySelector("#sheet").dataset.screen !== action);
  button.remove();
  return performance.now() - pressed;
}"""

# From `data-ready` to the end of the first frame with the screen, and of the first with content:
# words that are not those of a progress bar.
FROM_READY = """{
  const length = (selector) => [...document.querySelectorAll(selector)]
    .reduce((sum, element) => sum + element.textContent.trim().length, 0);
  const until = async (done) => {
    while (!done()) await new Promise((go) => requestAnimationFrame(go));
    await new Promise((go) => setTimeout(go));
    return performance.now() - performance.getEntriesByName("soft17:ready")[0].startTime;
  };
  window.opening = Promise.all([
    until(() => document.querySelector("#sheet[open]")),
    until(() => length("#sheet[open] #sheet-body") > length("#sheet-body .working")),
  ]);
}"""
TARGET = 300
"""Milliseconds from `data-ready` to a screen's content."""


def run() -> None:
    with served_site() as server, chromium() as browser:
        by_tap(browser, server.url)
        with Targets() as targets:
            by_address(browser, server.url, targets)


def by_address(browser: Browser, url: str, targets: Targets) -> None:
    """Each is a first visit, so nothing has been downloaded or stored."""
    print(f"\n{'In ms from data-ready':22}{'opened':>8}{'content':>9}   ({TARGET} at most)")
    game = stages(ROOT)
    for name in (name for feature in FEATURES for name in game.addresses(feature)):
        with browser.new_page(viewport=PHONE) as page:
            page.add_init_script(FROM_READY)
            page.goto(f"{url}?screen={name}", wait_until="commit")
            wait_ready(page)
            opened, content = page.evaluate("opening")
        targets.check(content <= TARGET, f"{name:22}{opened:8.0f}{content:9.0f}")


def by_tap(browser: Browser, url: str) -> None:
    with browser.new_page(viewport=PHONE) as page:
        player = Player(page).open(url + "?table=casino")
        page.wait_for_selector("[data-odds][data-offline]", state="attached")
        player.deal().finish()
        print(
            f"{'In ms':14}{'from the tap':>16}   longest task, in processor time ({LONG} at most)"
        )
        print(f"{'':14}" + f"{'first':>8}{'again':>8}" * 2)
        for feature, screens in stages(ROOT).screens.items():
            if not screens:
                continue
            times, tasks = [], []
            for _ in range(2):
                player.press("menu")
                page.wait_for_timeout(300)
                with longest_task(browser, page) as longest:
                    times.append(page.evaluate(OPEN, screens[0]["name"]))
                tasks.append(longest.processor)
                player.press("close-sheet")
            print(f"{feature:14}" + "".join(f"{figure:8.0f}" for figure in times + tasks))
