"""Timers and background tasks. Each instance holds a proxy that is never freed, so reuse it."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from soft17.web.platform.browser import ffi, window


class Timer:
    """A timeout that can be restarted or cancelled."""

    def __init__(self, callback: Callable[[], object]) -> None:
        self._callback = callback
        self._proxy = ffi.create_proxy(self._fire)
        self._id: int | None = None

    @property
    def running(self) -> bool:
        return self._id is not None

    def start(self, milliseconds: float) -> None:
        self.cancel()
        self._id = window.setTimeout(self._proxy, milliseconds)

    def cancel(self) -> None:
        if self._id is not None:
            window.clearTimeout(self._id)
            self._id = None

    def _fire(self) -> None:
        self._id = None
        self._callback()


class NextTask:
    """Runs a callback in the browser's next task. A nested setTimeout would wait 4 ms."""

    def __init__(self, run: Callable[[], object]) -> None:
        self._channel = window.MessageChannel.new()
        self._channel.port1.onmessage = ffi.create_proxy(lambda _message: run())

    def request(self) -> None:
        self._channel.port2.postMessage(0)


_tasks: set["asyncio.Task[None]"] = set()


def spawn(work: Coroutine[Any, Any, None]) -> None:
    """Run a coroutine in the background. If it raises, the page shows the crash message."""
    _tasks.add(task := asyncio.ensure_future(work))
    task.add_done_callback(_tasks.discard)
    task.add_done_callback(asyncio.Task.result)


async def next_task() -> None:
    """Yield to the browser's event loop, so that it can handle input and paint."""
    await asyncio.sleep(0)
