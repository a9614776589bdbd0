"""The longest task of a page's main thread, from Chromium's own trace."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from playwright.sync_api import Browser, Page

LONG = 50
"""The target for the longest task, in milliseconds."""
_END = "end of the trace"


@dataclass
class Longest:
    """In milliseconds. Processor time leaves out waiting for a core on a busy machine."""

    processor: float = 0
    clock: float = 0

    def __str__(self) -> str:
        figures = f"{self.processor:.0f} ms of processor time, {self.clock:.0f} ms by the clock"
        return f"longest task: {figures} (at most {LONG})"


@contextmanager
def longest_task(browser: Browser, page: Page) -> Iterator[Longest]:
    """Trace the page during a `with` block. The result is filled in when the block ends."""
    longest = Longest()
    browser.start_tracing(page=page, categories=["toplevel", "blink.user_timing"])
    yield longest
    page.evaluate("name => { performance.mark(name) }", _END)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    thread = [(event["pid"], event["tid"]) for event in events if event["name"] == _END]
    if not thread:
        raise RuntimeError("The trace ran out of room before its end.")
    tasks = [event for event in events if (event["pid"], event["tid"]) == thread[0]]
    longest.processor = max(task.get("tdur", 0) for task in tasks) / 1000
    longest.clock = max(task.get("dur", 0) for task in tasks) / 1000
