"""Time and bytes to a playable table, beside another commit or else a stock PyScript page."""

import json
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import pairwise
from math import inf
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from tools.bench import Targets
from tools.browser import FLAGS, executable, wait_ready
from tools.player import Player
from tools.project import NODE_MODULES, ROOT
from tools.serve import Server
from tools.versions import Version

RUNS = int(os.environ.get("SOFT17_RUNS", 12))
SLOWEST = 1.03
"""The most that a visit and its bytes may come to, over the other page's."""
OLDEST_SAVE = ROOT / "tests/fixtures/storage-1.json"
"""A player of all three tables, in format 1, which every version can open."""
STAY = 6000
"""Milliseconds. A player stays long enough for the browser to write its caches."""
SLOW = {"offline": False, "latency": 40, "downloadThroughput": 9e6 / 8, "uploadThroughput": -1}

STOCK = """<!doctype html>
<title>Stock</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<button>Deal</button>
<script type="py" config='{"interpreter": "pyodide/pyodide.mjs"}'>
from pyscript import document, when
@when("click", "button")
def deal(event):
    event.target.textContent = "17"
document.documentElement.setAttribute("data-ready", "")
</script>
"""

# Every page is timed from outside, by this same observer.
WATCH = """new MutationObserver(() => (window.readyAt ??= performance.now()))
  .observe(document, {subtree: true, attributeFilter: ["data-ready"]})"""

MEASURE = """async () => {
  const paints = {type: "paint", buffered: true};
  await new Promise((done) => new PerformanceObserver(done).observe(paints));
  const [page] = performance.getEntriesByType("navigation");
  const files = performance.getEntriesByType("resource").filter((f) => f.responseEnd <= readyAt);
  const bytes = (list) => list.reduce((sum, file) => sum + file.transferSize, page.transferSize);
  const marks = performance.getEntriesByType("mark").map((mark) => [mark.name, mark.startTime]);
  return [
    readyAt,
    performance.getEntriesByType("paint")[0].startTime,
    bytes(files),
    bytes(files.filter((file) => file.renderBlockingStatus === "blocking")),
    Object.fromEntries(marks),
    page.workerStart > 0,
  ];
}"""

# The marks that the loader and boot.py leave, and the work that each one ends.
PHASES = {
    "soft17:compiled": "download and compile the interpreter",
    "soft17:python": "start Python and Pyodide",
    "soft17:pyscript": "start PyScript",
    "soft17:imported": "import the game",
    "soft17:ready": "read the save and draw the table",
}


class Visit(NamedTuple):
    ready: float
    painted: float
    size: int
    size_to_paint: int
    marks: dict[str, float]
    by_worker: bool


def stock_site() -> Path:
    folder = ROOT / "build" / "stock"
    shutil.copytree(NODE_MODULES / "@pyscript/core/dist", folder / "pyscript", dirs_exist_ok=True)
    shutil.copytree(NODE_MODULES / "pyodide", folder / "pyodide", dirs_exist_ok=True)
    (folder / "index.html").write_text(STOCK)
    return folder


@contextmanager
def new_profile(playwright: Playwright) -> Iterator[BrowserContext]:
    """Start a browser with a profile on disk. A private window would not cache large files."""
    with tempfile.TemporaryDirectory() as folder:
        profile = playwright.chromium.launch_persistent_context(
            folder, executable_path=executable(), args=FLAGS, viewport={"width": 390, "height": 844}
        )
        profile.add_init_script(WATCH)
        profile.pages[0].wait_for_timeout(1000)  # The browser is still starting.
        yield profile
        profile.close()


def arrive(profile: BrowserContext, url: str, slow: bool = False) -> Visit:
    """Time the page in a new tab, then wait until it has stored itself for offline use."""
    page = profile.new_page()
    if slow:
        devtools = profile.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW)
    page.goto(url, wait_until="commit")
    wait_ready(page)
    measured = Visit(*page.evaluate(MEASURE))
    if page.query_selector("link[rel=manifest]") and not slow:
        page.wait_for_selector("[data-offline]", state="attached")
    return measured


def visit(profile: BrowserContext, url: str, save: dict[str, str] | None = None) -> Visit:
    """Time one visit and close its tab. With a `save`, prepare the browser for a repeat visit."""
    measured = arrive(profile, url)
    if save is not None:
        profile.pages[-1].wait_for_timeout(STAY)
    leave(profile, save or {})
    return measured


def leave(profile: BrowserContext, save: dict[str, str]) -> None:
    """Close the last tab, with `save` in its storage for the next visit."""
    profile.pages[-1].evaluate("save => Object.assign(localStorage, save) && null", save)
    profile.pages[-1].close()


def first_and_repeat(
    playwright: Playwright, saves: dict[str, dict[str, str]], run: int
) -> tuple[list[Visit], list[Visit]]:
    """Visit each address twice, and put its save in storage between the visits."""
    urls, first, repeat = list(saves), {}, {}
    # One browser runs at a time, and the order rotates, so that no address is always measured last.
    for url in urls[run % len(urls) :] + urls[: run % len(urls)]:
        with new_profile(playwright) as profile:
            first[url] = visit(profile, url, saves[url])
            profile.pages[0].wait_for_timeout(1000)
            repeat[url] = visit(profile, url)
    return [first[url] for url in urls], [repeat[url] for url in urls]


def slow_visit(playwright: Playwright, url: str) -> Visit:
    with new_profile(playwright) as profile:
        return arrive(profile, url, slow=True)


def put_oldest_save(profile: BrowserContext, url: str) -> None:
    profile.new_page().goto(url + "notices.txt")
    leave(profile, json.loads(OLDEST_SAVE.read_bytes()))


def saved_game(playwright: Playwright, url: str) -> dict[str, str]:
    """Play on from the oldest save, and return the storage in this version's own format."""
    with new_profile(playwright) as profile:
        put_oldest_save(profile, url)
        player = Player(profile.new_page()).open(url).finish().deal().finish()
        player.page.wait_for_selector("[data-offline]", state="attached")
        return dict(player.page.evaluate("({ ...localStorage })"))


def run(versions: list[Version]) -> None:
    with ExitStack() as servers, sync_playwright() as playwright:
        games = [servers.enter_context(Server(version.site)).url for version in versions]
        # These first visits also warm the servers' gzip and the disk's cache.
        saves = {url: saved_game(playwright, url) for url in games}
        if len(versions) == 1:
            saves[stock := servers.enter_context(Server(stock_site())).url] = {}
            with new_profile(playwright) as profile:
                visit(profile, stock)
        first, repeat = zip(
            *(first_and_repeat(playwright, saves, run) for run in range(RUNS)), strict=True
        )
        slow = [[slow_visit(playwright, url) for url in saves]]
    if not all(visit.by_worker for visits in repeat for visit in visits[: len(versions)]):
        sys.exit("A repeat visit did not come from the service worker, as a player's does.")

    def row(
        name: str, runs: Sequence[list[Visit]], field: str, unit: str, most: float = inf
    ) -> None:
        scale, places = {"ms": (1, 0), "KB": (1e3, 1), "MB": (1e6, 3)}[unit]
        sides = [median(getattr(v, field) for v in side) for side in zip(*runs, strict=True)]
        figures = "".join(f"{side / scale:8.{places}f} {unit}" for side in sides)
        ratio = sides[0] / sides[1]
        limit = f"   ({most} at most)" if most < inf else ""
        targets.check(ratio <= most, f"{name:38}{figures}{ratio:9.2f}{limit}")

    print_phases(versions, first, repeat)
    names = [version.name for version in versions]
    columns = "".join(f"{name:>11}" for name in [*names, "stock"][:2])
    print(f"\n{f'Median of {RUNS}':38}{columns}{'ratio':>9}")
    with Targets() as targets:
        row("first visit", first, "ready", "ms", SLOWEST)
        row("repeat visit, with a saved game", repeat, "ready", "ms", SLOWEST)
        row("one first visit at 9 Mbit/s, 40 ms", slow, "ready", "ms")
        row("its first paint", slow, "painted", "ms")
        row("bytes to a playable table", first, "size", "MB", SLOWEST)
        row("bytes before the first paint", first, "size_to_paint", "KB")


def print_phases(
    versions: list[Version], first: Sequence[list[Visit]], repeat: Sequence[list[Visit]]
) -> None:
    names = [version.name for version in versions]
    columns = "".join(f"{f'{kind}, {name}':>17}" for kind in ("first", "repeat") for name in names)
    print(f"{'Where the time goes, in ms':38}{columns}")
    for before, mark in pairwise(["", *PHASES]):
        times = (
            median(run[side].marks[mark] - run[side].marks.get(before, 0) for run in runs)
            for runs in (first, repeat)
            for side in range(len(versions))
        )
        print(f"{PHASES[mark]:38}" + "".join(f"{time:17.0f}" for time in times))
