"""Registers the service worker (page/worker.js), and tracks offline readiness and updates."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal

from soft17.web.platform import boot
from soft17.web.platform.browser import JsException, ffi, window
from soft17.web.platform.dom import listen, root
from soft17.web.platform.tabs import on_shown
from soft17.web.platform.timers import spawn

# Chromium and Safari decide on persistent storage by themselves. Firefox would ask the player.
_SILENT_VENDORS = ("Google Inc.", "Apple Computer, Inc.")

State = Literal["unavailable", "fetching", "interrupted", "ready"]
"""How much of the game is cached for offline play. Each value is also part of a text key."""


class Worker:
    def __init__(self, on_change: Callable[[], None], first_kept: Callable[[], None]) -> None:
        self.state: State = "unavailable"
        self.update_ready = False
        """True if a reload would switch to a newer release."""
        self._first_kept = first_kept
        self._on_change = on_change
        self._release = root().getAttribute("data-release")
        self._first_install = False
        self._controller_changed = False
        self._on_progress = ffi.create_proxy(self._note_failure)
        # This stays None without HTTPS, in some private windows, and where storage is blocked.
        self._workers: Any = None
        with suppress(JsException):
            self._workers = getattr(window.navigator, "serviceWorker", None)
        if not self._workers:
            return
        listen(self._workers, "message", self._on_report)
        listen(self._workers, "controllerchange", self._on_controller_change)
        # Browsers look for a release when a page opens, but an installed game stays open for days.
        listen(window, "online", lambda _event: self.check())
        on_shown(self.check)

    def check(self, *, for_update: bool = True) -> None:
        """Ask the service worker to download any files that it has not cached yet."""
        if not self._workers:
            return
        if self.state != "ready":
            self._set("fetching")
        spawn(self._register(for_update))

    async def _register(self, for_update: bool) -> None:
        try:
            registration = await self._workers.register(boot.site() + "worker.js")
        except JsException as error:
            if self.state != "ready":
                self._set("interrupted" if error.name == "TypeError" else "unavailable")
            return
        if not registration:
            self._set("unavailable")
        elif registration.active:
            registration.active.postMessage(self._release)
            if for_update:
                with suppress(JsException):
                    await registration.update()
        elif arriving := registration.installing or registration.waiting:
            self._first_install = True
            arriving.onstatechange = self._on_progress
        else:
            self._set("interrupted")

    def _note_failure(self, event: Any) -> None:
        if event.target.state == "redundant" and self.state == "fetching":
            self._set("interrupted")

    def _on_controller_change(self, _event: object) -> None:
        self._controller_changed = True
        if controller := self._workers.controller:
            controller.postMessage(self._release)

    def _on_report(self, event: Any) -> None:
        report = event.data
        # A game served inside another site's scope may hear from that site's worker.
        if event.source.scriptURL != boot.site() + "worker.js":
            return
        # If the controller has not changed, the page may be the newer one: a forced reload bypasses
        # the worker.
        self.update_ready = self._controller_changed and report.release != self._release
        if report.whole and self._first_install:
            self._first_install = False
            self._first_kept()
        if report.whole and self.state != "ready":
            spawn(_persist())
        self._set("ready" if report.whole else "interrupted")

    def _set(self, state: State) -> None:
        self.state = state
        root().toggleAttribute("data-offline", state == "ready")
        self._on_change()


async def _persist() -> None:
    """Ask the browser not to clear the game and its saves when space runs short."""
    if window.navigator.vendor in _SILENT_VENDORS:
        with suppress(JsException, AttributeError):
            await window.navigator.storage.persist()
