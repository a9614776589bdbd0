"""A lock between browser tabs, called the turn: only the tab that holds it may play."""

import asyncio
from collections.abc import Callable
from random import random
from typing import Any

from soft17.web.platform.browser import JsException, document, ffi, window
from soft17.web.platform.dom import js_object, listen


def turn(name: str, lost: Callable[[], None]) -> "_Lock | _Channel":
    has_locks = getattr(window.navigator, "locks", None)
    return _Lock(name, lost) if has_locks else _Channel(name, lost)


def is_hidden() -> bool:
    return bool(document.hidden)


def on_shown(then: Callable[[], object]) -> None:
    listen(document, "visibilitychange", lambda _event: document.hidden or then())


def on_restored(then: Callable[[], object]) -> None:
    """Call `then` when the page is restored from the back-forward cache."""
    listen(window, "pageshow", lambda event: event.persisted and then())


def on_stored_elsewhere(then: Callable[[str], object]) -> None:
    listen(window, "storage", lambda event: then(str(event.key)))


class _Lock:
    """Implements the turn with a Web Lock. Each claim steals the lock from its holder."""

    def __init__(self, name: str, lost: Callable[[], None]) -> None:
        self._name, self._lost = name, lost
        self._release: Callable[[], object] = lambda: None
        # Release the lock on leaving, or the page cannot enter the back-forward cache.
        listen(window, "pagehide", lambda _event: self._release())
        # The lock is held until this thenable resolves. A Future would resolve too late on unload.
        held = js_object(then=ffi.create_proxy(lambda settle, _: setattr(self, "_free", settle)))
        self._hold = ffi.create_proxy(lambda _lock: held)
        self._holding: asyncio.Task[None] | None = None

    def claim(self) -> None:
        self._holding = asyncio.ensure_future(self._hold_until_stolen())

    async def _hold_until_stolen(self) -> None:
        try:
            await window.navigator.locks.request(self._name, js_object(steal=True), self._hold)
        except JsException as error:
            if error.name == "AbortError" and asyncio.current_task() is self._holding:
                self._lost()


class _Channel:
    """Implements the turn without Web Locks, which need HTTPS. The latest broadcast claim wins."""

    def __init__(self, name: str, lost: Callable[[], None]) -> None:
        self._lost = lost
        self._latest = 0.0
        self._channel = window.BroadcastChannel.new(name)
        listen(self._channel, "message", self._on_claim)

    def claim(self) -> None:
        # The random fraction breaks a tie between two claims in the same millisecond.
        self._latest = max(window.Date.now(), self._latest + 1) + random()
        self._channel.postMessage(self._latest)

    def _on_claim(self, message: Any) -> None:
        if message.data > self._latest:
            self._latest = message.data
            self._lost()
