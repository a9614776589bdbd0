"""Which of several tabs plays: the one opened or looked at last. The others offer to take over."""

import asyncio
from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, ffi, window

from soft17.career.store import PREFIX, Store, Trouble
from soft17.web.dom import find, js_object, listen

LOCK = PREFIX + "table"


class Tabs:
    def __init__(self, store: Store, catch_up: Callable[..., object]) -> None:
        self._store = store
        self._catch_up = catch_up
        self._dialog = find("#parked")
        self._locks: Any = getattr(window.navigator, "locks", None)
        # The lock is held until its callback's promise settles, which this one never does.
        self._hold = ffi.create_proxy(lambda _lock: asyncio.Future())
        self._claims: set[asyncio.Task[None]] = set()
        listen(self._dialog, "close", lambda _event: self._take_over())
        listen(document, "visibilitychange", self._on_visibility)
        listen(window, "storage", self._on_storage)
        self._claim()

    def _claim(self) -> None:
        # Without Web Locks, which need HTTPS, tabs just catch up with each other's writes.
        if self._locks and self._store.trouble not in (Trouble.BLOCKED, Trouble.NEWER):
            claim = asyncio.ensure_future(self._play_until_robbed())
            self._claims.add(claim)
            claim.add_done_callback(self._claims.discard)

    async def _play_until_robbed(self) -> None:
        try:
            await self._locks.request(LOCK, js_object(steal=True), self._hold)
        except JsException as error:
            if error.name == "AbortError":
                self._store.parked = True
                self._dialog.showModal()

    def _take_over(self) -> None:
        if self._store.parked and not self._dialog.open:
            self._store.parked = False
            self._claim()
            self._catch_up(anyway=True)

    def _on_visibility(self, _event: object) -> None:
        if not document.hidden and self._dialog.open:
            self._dialog.close()

    def _on_storage(self, event: Any) -> None:
        if not self._store.parked and str(event.key).startswith(PREFIX):
            self._catch_up()
