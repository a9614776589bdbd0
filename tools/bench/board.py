"""How soon the board answers in Chromium, on hands dealt at random."""

import os
from pathlib import Path
from random import Random

from soft17.engine import DECK, total_of, value_name
from tools.bench import served_site
from tools.bench.advice import spread
from tools.browser import chromium
from tools.player import Player
from tools.trace import longest_task

HANDS = int(os.environ.get("SOFT17_HANDS", 200))
RULES = "6D,H17,DAS,LS"
DRIVER = Path(__file__).with_name("board.js")
FIGURES = {
    "first": "the moves' worth, but for a split",
    "others": "the best move, no pair",
    "pairs": "the best move, on a pair",
    "chances": "win, push and lose",
    "changes": "what would change it",
}


def questions() -> list[tuple[list[str], str]]:
    """Deal hands and up cards at random. One hand in four has a third card."""
    rng = Random(17)
    found: list[tuple[list[str], str]] = []
    while len(found) < HANDS:
        up, *hand = [card.value for card in rng.choices(DECK, k=3 + (len(found) % 4 == 3))]
        if total_of(hand).best < 21:
            found.append((list(map(value_name, hand)), value_name(up)))
    return found


def run() -> None:
    print(f"{HANDS} hands at {RULES}, in ms from the last tap: median / 95th percentile / worst")
    with served_site() as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 390, "height": 844})
        Player(page, hurry=False).open(f"{server.url}?screen=board&rules={RULES}")
        page.wait_for_selector("html[data-odds]", state="attached")
        with longest_task(browser, page) as longest:
            times = page.evaluate(DRIVER.read_text("utf-8"), questions())
    for name, label in FIGURES.items():
        print(f"  {label:<34} {spread(times[name])}")
    print(f"  {longest}")
