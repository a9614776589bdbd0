"""Opening a screen by a tap, before and after its feature has loaded, and by its address."""

from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, ViewportSize

from soft17.web.features import FEATURES
from tools.bench import Targets, served_site
from tools.browser import chromium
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

# The time of `data-ready`, and from then to the end of the first frame with the screen, and of the
# first with content: words that are not those of a progress bar.
FROM_READY = """{
  const length = (selector) => [...document.querySelectorAll(selector)]
    .reduce((sum, element) => sum + element.textContent.trim().length, 0);
  const until = async (done) => {
    while (!done()) {
      if (document.documentElement?.dataset.failed) throw new Error("The game did not start.");
      await new Promise((go) => requestAnimationFrame(go));
    }
    const bare = !length("#sheet-body");
    await new Promise((go) => setTimeout(go));
    const ready = performance.getEntriesByName("soft17:ready")[0].startTime;
    return {ready, after: performance.now() - ready, bare};
  };
  window.opening = Promise.all([
    until(() => document.querySelector("#sheet[open]")),
    until(() => length("#sheet[open] #sheet-body") > length("#sheet-body .working")),
  ]).then(([first, content]) => [content.after, first.after, first.ready, first.bare]);
}"""
TARGET = 300
"""Milliseconds from `data-ready` to a screen's content."""
VISITS = 3


class Arrival(NamedTuple):
    content: float
    opened: float
    ready: float
    bare: bool
    """The screen's first frame had nothing under its title."""


def run() -> None:
    with served_site() as server, chromium() as browser:
        by_tap(browser, server.url)
        with Targets() as targets:
            by_address(browser, server.url, targets)


def by_address(browser: Browser, url: str, targets: Targets) -> None:
    """Each turn goes through all the addresses, so a busy moment spoils one visit of each."""
    game = stages(ROOT)
    names = [name for feature in FEATURES for name in game.addresses(feature)]
    turns = [[arrive(browser, f"{url}?screen={name}") for name in names] for _ in range(VISITS)]
    print(
        f"\n{f'In ms, the median of {VISITS}':24}{'data-ready':>11}{'then open':>11}{'content':>9}"
    )
    for name, visits in zip(names, zip(*turns, strict=True), strict=True):
        content, opened, ready, _ = map(median, zip(*visits, strict=True))
        bare = any(visit.bare for visit in visits)
        line = f"{name:24}{ready:11.0f}{opened:11.0f}{content:9.0f}{'  a bare title' * bare}"
        targets.check(content <= TARGET and not bare, line)
    print(f"Content is due {TARGET} ms after data-ready.")


def arrive(browser: Browser, address: str) -> Arrival:
    """Make a first visit, so that nothing has been downloaded or stored."""
    with browser.new_page(viewport=PHONE) as page:
        page.add_init_script(FROM_READY)
        page.goto(address, wait_until="commit")
        return Arrival(*page.evaluate("opening"))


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
