"""How soon a press shows and its card moves, how smoothly cards fly, and the longest task."""

import os
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from playwright.sync_api import Browser, Page, ViewportSize

from tools.browser import chromium
from tools.player import SAME_CARDS, Player
from tools.serve import Server
from tools.trace import longest_task
from tools.versions import Version

PRESSES = int(os.environ.get("SOFT17_PRESSES", 20))
WATCHED = PRESSES // 5
"""The first presses, whose animations run at full length so that frames can be counted."""
SLOWDOWN = 4
FINGER_DOWN = 80
"""Milliseconds, as in a quick tap."""
REST = 300
"""Milliseconds from the buttons coming on to the next press."""
PHONE, DESK = ViewportSize(width=390, height=844), ViewportSize(width=1280, height=800)
WATCH = Path(__file__).with_suffix(".js")


class Scene(NamedTuple):
    query: str
    compared: bool = False
    """Whether an earlier commit plays it too."""
    beside: str = ""
    """The screen in the side panel."""
    others: int = 0


SCENES = {
    "Classic": Scene("table=classic", compared=True),
    "Hall": Scene("table=hall", compared=True),
    "Casino": Scene("table=casino", compared=True),
    "  with three boxes": Scene("table=casino&bet=50+50+50&cards=2S"),
    "  beside the chart": Scene("table=casino", beside="chart"),
    "  beside the statistics": Scene("table=casino", beside="statistics"),
    "  with six other players": Scene("table=casino", others=6),
    "Tournament": Scene("screen=tournament&seed=0"),
}


class Figures(NamedTuple):
    press_median: float
    press_95th: float
    card_median: float
    card_95th: float
    frames_a_second: float
    longest_task: float


def seated(browser: Browser, site: str, scene: Scene, **settings: str) -> Page:
    page = browser.new_page(viewport=DESK if scene.beside else PHONE, has_touch=not scene.beside)
    page.add_init_script(SAME_CARDS)
    player = Player(page, hurry=settings["speed"] == "instant", **settings)
    player.open(f"{site}?{scene.query}")
    page.wait_for_selector("[data-offline][data-odds]", state="attached")
    if "tournament" in scene.query:
        player.press("arena-accept")
    if scene.others:
        player.screen("others").locator(f'[value="{scene.others}"]').check()
        player.press("close-sheet")
    if scene.beside:
        player.screen(scene.beside)
    return page


def slowed(browser: Browser, site: str, scene: Scene) -> Page:
    page = seated(browser, site, scene, speed="normal")
    page.wait_for_timeout(1_500)  # A player looks before the first press.
    page.evaluate(WATCH.read_text("utf-8"), [WATCHED, REST])
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return page


def press(page: Page, finger_down: int = FINGER_DOWN) -> None:
    page.mouse.click(*page.evaluate("nextButton()"), delay=finger_down)
    page.evaluate("atRest()")


def longest(browser: Browser, site: str, scene: Scene) -> float:
    """Tasks are longest at instant speed, which draws a whole move at once, with the coach on."""
    with seated(browser, site, scene, speed="instant", coach="always") as page:
        page.evaluate(WATCH.read_text("utf-8"), [0, 0])
        with longest_task(browser, page) as task:
            for _ in range(PRESSES):
                press(page, 0)
    return task.processor


def spread(times: list[float]) -> tuple[float, float]:
    return median(times), quantiles(times, n=20, method="inclusive")[-1]


def measure(browser: Browser, sites: list[str], scene: Scene) -> list[Figures]:
    """The sites take turns press by press, so that a busy moment slows them all alike."""
    pages = [slowed(browser, site, scene) for site in sites]
    for page in pages * PRESSES:
        press(page)
    found = [page.evaluate("seen") for page in pages]
    for page in pages:
        page.close()
    return [
        Figures(
            *spread(seen["frames"]),
            *spread(seen["cards"]),
            1000 * len(seen["gaps"]) / sum(seen["gaps"]),
            longest(browser, site, scene),
        )
        for site, seen in zip(sites, found, strict=True)
    ]


def run(versions: list[Version]) -> None:
    def row(name: str, version: str, cells: list[str]) -> None:
        print(f"{name:25}{version:8}" + "".join(f"{cell:>14}" for cell in cells), flush=True)

    with ExitStack() as servers, chromium() as browser:
        sites = [servers.enter_context(Server(version.site)).url for version in versions]
        print(f"{PRESSES} presses a row, in ms. CPU slowed {SLOWDOWN} times, but for the last")
        row("", "", ["frame, median", "95th", "card, median", "95th", "frames a s", "longest task"])
        row("the target", "", ["", "50", "", "ratio 0.70", "58", "50"])
        for name, scene in SCENES.items():
            # A comparison takes twice as long for a scene, so it leaves out the side views.
            if len(versions) > 1 and (scene.beside or scene.others):
                continue
            found = measure(browser, sites if scene.compared else sites[:1], scene)
            for version, figures in zip(versions, found, strict=False):
                row(name, version.name, [f"{figure:.1f}" for figure in figures])
            if len(found) > 1:
                row(name, "ratio", [f"{now / then:.2f}" for now, then in zip(*found, strict=True)])
