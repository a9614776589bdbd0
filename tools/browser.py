"""Finds and drives the Chromium that the tests and the benchmark use."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, BrowserType, Page, sync_playwright

SETTING = "SOFT17_CHROMIUM"
NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]

# These flags stop headless Chromium from emulating a GPU and from drawing its own address bar.
# The list of features overrides Playwright's, so it repeats those that would use the network.
_FEATURES_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,"
    "AimEnabled,HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,"
    "PreconnectToSearch,PaintHolding,DestroyProfileOnBrowserClose"
)
FLAGS = ["--disable-gpu", "--disable-smooth-scrolling", f"--disable-features={_FEATURES_OFF}"]


def executable() -> str | None:
    """Find Chromium by the setting or on PATH. None means that Playwright's own is used."""
    if chosen := os.environ.get(SETTING):
        return shutil.which(chosen) or sys.exit(f"{SETTING} names no program: {chosen}")
    return next(filter(None, map(shutil.which, NAMES)), None)


def launch(kind: BrowserType, *flags: str, back_forward_cache: bool = False) -> Browser:
    dropped = ["--disable-back-forward-cache"] if back_forward_cache else []
    arguments = [*FLAGS, *flags]
    return kind.launch(executable_path=executable(), args=arguments, ignore_default_args=dropped)


@contextmanager
def chromium(*flags: str, back_forward_cache: bool = False) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = launch(playwright.chromium, *flags, back_forward_cache=back_forward_cache)
        yield browser
        browser.close()


def wait_ready(page: Page, timeout: float = 60_000) -> None:
    """Wait until the table is playable. If the page gives up instead, raise with its reason."""
    html = page.locator("html:is([data-ready], [data-failed])")
    if kind := html.get_attribute("data-failed", timeout=timeout):
        raise RuntimeError(f"The game did not start: {page.text_content(f'#failed-{kind}')}")


def apt_install(*packages: str) -> bool:
    """Install Debian's packages, as root on Debian only, and say whether that worked."""
    release = Path("/etc/os-release")
    if not (release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0):
        return False
    steps = [["update", "-q"], ["install", "-qy", "--no-install-recommends", *packages]]
    return not any(subprocess.call(["apt-get", *step]) for step in steps)


def install() -> None:
    """Install a Chromium if there is none."""
    if executable():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    own = [sys.executable, "-m", "playwright", "install", "chromium"]
    if not apt_install("chromium", "fonts-noto-cjk") and subprocess.call(own):
        sys.exit(f"Could not install Chromium. Install it yourself, or set {SETTING} to its path.")


if __name__ == "__main__":
    install()
