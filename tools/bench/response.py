"""How soon a press shows and its card moves, how smoothly cards fly, and the longest task."""

import os
from collections.abc import Iterator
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

PRESSES = int(os.environ.get("SOFT17_PRESSES", 40))
COMPARED_PRESSES = PRESSES // 2
"""An earlier commit plays only these first presses. Its cards wait mostly on fixed pauses."""
FRAMES = 12 * PRESSES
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
    compared: bool = False
    """Whether an earlier commit plays it too."""
    beside: str = ""
    """The screen in the side panel."""
    others: int = 0
    floor: bool = False
    """Whether presses are kept from Python, to show what the browser alone needs."""


SCENES = {
    "Classic": Scene("table=classic", compared=True),
    "Hall": Scene("table=hall", compared=True),
    "Casino": Scene("table=casino", compared=True),
    "Casino, with three boxes": Scene("table=casino&bet=50+50+50&cards=2S"),
    "Casino, beside the chart": Scene("table=casino", beside="chart"),
    "Casino, beside the statistics": Scene("table=casino", beside="statistics"),
    "Casino, with six other players": Scene("table=casino", others=6),
    "Tournament": Scene("screen=tournament&seed=0"),
    "The floor": Scene("table=casino&cards=KS,9H,QD,7C", floor=True),
}


class Seen(NamedTuple):
    """In milliseconds: from each press to its frame and to its card, and between frames."""

    frames: list[float]
    cards: list[float]
    gaps: list[float]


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


def slowed(browser: Browser, site: str, scene: Scene, presses: int, frames: int) -> Seen:
    """Only one page is open at a time: Chromium slows a page by keeping a core busy, even idle."""
    with seated(browser, site, scene, speed="normal") as page:
        page.wait_for_timeout(1_500)  # A player looks before the first press.
        page.evaluate("watch", {"frames": frames, "rest": REST, "floor": scene.floor})
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for _ in range(presses):
            press(page)
        return Seen(**page.evaluate("seen"))


def longest(browser: Browser, site: str, scene: Scene) -> float:
    """Tasks are longest at instant speed, which draws a whole move at once, with the coach on."""
    with seated(browser, site, scene, speed="instant", coach="always") as page:
        page.evaluate("watch", {"frames": 0, "rest": 0})
        with longest_task(browser, page) as task:
            for _ in range(PRESSES // 2):
                press(page, 0)
    return task.processor


def spread(times: list[float]) -> tuple[float, float]:
    return median(times), quantiles(times, n=20, method="inclusive")[-1]


def measure(browser: Browser, sites: list[str], scene: Scene) -> Iterator[tuple[bool, str]]:
    """Yield each figure, and whether it meets its target."""
    site, *earlier = sites
    seen = slowed(browser, site, scene, COMPARED_PRESSES if scene.floor else PRESSES, FRAMES)
    middle, late = spread(seen.frames)
    yield late <= FRAME_TARGET, f"frame: {middle:.0f}, {late:.0f} (at most {FRAME_TARGET})"
    yield True, "card: {:.0f}, {:.0f}".format(*spread(seen.cards))
    for other in earlier if scene.compared else ():
        then = slowed(browser, other, scene, COMPARED_PRESSES, 0).cards
        now, before = (spread(cards[: len(then)])[1] for cards in (seen.cards, then))
        figure = f"card, over the other commit: {now:.0f} / {before:.0f} = {now / before:.2f}"
        yield now / before <= CARD_TARGET, f"{figure} (at most {CARD_TARGET})"
    rate = 1000 * len(seen.gaps) / sum(seen.gaps)
    yield rate >= RATE_TARGET, f"frames a second: {rate:.1f} (at least {RATE_TARGET})"
    if not scene.floor:
        task = longest(browser, site, scene)
        yield task <= LONG, f"longest task, not slowed: {task:.0f} (at most {LONG})"


def run(versions: list[Version]) -> None:
    with ExitStack() as servers, chromium() as browser, Targets() as targets:
        sites = [servers.enter_context(Server(version.site)).url for version in versions]
        print(f"{PRESSES} presses, CPU slowed {SLOWDOWN} times. In ms: median, 95th percentile")
        for name, scene in SCENES.items():
            # A comparison takes longer for a scene, so it leaves out the side views.
            if len(versions) > 1 and (scene.beside or scene.others):
                continue
            print(name)
            for met, figure in measure(browser, sites, scene):
                targets.check(met or scene.floor, f"  {figure}")
