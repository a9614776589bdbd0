"""How soon a press shows and its card moves, how smoothly cards fly, and the longest task."""

import os
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from playwright.sync_api import Browser, Page, ViewportSize

from tools.bench import Targets
from tools.browser import chromium
from tools.player import SAME_CARDS, Player
from tools.serve import Server
from tools.trace import LONG, longest_task
from tools.versions import Version

PRESSES = int(os.environ.get("SOFT17_PRESSES", 30))
TABLE_PRESSES = PRESSES * 2 // 5
"""At each of the three plain tables, whose first frames are judged together."""
FRAMES = 10 * PRESSES
"""Animations run at full length until this many frames have been counted."""
FRAME_TARGET, CARD_TARGET, RATE_TARGET = 50, 0.7, 58
SLOWDOWN = 4
FINGER_DOWN = 80
"""Milliseconds, as in a quick tap."""
REST = 300
"""Milliseconds from the buttons coming on to the next press."""
PHONE, DESK = ViewportSize(width=390, height=844), ViewportSize(width=1280, height=800)
WATCH = Path(__file__).with_suffix(".js")


class Scene(NamedTuple):
    query: str
    plain: bool = False
    """Whether it is one of the three plain tables, which an earlier commit plays too."""
    beside: str = ""
    """The screen in the side panel."""
    others: int = 0
    floor: bool = False
    """Whether presses are kept from Python, to show what the browser alone needs."""


SCENES = {
    "Classic": Scene("table=classic", plain=True),
    "Hall": Scene("table=hall", plain=True),
    "Casino": Scene("table=casino", plain=True),
    "Casino, with three boxes": Scene("table=casino&bet=50+50+50&cards=2S"),
    "Casino, beside the chart": Scene("table=casino", beside="chart"),
    "Casino, beside the statistics": Scene("table=casino", beside="statistics"),
    "Casino, with six other players": Scene("table=casino", others=6),
    "Tournament": Scene("screen=tournament&seed=0"),
}
FLOOR = Scene("table=casino&cards=KS,9H,QD,7C", floor=True)


class Seen(NamedTuple):
    """In milliseconds: from each press to its frame and to its card, and between frames."""

    frames: list[float]
    cards: list[float]
    gaps: list[float]

    @property
    def rate(self) -> float:
        return 1000 * len(self.gaps) / sum(self.gaps)


def seated(browser: Browser, site: str, scene: Scene, **settings: str) -> Page:
    page = browser.new_page(viewport=DESK if scene.beside else PHONE, has_touch=not scene.beside)
    page.add_init_script(SAME_CARDS)
    page.add_init_script(path=WATCH)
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
    if scene.floor:
        player.deal()
    return page


def press(page: Page, finger_down: int = FINGER_DOWN) -> None:
    page.mouse.click(*page.evaluate("nextButton()"), delay=finger_down)
    page.evaluate("atRest()")


def slowed(browser: Browser, site: str, scene: Scene) -> Seen:
    """Only one page is open at a time: Chromium slows a page by keeping a core busy, even idle."""
    with seated(browser, site, scene, speed="normal") as page:
        page.wait_for_timeout(1_500)  # A player looks before the first press.
        page.evaluate("watch", {"frames": FRAMES, "rest": REST, "floor": scene.floor})
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for _ in range(TABLE_PRESSES if scene.plain or scene.floor else PRESSES):
            press(page)
        return Seen(**page.evaluate("seen"))


def longest(browser: Browser, site: str, scene: Scene) -> float:
    """Tasks are longest at instant speed, which draws a whole move at once, with the coach on."""
    with seated(browser, site, scene, speed="instant", coach="always") as page:
        page.evaluate("watch", {"frames": 0, "rest": 0})
        with longest_task(browser, page) as task:
            for _ in range(TABLE_PRESSES):
                press(page, 0)
    return task.processor


def late(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def spread(times: list[float]) -> str:
    return f"median {median(times):.0f} ms, 95th percentile {late(times):.0f} ms of {len(times)}"


def check_frames(targets: Targets, times: list[float]) -> None:
    figure = f"  frame: {spread(times)} (at most {FRAME_TARGET})"
    targets.check(late(times) <= FRAME_TARGET, figure)


def measure(targets: Targets, browser: Browser, sites: list[str], scene: Scene) -> Seen:
    site, *earlier = sites
    seen = slowed(browser, site, scene)
    if not scene.plain:
        check_frames(targets, seen.frames)
    print(f"  card: {spread(seen.cards)}")
    for other in earlier if scene.plain else ():
        before = late(slowed(browser, other, scene).cards)
        ratio = late(seen.cards) / before
        figure = f"  over the other commit's {before:.0f} ms: {ratio:.2f} (at most {CARD_TARGET})"
        targets.check(ratio <= CARD_TARGET, figure)
    figure = f"  frames a second: {seen.rate:.1f} (at least {RATE_TARGET})"
    targets.check(seen.rate >= RATE_TARGET, figure)
    task = longest(browser, site, scene)
    targets.check(task <= LONG, f"  longest task, not slowed: {task:.0f} ms (at most {LONG})")
    return seen


def run(versions: list[Version]) -> None:
    with ExitStack() as servers, chromium() as browser, Targets() as targets:
        sites = [servers.enter_context(Server(version.site)).url for version in versions]
        floor = slowed(browser, sites[0], FLOOR)
        print(f"The CPU is slowed {SLOWDOWN} times. The floor, where no press reaches Python")
        print(f"  frame: {spread(floor.frames)}\n  frames a second: {floor.rate:.1f}")
        plain_frames = []
        for name, scene in SCENES.items():
            # A comparison takes longer, so it leaves out the side views.
            if len(versions) > 1 and (scene.beside or scene.others):
                continue
            print(name)
            seen = measure(targets, browser, sites, scene)
            plain_frames += seen.frames if scene.plain else []
        print("The three plain tables")
        check_frames(targets, plain_frames)
