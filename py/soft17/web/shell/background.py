"""Runs long searches in short slices, so that they never block the page."""

from collections.abc import Callable, Generator, Hashable
from enum import IntEnum
from time import perf_counter
from typing import Any, NamedTuple, TypeVar

from soft17.web.platform.timers import NextTask, Timer

T = TypeVar("T")
SLICE_SECONDS = 0.004
RESTING_SLICE_SECONDS = 0.016
"""While no card moves. Each return to the browser costs time, and no frame is waiting."""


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
        self._scheduled = False
        self._next_task = NextTask(self._run_slice)
        self._pause = Timer(self._schedule)
        self._least_urgent = Urgency.LATER

    def start(
        self,
        name: Hashable,
        search: Generator[Any, None, T],
        done: Callable[[T], object] = lambda _: None,
        urgency: Urgency = Urgency.NOW,
    ) -> None:
        """Run a search and pass its result to `done`. It replaces any job of the same name."""
        self._jobs[name] = _Job(urgency, search, done)
        self._schedule()

    def running(self, name: Hashable) -> bool:
        return name in self._jobs

    def cancel(self, name: Hashable) -> None:
        self._jobs.pop(name, None)

    def pause(self, milliseconds: float) -> None:
        """Stop all jobs for this long. It replaces any earlier pause, so 0 resumes them."""
        if milliseconds:
            self._pause.start(milliseconds)
        else:
            self._pause.cancel()
            self._schedule()

    def limit_to(self, least: Urgency) -> None:
        """Run only the jobs that are at least this urgent. The others wait."""
        self._least_urgent = least
        self._schedule()

    @property
    def _has_work(self) -> bool:
        jobs = self._jobs.values()
        return not self._pause.running and any(job.urgency <= self._least_urgent for job in jobs)

    def _schedule(self) -> None:
        if self._has_work and not self._scheduled:
            self._scheduled = True
            self._next_task.request()

    def _run_slice(self) -> None:
        self._scheduled = False
        resting = self._least_urgent is Urgency.LATER
        deadline = perf_counter() + (RESTING_SLICE_SECONDS if resting else SLICE_SECONDS)
        while self._has_work and perf_counter() < deadline:
            name, job = min(self._jobs.items(), key=lambda item: item[1].urgency)
            try:
                while perf_counter() < deadline and self._jobs.get(name) is job:
                    next(job.search)
            except StopIteration as end:
                if self._jobs.get(name) is job:
                    del self._jobs[name]
                    job.done(end.value)
        self._schedule()
