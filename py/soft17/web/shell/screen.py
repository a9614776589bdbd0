"""The base class of screens. A screen opens, draws its state, handles its actions, and closes."""

import json
from collections.abc import Callable
from time import perf_counter
from typing import Protocol, TypeVar

from soft17.odds.search import Search
from soft17.signal import Signal
from soft17.web.platform import boot
from soft17.web.platform.address import query_text
from soft17.web.platform.dom import root
from soft17.web.shell.background import Background, Urgency
from soft17.web.shell.parts import Actions
from soft17.web.ui import Content, Html, Texts
from soft17.web.ui.guard import QUIET

T = TypeVar("T")
PATIENCE = 0.15
"""Seconds that the screen in the address may search before it is first drawn."""


class ScreenHost(Protocol):
    """What a screen may ask of the sheet that shows it. `Sheet` describes each method."""

    def open(self, name: str, value: str = "") -> None: ...
    def show(self, screen: "Screen") -> None: ...
    def back(self) -> None: ...
    def close(self) -> None: ...
    def stay_open_for(self, reseat: Callable[[], object]) -> None: ...
    def redraw(self, screen: "Screen") -> None: ...
    def patch(self, screen: "Screen", name: str, markup: Html) -> None: ...
    def is_on_top(self, screen: "Screen") -> bool: ...
    def say(self, words: Content) -> None: ...
    def hold_answers(self, pause: int = QUIET) -> None: ...
    def after(self, milliseconds: float, then: Callable[[], object]) -> None: ...
    def sync_address(self) -> None: ...
    def stay_in_history(self) -> None: ...


class Screen:
    """A new one is made for each visit. As with a `Part`, annotations name its dependencies."""

    name = ""
    """The action that opens it."""
    heading = ""
    """The catalogue key of its title. The default is `menu.NAME.name`."""
    place = ""
    """The menu that lists it: "play", "learn", "analyse", "progress" or "settings". "table" lists
    it in none. If this is set, `?screen=NAME` opens it."""
    picture = Html()
    only_at = ""
    """The one table at which it is offered, or empty for every table."""
    parameters = tuple[str, ...]()
    """The names of the URL parameters that it reads into `query`."""
    modal = False
    """Whether it covers the table even when there is room beside it."""
    pause = QUIET
    """Milliseconds before its controls marked `data-answer` are enabled."""
    t: Texts
    background: Background

    def __init__(self, value: str = "") -> None:
        self.value = value
        """The `data-value` of the button that opened it. It survives a reload."""
        self.query: dict[str, str] = json.loads(value) if self.parameters and value else {}
        self.sheet: ScreenHost
        self.closed = False
        self.progress = 0.0
        self._cleanups: list[Callable[[], object]] = []

    def open(self) -> None:
        """Set up the screen's state. This is called before it is first drawn."""

    def title(self) -> str:
        return self.t(self.heading or f"menu.{self.name}.name")

    def detail(self) -> str:
        """Return the line under its name in the menu."""
        return self.t(f"menu.{self.name}.detail")

    def listed(self) -> bool:
        """Return False to hide it from the menu. It can still be opened by name."""
        return True

    def link(self) -> str:
        return boot.site() + query_text({"screen": self.name} | self.query)

    def draw(self) -> Content:
        raise NotImplementedError

    def actions(self) -> Actions:
        """Return its action handlers. The screen is redrawn after each one runs."""
        return {}

    def redraw(self) -> None:
        self.sheet.redraw(self)

    def say(self, words: Content) -> None:
        """Announce something to screen readers."""
        if not self.closed:
            self.sheet.say(words)

    def report_progress(self, share: float) -> None:
        """Record the share of a search that is done, and redraw if it has moved visibly."""
        if abs(share - self.progress) >= 0.04:
            self.progress = round(share, 2)
            self.redraw()

    def work(
        self,
        search: Search[T],
        done: Callable[[T], object] = lambda _: None,
        name: str = "",
        urgency: Urgency = Urgency.NOW,
    ) -> None:
        """Run a search in the background, then redraw. It replaces any of the same name."""

        def finish(result: T) -> None:
            done(result)
            self.redraw()

        if not self.closed:
            self.background.start((self, name), search, finish, urgency)
            self._cleanups.append(lambda: self.cancel(name))

    def work_first(self, search: Search[None], done: Callable[[None], object]) -> None:
        """Like `work`, but run a short search at once, so that no progress bar flashes.

        While the page is loading there is no play to hold up, so the search may take longer.
        """
        deadline = perf_counter() + (0 if root().hasAttribute("data-loaded") else PATIENCE)
        for _ in search:
            if perf_counter() >= deadline:
                self.work(search, done)
                return
        done(None)
        self.redraw()

    def working(self, name: str = "") -> bool:
        return self.background.running((self, name))

    def cancel(self, name: str = "") -> None:
        self.background.cancel((self, name))

    def follow(self, signal: Signal[[]], listener: Callable[[], object] | None = None) -> None:
        """Call `listener`, or else redraw, on each signal until the screen closes."""
        self._cleanups.append(signal.connect(listener or self.redraw))

    def close(self) -> None:
        """Cancel its searches and disconnect its signals."""
        self.closed = True
        while self._cleanups:
            self._cleanups.pop()()
