"""Plays the built site as a person would, for the browser tests and the benchmark."""

import json
from typing import Any

from playwright.sync_api import Locator, Page

from tools.browser import wait_ready

# Skips the page's short pauses. They let a person follow the cards, and only slow a script down.
HURRY = """{
  const wait = setTimeout;
  window.setTimeout = (run, ms, ...rest) => wait(run, ms <= 500 ? 0 : ms, ...rest);
}"""
# Seeds the shuffle, so that two runs are dealt the same cards.
SAME_CARDS = """{
  let seed = 17;
  crypto.getRandomValues = (numbers) => {
    numbers.forEach((_, i) => (numbers[i] = (seed = (seed * 48271) % 2147483647) >> 8));
    return numbers;
  };
}"""
LIVE = "#controls:not(:has([data-pressed])) button[aria-disabled=false]"


class Player:
    def __init__(self, page: Page, *, hurry: bool = True, **settings: object) -> None:
        """`settings` are saved if the browser has none yet. The speed is instant by default."""
        self.page = page
        saved = json.dumps(json.dumps({"version": 1, "speed": "instant"} | settings))
        page.add_init_script(f"try {{ localStorage['soft17:settings'] ??= {saved} }} catch {{}}")
        if hurry:
            page.add_init_script(HURRY)

    def open(self, address: str = "./") -> "Player":
        """Open an address, and wait until the menus, and any screen that it names, have loaded."""
        self.page.goto(address, wait_until="commit")
        return self._wait_until_loaded()

    def reload(self) -> "Player":
        self.page.reload(wait_until="commit")
        return self._wait_until_loaded()

    def deal(self) -> "Player":
        self.page.click("#deal")
        return self.wait()

    def play(self, *moves: str) -> "Player":
        for move in moves:
            self.move(move).click()
            self.wait()
        return self

    def finish(self) -> "Player":
        """End the round in play by the quickest legal moves."""
        while legal := self.legal_moves:
            self.play(next(move for move in ("decline", "stand", "hit") if move in legal))
        return self

    def press(self, action: str, value: object = None) -> "Player":
        """Press the visible button with this `data-action`, and `data-value` if given."""
        selector = f'[data-action="{action}"]' + (
            "" if value is None else f'[data-value="{value}"]'
        )
        scope = self.page.locator("#sheet" if self.page.is_visible("#sheet:modal") else "#game")
        scope.locator(selector).locator("visible=true").first.click()
        self._until("html:not([data-fetching])")
        return self

    def screen(self, name: str) -> Locator:
        """Open a screen by taps, from whichever place lists it."""
        self.page.evaluate("document.querySelector('#sheet').close()")
        self.press("menu")
        tabs = self.page.locator("#places button")
        for tab in range(tabs.count()):
            if self.page.locator(f'#sheet [data-action="{name}"]').count():
                break
            tabs.nth(tab).dispatch_event("click")  # A real tap would wait for several frames.
        self.press(name)
        return self.page.locator("#sheet-body")

    def wait(self) -> "Player":
        """Wait until the cards have landed and the buttons are enabled."""
        self._until(LIVE)
        return self

    def move(self, name: str) -> Locator:
        return self.page.locator(f'#moves [data-value="{name}"]')

    def figure(self, test_id: str) -> str:
        return self.page.get_by_test_id(test_id).text_content() or ""

    def stored(self, name: str) -> Any:
        """Return a JSON document from the page's storage."""
        return json.loads(self.page.evaluate("key => localStorage.getItem(key)", f"soft17:{name}"))

    @property
    def legal_moves(self) -> list[str]:
        buttons = self.page.locator("#moves [aria-disabled=false]")
        return list(buttons.evaluate_all("buttons => buttons.map(b => b.dataset.value)"))

    @property
    def record(self) -> list[str]:
        return self.page.locator("#record dd").all_text_contents()

    @property
    def notes(self) -> str:
        return " ".join(self.page.locator("#notes p").all_text_contents())

    def _until(self, selector: str) -> None:
        """Cheaper than `wait_for_selector`, which puts a handle and its scripts in the page."""
        self.page.locator(selector).first.wait_for(state="attached")

    def _wait_until_loaded(self) -> "Player":
        wait_ready(self.page)
        self._until("[data-loaded]:not([data-fetching]), [data-failed]")
        wait_ready(self.page)
        return self.wait()
