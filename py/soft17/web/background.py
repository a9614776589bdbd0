"""Long searches, run in slices so that the page never waits for them."""

from collections.abc import Callable, Generator
from enum import IntEnum
from time import perf_counter
from typing import Any, NamedTuple, TypeVar

from pyscript import ffi, window

T = TypeVar("T")

SLICE_SECONDS = 0.004


class Urgency(IntEnum):
    NOW = 0
    """The player is waiting for it."""
    SOON = 1
    LATER = 2


class _Job(NamedTuple):
    urgency: Urgency
    search: Generator[Any, None, Any]
    done: Callable[[Any], object]


class Background:
    def __init__(self) -> None:
        self._jobs: dict[str, _Job] = {}
        self._awake = False
        # A message comes straight back, where a nested timeout would wait 4 ms.
        self._channel = window.MessageChannel.new()
        self._channel.port1.onmessage = ffi.create_proxy(self._run_slice)

    def start(
        self,
        name: str,
        search: Generator[Any, None, T],
        done: Callable[[T], object] = lambda _: None,
        urgency: Urgency = Urgency.NOW,
    ) -> None:
        """Run a search, in place of any other of that name, and hand its result to `done`."""
        self._jobs[name] = _Job(urgency, search, done)
        self._wake()

    def running(self, name: str) -> bool:
        return name in self._jobs

    def cancel(self, name: str) -> None:
        self._jobs.pop(name, None)

    def _wake(self) -> None:
        if self._jobs and not self._awake:
            self._awake = True
            self._channel.port2.postMessage(0)

    def _run_slice(self, _message: object) -> None:
        self._awake = False
        deadline = perf_counter() + SLICE_SECONDS
        while self._jobs and perf_counter() < deadline:
            name, job = min(self._jobs.items(), key=lambda item: item[1].urgency)
            try:
                while perf_counter() < deadline and self._jobs.get(name) is job:
                    next(job.search)
            except StopIteration as end:
                if self._jobs.get(name) is job:
                    del self._jobs[name]
                    job.done(end.value)
        self._wake()
