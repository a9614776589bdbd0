"""Seeded random taps, double taps, keys, scrolls, reloads and Back, at each table.

It presses whatever is visible, with no list of screens. After each step it compares the save with
what the page showed. No deal or move may happen out of sight, and the result shown must explain
every change of a balance.
"""

import json
import os
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random
from time import perf_counter
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Error, Page

from soft17.engine.tables import CASINO, TABLES
from tools import long_life
from tools.bench import served_site
from tools.browser import chromium
from tools.player import Player

STEPS = int(os.environ.get("SOFT17_STEPS", 2_000))
SEED = int(os.environ.get("SOFT17_SEED", 17))
PAGE_SCRIPT = Path(__file__).with_name("tapper.js")
GESTURES = {"tap": 380, "double tap": 200, "key": 320, "scroll": 70, "back": 27, "reload": 3}
DEAL_KEYS = ("Enter", "Space", "n")
KEYS = (*DEAL_KEYS * 4, *"hsdprixjtvm123456", "Backspace", "Tab", "Tab", "ArrowRight", "Escape")
MOST_STEPS_AWAY = 15
"""Steps at another table, or in practice, before the tapper is sent back."""
CROWDED = "crowded"
"""Casino, starting with side bets on three boxes, beside other players."""
PLACES = (*TABLES, CROWDED)

Json = dict[str, Any]


class Step(NamedTuple):
    gesture: str
    detail: str = ""
    repeats_deal: bool = False
    """Whether this is a deal key that follows straight on a deal key that dealt."""


def seats(view: Json) -> dict[str, Json]:
    saved = json.loads(view["save"])["tables"] if view["save"] else {}
    return {name: saved.get(name, {"balance": rules.start}) for name, rules in TABLES.items()}


def rounds(seat: Json) -> int:
    return sum(seat.get(outcome, 0) for outcome in ("wins", "losses", "pushes"))


def staked(seat: Json) -> int:
    """What was on the felt when the seat's round was dealt, with any side bets."""
    boxes = seat["round"].get("boxes") or [{"bet": seat["round"]["bet"]}]
    return sum(sum(box.values()) for box in boxes)


def plays(old: Json, new: Json) -> tuple[bool, int]:
    """Whether a round was dealt between two states of a seat, and how many moves were made."""
    was, now = old.get("round"), new.get("round")
    if not now:
        return False, 0
    if not was or any(was[part] != now[part] for part in ("shoe", "discards")):
        return True, len(now["moves"])
    return False, len(now["moves"]) - len(was["moves"])


def judge(step: Step, before: Json, after: Json) -> Iterator[str]:
    """Yield each fault in what happened between two views of the page."""
    was, now = seats(before), seats(after)
    for table, rules in TABLES.items():
        old, new = was[table], now[table]
        if any(plays(old, new)):
            yield from _unintended_play(step, table, before, after)
            yield from _wrong_balance(table, old, new, after["net"])
        elif (new["balance"], rounds(new)) != (old["balance"], rounds(old)):
            # Starting over and erasing are asked for in a dialog.
            asked = after["aim"] and after["aim"]["covered"]
            if not (asked and new["balance"] == rules.start):
                yield f"{table}'s score or record changed with no play"
    if not after["practice"] and after["balance"] != now[after["table"]]["balance"]:
        yield "the score on show is not the saved one"


def _unintended_play(step: Step, table: str, before: Json, after: Json) -> Iterator[str]:
    old, new, aim = seats(before)[table], seats(after)[table], after["aim"]
    dealt, moves = plays(old, new)
    if not aim or aim["covered"] or before["practice"] or before["table"] != table:
        yield "played at a table that was not on show"
    elif step.gesture != "key" and not aim["on_play"]:
        yield "played by a tap on something else"
    elif not (aim if step.gesture == "key" else after)["cards"]:
        yield "played with the cards out of sight" + ", under a screen" * after["covered"]
    elif dealt and min(staked(new), old["balance"]) not in (0, aim["bet"]):
        yield "staked another bet than the one on show"
    if dealt + moves != 1:
        yield "one gesture was not one action"
    if moves and step.repeats_deal:
        yield "the key that dealt went on to make a move"


def _wrong_balance(table: str, old: Json, new: Json, net: int | None) -> Iterator[str]:
    rules, opening = TABLES[table], new["round"]["balance"]
    if opening != (old if plays(old, new)[0] else old["round"])["balance"]:
        yield "the round did not start from the last score"
    if not staked(new):
        if new["balance"] != opening:
            yield "the score changed in a round that was sat out"
        return
    if rounds(new) == rounds(old):
        if not 0 <= new["balance"] <= min(old["balance"], opening - 1):
            yield "a stake did not leave the score"
        return
    due = opening + (net or 0)
    if net is None or new["balance"] != (due if due >= rules.refill_under else rules.start):
        yield "the score did not change by the result on show"


class Tapper:
    def __init__(self, page: Page, table: str, seed: int) -> None:
        self.faults: list[str] = []
        self.counts: Counter[str] = Counter()
        self._page, self._table = page, table
        self._rng = Random(f"{table} {seed}")
        self._key_dealt = False
        self._errors: list[str] = []
        page.on("pageerror", lambda error: self._errors.append(str(error)))
        page.on("console", lambda line: self._note(line.type, line.text))
        page.on("filechooser", lambda _chooser: None)
        page.add_init_script(
            f"{{ const seed = {self._rng.getrandbits(32)}; {PAGE_SCRIPT.read_text()} }}"
        )
        # A tap is held for a frame at every speed but instant, so both kinds are played.
        Player(page, hurry=False, speed="instant" if table == "hall" else "normal")

    def play(self, steps: int) -> None:
        """Go on until this many steps have begun at the tapper's own table."""
        self._page.goto(f"?table={self._table}", wait_until="commit")
        view, strayed = self._look(), 0
        while self.counts["steps"] < steps and "failed" not in view:
            at_home = view["table"] == self._table and not view["practice"]
            strayed = 0 if at_home else strayed + 1
            self.counts["steps" if at_home else "steps elsewhere"] += 1
            if strayed > MOST_STEPS_AWAY:
                # A test shoe outlasts the link, so the presses must go on until one ends it.
                step, strayed = self._go_home(), 0
            else:
                step = self._gesture(view)
            before, view = view, self._look()
            self._review(step, before, view)
        if "failed" in view:
            self.faults.append(f"the page gave up: {view['failed']}")

    def _review(self, step: Step, before: Json, after: Json) -> None:
        found, self._errors = self._errors, []
        if "failed" not in after:
            found += judge(step, before, after)
            old, new = seats(before)[before["table"]], seats(after)[before["table"]]
            dealt, _moves = plays(old, new)
            self._key_dealt = step.detail in DEAL_KEYS and (dealt or step.repeats_deal)
            self.counts["rounds"] += dealt
        self.counts[step.gesture] += 1
        where = f"step {self.counts['steps']}, {step.gesture} {step.detail}".strip()
        self.faults += [f"{where}: {fault}" for fault in found]

    def _gesture(self, view: Json) -> Step:
        page, rng = self._page, self._rng
        if self.counts.total() == 1:  # Deal first, so that even the shortest run has a round.
            page.keyboard.press("Enter")
            return Step("key", "Enter")
        gesture = rng.choices(list(GESTURES), list(GESTURES.values()))[0]
        if gesture.endswith("tap") and (controls := view["controls"]):
            control = rng.choices(controls, [control["weight"] for control in controls])[0]
            self._tap(control["x"], control["y"], 1 if gesture == "tap" else 2)
            return Step(gesture, f"on “{control['name']}”")
        if gesture == "key":
            key = "Escape" if view["covered"] and rng.random() < 0.3 else rng.choice(KEYS)
            for _ in range(rng.choice((1, 1, 1, 2))):
                page.keyboard.press(key)
            return Step(gesture, key, self._key_dealt and key in DEAL_KEYS)
        if gesture == "reload":
            page.reload(wait_until="commit")
        elif gesture == "back" and view["can_go_back"]:
            page.go_back(wait_until="commit")
        else:
            lost = not view["covered"] and not view["cards"]
            page.evaluate("to => tapper.scroll(to)", 0 if lost else rng.choice((0, 100, 400, 700)))
            return Step("scroll")
        return Step(gesture)

    def _tap(self, x: float, y: float, times: int) -> None:
        if self._rng.random() < 0.5:
            self._page.mouse.click(x, y, click_count=times)
            return
        for _ in range(times):
            self._page.touchscreen.tap(x, y)

    def _go_home(self) -> Step:
        self._page.goto(f"?table={self._table}&visit={self.counts['link']}", wait_until="commit")
        return Step("link")

    def _look(self) -> Json:
        """Wait for the page to settle, and describe it. Each control gets a random spot to tap."""
        spot = [self._rng.uniform(0.15, 0.85) for _ in "xy"]
        look = "spot => window.tapper?.look(...spot)"
        text = None
        with suppress(Error):  # The page may be leaving for another language.
            text = self._page.evaluate(look, spot)
        return dict(json.loads(text or self._page.wait_for_function(look, arg=spot).json_value()))

    def _note(self, kind: str, text: str) -> None:
        if kind == "error":
            self._errors.append(text)


def tap(browser: Browser, address: str, place: str, steps: int, seed: int = SEED) -> Tapper:
    with browser.new_context(
        base_url=address,
        viewport={"width": 390, "height": 844},
        device_scale_factor=0.25,  # Nobody looks, and painting is most of a step's time.
        has_touch=True,
        locale="en-US",
        reduced_motion="reduce",
        service_workers="block",
    ) as context:
        if place == CROWDED:
            save = json.dumps(long_life.crowded_table()["soft17:save"])
            context.add_init_script(f"localStorage['soft17:save'] ??= {save}")
        tapper = Tapper(context.new_page(), CASINO.table if place == CROWDED else place, seed)
        tapper.play(steps)
    return tapper


def run() -> None:
    faults = 0
    with served_site() as server, chromium() as browser:
        for place in PLACES:
            started = perf_counter()
            tapper = tap(browser, server.url, place, STEPS)
            counts = ", ".join(f"{name} {count:,}" for name, count in sorted(tapper.counts.items()))
            seconds = perf_counter() - started
            print(f"{place}: {len(tapper.faults)} faults in {seconds:.0f} s ({counts})")
            print("".join(f"  {fault}\n" for fault in tapper.faults), end="", flush=True)
            faults += len(tapper.faults)
    if faults:
        sys.exit(f"The tapper found {faults} faults with SOFT17_SEED={SEED}.")
