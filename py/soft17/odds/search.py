"""Work that can pause."""

from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")

Search = Generator[None, None, T]
"""Yields every millisecond or two and returns its result. Interleave or drop searches freely."""

Progress = Callable[[float], object]
"""A callback that is told the share of the work that is done, from 0 to 1."""


def no_progress(share: float) -> None:
    """Ignore progress, for a search that nobody watches."""


def finish(search: Search[T]) -> T:
    """Run a search to its end."""
    try:
        while True:
            next(search)
    except StopIteration as stop:
        result: T = stop.value
        return result


def batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    """Split a long loop into batches, so that it can pause after each."""
    left = iter(items)
    while batch := list(islice(left, size)):
        yield batch


def part(progress: Progress, start: float, end: float) -> Progress:
    """Return a callback for one step, which moves the whole progress from `start` to `end`."""
    return lambda done: progress(start + done * (end - start))
