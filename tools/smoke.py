"""Loads the built game, plays a round at each table and reloads, in Firefox and in WebKit.

Playwright drives only its own builds of those two, so this uses Selenium.
"""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.common.exceptions import TimeoutException
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from tools.browser import apt_install
from tools.build import build
from tools.project import CACHE, ROOT
from tools.serve import Server

GECKODRIVER = "geckodriver=0.37.1"
PACKAGES = {"firefox-esr": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
"""Debian's, by the program that each has."""
SCREENSHOTS = ROOT / "build" / "smoke"
ROUNDS = {
    "classic": ("KS,QH,4D,7C,6H", "1,050"),
    "hall": ("7C,KS,QH,4D,6H", "10,010"),
    "casino": ("KS,QH,4D,7C,6H", "10,050"),
}
"""By table: cards on which 14 hits to 20 and beats 17, and the balance that this leaves."""
LIVE = "[aria-disabled=false]:not(#controls:has([data-pressed]) *)"
SETTLE = """Promise.allSettled(document.getAnimations().map((animation) => animation.finished))
  .then(() => requestAnimationFrame(() => requestAnimationFrame(arguments[0])))"""
VISIBLE_TEXTS = """return [...document.querySelectorAll(arguments[0])]
  .filter((part) => part.checkVisibility({opacityProperty: true, visibilityProperty: true}))
  .map((part) => part.textContent)"""
FIGURES = """return ["#balance", "#best", "#result", "#record", "#dealer .total", "#hands .total"]
  .map((part) => document.querySelector(part).textContent)"""


def play(driver: WebDriver, name: str, site: Path) -> None:
    def find(selector: str) -> WebElement:
        either = f"html[data-failed], {selector}"
        try:
            found = WebDriverWait(driver, 60, 0.1).until(
                lambda _: driver.find_element("css selector", either)
            )
        except TimeoutException:
            sys.exit(f"{name}: {selector} never appeared.")
        if kind := found.get_attribute("data-failed"):
            why = driver.find_element("id", f"failed-{kind}").get_attribute("textContent")
            sys.exit(f"{name}: the game failed. {why}")
        return found

    def expect(what: str, found: object, wanted: object) -> None:
        if found != wanted:
            sys.exit(f"{name}: {what} is {found!r}, not {wanted!r}.")

    def visible_texts(selector: str) -> object:
        driver.execute_async_script(SETTLE)
        return driver.execute_script(VISIBLE_TEXTS, selector)

    with Server(site, max_age=0) as server:
        for table, (cards, balance) in ROUNDS.items():
            driver.get(f"{server.url}?lang=en&table={table}&cards={cards}")
            find("html[data-offline]")
            find(f"#deal{LIVE}").click()
            hit = find(f"#moves [data-value=hit]{LIVE}")
            totals = visible_texts(".total")
            driver.save_screenshot(SCREENSHOTS / f"{name}-{table}.png")
            expect(f"the list of visible totals at {table}", totals, ["10", "14"])
            hit.click()
            find(f"#moves [data-value=stand]{LIVE}").click()
            find(f"[data-phase=betting] #deal{LIVE}")
            expect(f"{table}'s balance after 20 beats 17", find("#balance").text, balance)
            expect(
                "the felt's lettering that shows under the result", visible_texts(".printed"), []
            )

    # The server has stopped. Play a round that is saved, unlike a practice round, and reload.
    driver.get(f"{server.url}?lang=en&table=classic")
    find(f"html[data-loaded] #deal{LIVE}").click()
    next_press = f"#moves [data-value=stand]{LIVE}, #game:has(#result:not(:empty)) #deal{LIVE}"
    if (button := find(next_press)).get_attribute("id") != "deal":
        button.click()
        find(f"#game:has(#result:not(:empty)) #deal{LIVE}")
    played = driver.execute_script(FIGURES)
    # Firefox's driver would force its own reload past the service worker.
    driver.execute_script("delete document.documentElement.dataset.offline; location.reload()")
    find(f"html[data-offline] #deal{LIVE}")
    expect("the table after a reload", driver.execute_script(FIGURES), played)
    print(
        f"{name} {driver.capabilities['browserVersion']}: played each table, and reloaded offline"
    )


@contextmanager
def firefox() -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or _program("firefox-esr")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(_geckodriver())) as driver:
        yield driver


@contextmanager
def webkit() -> Iterator[WebDriver]:
    program = _program("WebKitWebDriver")
    # Xvfb picks a free display, and prints its number once it is up.
    screen = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            display = xvfb.stdout.readline().strip() if xvfb.stdout else ""
            env = {**os.environ, "DISPLAY": f":{display}", "GDK_BACKEND": "x11"}
            service = webdriver.WebKitGTKService(program, env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            xvfb.terminate()


def _install(names: list[str]) -> None:
    """Install what these browsers lack, in one run of apt."""
    programs = ["WebKitWebDriver", "Xvfb"] if "webkit" in names else []
    if "firefox" in names and not shutil.which("firefox"):
        programs.append("firefox-esr")
    if lacking := [PACKAGES[program] for program in programs if not shutil.which(program)]:
        apt_install(*lacking)


def _program(name: str) -> str:
    return shutil.which(name) or sys.exit(f"Put {name} on PATH. Debian has it in {PACKAGES[name]}.")


def _geckodriver() -> str:
    """Find geckodriver, or install it from conda-forge, since Debian has no package for it."""
    folder = CACHE / GECKODRIVER.replace("=", "-")
    path = os.pathsep.join([os.environ["PATH"], str(folder / "bin")])
    if not shutil.which("geckodriver", path=path) and shutil.which("micromamba"):
        subprocess.call(
            ["micromamba", "create", "-qy", "-p", folder, "-c", "conda-forge", GECKODRIVER]
        )
    return shutil.which("geckodriver", path=path) or sys.exit(
        "Put geckodriver on PATH, or micromamba, with which this task installs it."
    )


def main() -> None:
    browsers = {"firefox": firefox, "webkit": webkit}
    parser = argparse.ArgumentParser("tasks.py smoke", description=__doc__)
    parser.add_argument("browser", nargs="?", choices=browsers, help="by default both")
    chosen = parser.parse_args().browser
    names = [chosen] if chosen else list(browsers)
    SCREENSHOTS.mkdir(parents=True, exist_ok=True)

    def check(name: str) -> None:
        with browsers[name]() as driver:
            driver.set_window_size(500, 900)
            play(driver, name, Path(site))

    _install(names)
    with TemporaryDirectory() as site, ThreadPoolExecutor() as threads:
        build(Path(site))
        list(threads.map(check, names))


if __name__ == "__main__":
    main()
