"""A screen: it opens, draws from its state, handles its own actions, and closes."""

import json
from collections.abc import Callable
from typing import Protocol, TypeVar

from soft17.odds.search import Search
from soft17.signal import Signal
from soft17.web.platform import boot
from soft17.web.platform.address import query_text
from soft17.web.shell.background import Background, Urgency
from soft17.web.shell.parts import Actions
from soft17.web.ui import Content, Html, Texts
from soft17.web.ui.guard import QUIET

T = TypeVar("T")


class ScreenHost(Protocol):
    """What a screen may ask of the sheet that shows it. `Sheet` describes each method."""

    def open(self, name: str, value: str = "") -> None: ...
    def show(self, screen: "Screen") -> None: ...
    def back(self) -> None: ...
    def close(self) -> None: ...
    def redraw(self, screen: "Screen") -> None: ...
    def is_on_top(self, screen: "Screen") -> bool: ...
    def say(self, words: Content) -> None: ...
    def hold_answers(self, pause: int = QUIET) -> None: ...
    def after(self, milliseconds: float, then: Callable[[], object]) -> None: ...
    def sync_address(self) -> None: ...
    def stay_in_history(self) -> None: ...


class Screen:
    """Made anew for each visit. Like a `Part`, it is handed what its annotations name."""

    name = ""
    """The action that opens it."""
    heading = ""
    """The key of its title, where that is not its row's in the menu."""
    place = ""
    """Where it is listed: "play", "learn", "analyse", "progress" or "settings"; or "table", for
    nowhere. With any of these, `?screen=NAME` opens it."""
    picture = Html()
    only_at = ""
    """The table that it belongs to, if only one."""
    parameters = tuple[str, ...]()
    """Those of the address that it reads, into `query`."""
    modal = False
    """It covers the table even where there is room beside it."""
    pause = QUIET
    """Milliseconds before its controls marked `data-answer` come on."""
    t: Texts
    background: Background

    def __init__(self, value: str = "") -> None:
        self.value = value
        """What the button that opened it said. A reload opens it with the same."""
        self.query: dict[str, str] = json.loads(value) if self.parameters and value else {}
        self.sheet: ScreenHost
        self.closed = False
        self.progress = 0.0
        self._undo: list[Callable[[], object]] = []

    def open(self) -> None:
        """Called before it is first drawn."""

    def title(self) -> str:
        return self.t(self.heading or f"menu.{self.name}.name")

    def detail(self) -> str:
        """The line under its name in its place."""
        return self.t(f"menu.{self.name}.detail")

    def listed(self) -> bool:
        """Whether its place shows it to this player. It opens by its name either way."""
        return True

    def link(self) -> str:
        return boot.site() + query_text({"screen": self.name} | self.query)

    def draw(self) -> Content:
        raise NotImplementedError

    def actions(self) -> Actions:
        """It is drawn again after each."""
        return {}

    def redraw(self) -> None:
        self.sheet.redraw(self)

    def say(self, words: Content) -> None:
        """For screen readers, from whom the open sheet hides the table's announcer."""
        if not self.closed:
            self.sheet.say(words)

    def report_progress(self, share: float) -> None:
        """Tell it how much of a search is done."""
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
        """Run a search in place of this screen's last of that name, then draw again."""

        def finish(result: T) -> None:
            done(result)
            self.redraw()

        if not self.closed:
            self.background.start((self, name), search, finish, urgency)
            self._undo.append(lambda: self.cancel(name))

    def working(self, name: str = "") -> bool:
        return self.background.running((self, name))

    def cancel(self, name: str = "") -> None:
        self.background.cancel((self, name))

    def follow(self, signal: Signal[[]], listener: Callable[[], object] | None = None) -> None:
        """Draw again at each signal, or call `listener`, for as long as it is open."""
        self._undo.append(signal.connect(listener or self.redraw))

    def close(self) -> None:
        """Cancels its work."""
        self.closed = True
        while self._undo:
            self._undo.pop()()
