"""How soon the coach answers in Chromium, over rounds played by its own advice."""

import os
from pathlib import Path

from playwright.sync_api import Browser

from tools.bench import served_site
from tools.browser import chromium
from tools.player import Player
from tools.trace import Longest, longest_task

DECISIONS = int(os.environ.get("SOFT17_DECISIONS", 300))
SCENES = {
    "Classic": ("table=classic", False),
    "Hall": ("table=hall", False),
    "Hall, jackpot bet": ("table=hall", True),
    "Casino, through the shoe": ("table=casino", False),
    "Casino, six other players": ("table=casino&others=6&cards=2S", False),
    "Casino, three boxes": ("table=casino&bet=50+50+50&cards=2S", False),
    "Spanish 21": ("rules=spanish&cards=2S", False),
    "Free Bet": ("rules=free_bet&cards=2S", False),
    "Every other game at once": ("rules=pontoon,SP4,HSA,P22,7CC,free_bets=true&cards=2S", False),
}
DRIVER = Path(__file__).with_name("advice.js")


def measure(
    browser: Browser, address: str, jackpot: bool, decisions: int
) -> tuple[dict[str, list[float]], Longest]:
    """Return advice.js's times in milliseconds, from a first visit at instant speed."""
    with browser.new_context(viewport={"width": 390, "height": 844}) as context:
        page = context.new_page()
        Player(page, hurry=False, coach="always").open(address)
        page.wait_for_selector("html[data-odds]", state="attached")
        if jackpot:
            page.click("#jackpot")
        with longest_task(browser, page) as longest:
            times = page.evaluate(DRIVER.read_text("utf-8"), decisions)
        return times, longest


def run() -> None:
    print(f"{DECISIONS:,} decisions each, in ms: median / 95th percentile / worst")
    with served_site() as server, chromium() as browser:
        for name, (query, jackpot) in SCENES.items():
            times, longest = measure(browser, f"{server.url}?{query}", jackpot, DECISIONS)
            print(
                f"{name}\n"
                f"  advice after the buttons come on  {spread(times['afterButtons'])}\n"
                f"  advice after the move             {spread(times['afterMove'])}\n"
                f"  {longest}",
                flush=True,
            )


def spread(times: list[float]) -> str:
    ordered = sorted(times)
    return " / ".join(f"{ordered[round(share * (len(times) - 1))]:.0f}" for share in (0.5, 0.95, 1))
