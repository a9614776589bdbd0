"""The taps, reading and waits from the table to a saved card, by way of every question."""

import re
import time

from playwright.sync_api import Page

from tools import catalogue
from tools.bench import served_site
from tools.browser import chromium
from tools.player import Player

SLOWED = 4
TAP_SECONDS = 1
READ_A_MINUTE = {"en": 240, "ko": 180, "zh-Hans": 400, "zh-Hant": 400}
"""Assumed speeds, in words, or for Chinese in characters."""
# No preset has these rules, so their odds need a search. They raise all nine questions.
ANSWERS = (
    *("soft17 stands", "shuffle machine", "decks 8", "pays 3-2", "hole none", "takes all"),
    *("surrender no", "double any", "split yes"),
)
# Each tap, as an action and its value, and what must be on show before it.
TAPS = (
    ("menu", None, "#deal"),
    ("place", "analyse", "#places"),
    ("next-table", None, "#places"),
    ("next-game", "", "#next-start-heading"),
    *(("next-answer", answer, ".table-answers") for answer in ANSWERS),
    ("card", None, "[data-testid=hourly-cost]"),
    ("share-card", None, "#phone-card"),
)
# All of a question. On other pages, everything down to the button that is pressed.
READ = """action => {
  const body = document.querySelector('#sheet[open] #sheet-body:not(:has(#places))');
  if (!body) return [];
  const last = body.querySelector(`[data-action="${action}"]`), found = [];
  const texts = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const past = last.compareDocumentPosition(text) == Node.DOCUMENT_POSITION_FOLLOWING;
    if (past && action != 'next-answer') break;
    if (!text.parentElement.closest('svg, option, .unseen')) found.push(text.data);
  }
  return found;
}"""


def units(text: str) -> int:
    return len(re.findall(r"[\u3400-\u9fff]|[^\W\u3400-\u9fff]+", text))


def walk(page: Page, address: str) -> tuple[int, float]:
    """Return how much was read, with repeated lines counted once, and the seconds of waiting."""
    player = Player(page, hurry=False).open(address)
    page.wait_for_selector("html[data-odds]", state="attached")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    lines: set[str] = set()
    began = time.monotonic()
    with page.expect_download(timeout=180_000):
        for action, value, shown in TAPS:
            page.wait_for_selector(shown, timeout=120_000)
            lines.update(page.evaluate(READ, action))
            player.press(action, value)
    return sum(map(units, lines)), time.monotonic() - began


def run() -> None:
    print(f"{len(TAPS)} taps, with the CPU slowed {SLOWED} times. The target is 120 s in all.")
    print("The script never pauses, so it waits for the search that runs while a person reads.")
    with served_site() as server, chromium() as browser:
        for language in catalogue.LANGUAGES:
            with browser.new_context(viewport={"width": 360, "height": 640}) as context:
                read, waits = walk(context.new_page(), server.url + catalogue.folder(language))
            reading = 60 * read / READ_A_MINUTE[language]
            whole = reading + TAP_SECONDS * len(TAPS) + waits
            print(f"  {language:8}{read:4} to read ({reading:.0f} s), waits {waits:.1f} s:", end="")
            print(f" about {whole:.0f} s", flush=True)
