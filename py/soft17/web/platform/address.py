"""Keeps the page's URL, and one browser history entry for each open screen."""

import json
from contextlib import suppress
from typing import Any

from soft17.profile.links import joined
from soft17.signal import Signal
from soft17.web.platform.browser import JsException, window
from soft17.web.platform.dom import js_object, listen
from soft17.web.platform.timers import Timer

Visit = tuple[str, str, dict[str, str]]
"""An open screen: its name, its value, and the parameters that it puts in the address."""

PAUSE = 500
"""Milliseconds between the writes that typing causes. Safari refuses more than 100 in 30 s."""


class Address:
    def __init__(self) -> None:
        kept = self._entry()
        self.query: dict[str, str] = kept["query"] if kept else _parameters()
        """The table's query parameters. At page load they include the linked screen's too."""
        self.visits: list[Visit] = kept.get("visits", [])
        self.moved: Signal[[]] = Signal()
        """Emitted when Back or Forward has changed `visits`."""
        self._depth = len(self.visits)
        """The number of screens that the current history entry holds."""
        self._entries_before: int = kept.get("behind", 0)
        """The number of the game's entries before this one. The language switch reads it."""
        self._hash = window.location.hash
        self._screens_to_keep: list[Visit] = []
        """Screens that must stay in the history, before the table's entry is pushed."""
        self._going_back = False
        self._throttle = Timer(self._write)
        self.note = window.history.state if isinstance(window.history.state, str) else None
        if not kept:
            # This also removes the note, so that it is read once.
            with suppress(JsException):
                window.history.replaceState(js_object(soft17=self._state([], 0)), "")
        listen(window, "popstate", self._on_popstate)

    def set(self, parameters: dict[str, str]) -> None:
        """Replace the table's parameters, except `lang`, so that a reload restores the table."""
        self.query = parameters | {name: v for name, v in self.query.items() if name == "lang"}
        self._write()

    def show(self, visits: list[Visit]) -> None:
        if visits == self.visits:
            return
        edited = [name for name, *_ in visits] == [name for name, *_ in self.visits]
        self.visits = visits
        if not (edited and self._throttle.running):
            self._write()

    def leave_screens(self) -> None:
        """Push a history entry for the table, so that Back returns to the screens now open."""
        self._screens_to_keep, self.visits = self.visits, []
        self._write()

    def reload(self, note: str | None = None) -> None:
        """Reload the page. `note` survives in `history.state`, and comes back as `self.note`."""
        self._write()
        if note:
            with suppress(JsException):
                window.history.replaceState(note, "")
        window.location.reload()

    def _entry(self) -> dict[str, Any]:
        return dict(json.loads(getattr(window.history.state, "soft17", "{}")))

    def _on_popstate(self, _event: object) -> None:
        entry, before, self._hash = self._entry(), self._hash, window.location.hash
        # An anchor link pushes an entry with no state, unless the hash stays the same.
        self._entries_before = entry.get("behind", self._entries_before + (self._hash != before))
        visits = entry.get("visits", [])
        self._depth, ours, self._going_back = len(visits), self._going_back, False
        if not ours:
            self._screens_to_keep, self.visits = [], visits
            self.moved.emit()
        # The entry may name a table that the player has since left.
        self._write()

    def _write(self) -> None:
        """Update the browser's history. If it refuses, try again later from the same step."""
        try:
            if self._screens_to_keep and self._sync_history(self._screens_to_keep):
                self._push([])
                self._screens_to_keep = []
            self._sync_history(self.visits)
        except JsException:
            self._throttle.start(2 * PAUSE)

    def _sync_history(self, visits: list[Visit]) -> bool:
        """Make the history match `visits`. Return False while `history.go` is still pending."""
        if not self._going_back and len(visits) < self._depth:
            window.history.go(len(visits) - self._depth)
            self._going_back = True
        if self._going_back:
            return False
        here = visits[: self._depth]
        if (state := self._state(here, self._entries_before)) != json.dumps(self._entry()):
            window.history.replaceState(js_object(soft17=state), "", self._url(here))
            self._throttle.start(PAUSE)
        while self._depth < len(visits):
            self._push(visits[: self._depth + 1])
        return True

    def _push(self, visits: list[Visit]) -> None:
        state = self._state(visits, self._entries_before + 1)
        window.history.pushState(js_object(soft17=state), "", self._url(visits))
        self._depth, self._entries_before = len(visits), self._entries_before + 1

    def _state(self, visits: list[Visit], behind: int) -> str:
        return json.dumps({"query": self.query, "visits": visits, "behind": behind})

    def _url(self, visits: list[Visit]) -> str:
        own = next((own for *_, own in reversed(visits) if own), {})
        # A screen's parameters can clash with a practice round's, so they replace the table's.
        shown = {n: v for n, v in self.query.items() if len(own) < 2 or n == "lang"} | own
        return str(window.location.pathname + query_text(shown) + window.location.hash)


def _parameters() -> dict[str, str]:
    parameters = window.URLSearchParams.new(window.location.search)
    return {name: joined(name, list(parameters.getAll(name))) for name in list(parameters.keys())}


def query_text(parameters: dict[str, str]) -> str:
    """Return a query string such as `?a=1&b=2`, or "". Commas are not escaped."""
    text = window.URLSearchParams.new(js_object(**parameters)).toString().replace("%2C", ",")
    return f"?{text}" if text else ""
