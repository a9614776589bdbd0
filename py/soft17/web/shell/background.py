"""Long searches, run in slices so that the page never waits for them."""

from collections.abc import Callable, Generator, Hashable
from enum import IntEnum
from time import perf_counter
from typing import Any, NamedTuple, TypeVar

from soft17.web.platform.timers import NextTask, Timer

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
        self._jobs: dict[Hashable, _Job] = {}
        self._awake = False
        self._next_task = NextTask(self._run_slice)
        self._pause = Timer(self._wake)
        self._least = Urgency.LATER

    def start(
        self,
        name: Hashable,
        search: Generator[Any, None, T],
        done: Callable[[T], object] = lambda _: None,
        urgency: Urgency = Urgency.NOW,
    ) -> None:
        """Run a search, in place of any other of that name, and hand its result to `done`."""
        self._jobs[name] = _Job(urgency, search, done)
        self._wake()

    def running(self, name: Hashable) -> bool:
        return name in self._jobs

    def cancel(self, name: Hashable) -> None:
        self._jobs.pop(name, None)

    def pause(self, milliseconds: float) -> None:
        """Run nothing for so long, in place of any earlier rest."""
        if milliseconds:
            self._pause.start(milliseconds)
        else:
            self._pause.cancel()
            self._wake()

    def limit_to(self, least: Urgency) -> None:
        """From now on, whatever is less urgent waits."""
        self._least = least
        self._wake()

    @property
    def _due(self) -> bool:
        jobs = self._jobs.values()
        return not self._pause.running and any(job.urgency <= self._least for job in jobs)

    def _wake(self) -> None:
        if self._due and not self._awake:
            self._awake = True
            self._next_task.request()

    def _run_slice(self) -> None:
        self._awake = False
        deadline = perf_counter() + SLICE_SECONDS
        while self._due and perf_counter() < deadline:
            name, job = min(self._jobs.items(), key=lambda item: item[1].urgency)
            try:
                while perf_counter() < deadline and self._jobs.get(name) is job:
                    next(job.search)
            except StopIteration as end:
                if self._jobs.get(name) is job:
                    del self._jobs[name]
                    job.done(end.value)
        self._wake()
