"""How soon a press shows, and how smoothly cards fly, with the CPU slowed four times."""

import os
from contextlib import ExitStack
from statistics import median, quantiles
from typing import NamedTuple

from playwright.sync_api import Browser, Page, ViewportSize

from tools.browser import chromium
from tools.player import SAME_CARDS, Player
from tools.serve import Server
from tools.versions import Version

PRESSES = int(os.environ.get("SOFT17_PRESSES", 20))
WATCHED = PRESSES // 5
"""The first presses, whose animations run at full length so that frames can be counted."""
SLOWDOWN = 4
FRAME = 1000 / 60
FINGER_DOWN = 80
"""Milliseconds, as in a quick tap."""
PHONE, DESK = ViewportSize(width=390, height=844), ViewportSize(width=1280, height=800)


class Scene(NamedTuple):
    table: str
    beside: str = ""
    """The screen in the side panel."""
    others: int = 0


SCENES = {
    "Classic": Scene("classic"),
    "Hall": Scene("hall"),
    "Casino": Scene("casino"),
    "  beside the chart": Scene("casino", beside="chart"),
    "  beside the statistics": Scene("casino", beside="statistics"),
    "  with six other players": Scene("casino", others=6),
}

# A press has shown once the frame after its handlers has been drawn. Waiting is done here, since
# Playwright's own polling would take a share of each slowed frame.
WATCH = """(watched) => {
  Object.assign(window, { presses: [], gaps: [], played: null });
  const live = (...names) => names.map((name) =>
    document.querySelector(`#controls ${name}[aria-disabled=false]`)).find(Boolean);
  const next = () =>
    live("#deal", "[data-value=decline]", "[data-value=stand]", "[data-value=hit]");
  let hurried = false;
  const wait = setTimeout;
  window.setTimeout = (ring, milliseconds) => wait(ring, hurried ? 0 : milliseconds);
  const channel = new MessageChannel();
  channel.port1.onmessage = ({ data }) => {
    hurried = presses.push(performance.now() - data) > watched;
  };
  addEventListener("click", ({ timeStamp }) => {
    played = new Promise((done) => {
      let last;
      requestAnimationFrame(function tick(now) {
        if (!last) channel.port2.postMessage(timeStamp);
        else if (!hurried) gaps.push(now - last);
        last = now;
        if (!next()) return requestAnimationFrame(tick);
        hurried = false;
        wait(done, 300);
      });
    });
  });
  window.nextButton = async () => {
    await played;
    const { x, y, width, height } = next().getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
}"""


def slowed_table(browser: Browser, site: str, scene: Scene) -> Page:
    page = browser.new_page(viewport=DESK if scene.beside else PHONE, has_touch=not scene.beside)
    page.add_init_script(SAME_CARDS)
    player = Player(page, hurry=False, speed="normal").open(f"{site}?table={scene.table}")
    page.wait_for_selector("[data-offline][data-odds]", state="attached")
    if scene.others:
        player.screen("others").locator(f'[value="{scene.others}"]').check()
        player.press("close-sheet")
    if scene.beside:
        player.screen(scene.beside)
    page.wait_for_timeout(1_500)  # A player looks before the first press.
    page.evaluate(WATCH, WATCHED)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return page


def figures(page: Page) -> list[str]:
    presses, gaps = page.evaluate("[presses, gaps]")
    times = median(presses), quantiles(presses, n=20, method="inclusive")[-1], max(presses)
    late = sum(gap > 1.5 * FRAME for gap in gaps) / len(gaps)
    return [
        *(f"{time:.0f}" for time in times),
        f"{1000 * len(gaps) / sum(gaps):.1f}",
        f"{late:.1%}",
    ]


def measure(browser: Browser, sites: list[str], scene: Scene) -> list[list[str]]:
    """The sites take turns press by press, so that a busy moment slows them all alike."""
    pages = [slowed_table(browser, site, scene) for site in sites]
    for page in pages * PRESSES:
        page.mouse.click(*page.evaluate("nextButton()"), delay=FINGER_DOWN)
        page.evaluate("played")
    found = list(map(figures, pages))
    for page in pages:
        page.close()
    return found


def run(versions: list[Version]) -> None:
    def row(name: str, version: str, cells: list[str]) -> None:
        print(f"{name:25}{version:9}" + "".join(f"{cell:>14}" for cell in cells), flush=True)

    # A comparison takes twice as long for each scene, so it keeps to the three plain tables.
    comparing = len(versions) > 1
    scenes = {name: s for name, s in SCENES.items() if not comparing or s == Scene(s.table)}
    with ExitStack() as servers, chromium() as browser:
        sites = [servers.enter_context(Server(version.site)).url for version in versions]
        print(f"CPU slowed {SLOWDOWN} times, {PRESSES} presses a row, in ms")
        row("", "", ["press, median", "95th", "worst", "frames a s", "late frames"])
        row("the target", "", ["", "50", "", "60"])
        for name, scene in scenes.items():
            for version, cells in zip(versions, measure(browser, sites, scene), strict=True):
                row(name, version.name, cells)
