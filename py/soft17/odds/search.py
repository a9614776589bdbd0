"""Work that can pause, and the caches that it leaves behind."""

from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import islice
from typing import Any, Generic, TypeVar

T = TypeVar("T")
K = TypeVar("K")

Search = Generator[None, None, T]
"""Yields every millisecond or two and returns its result. Interleave or drop searches freely."""

Progress = Callable[[float], object]
"""Told the share of the work that is done, from 0 to 1."""

_CACHES: list["Recent[Any, Any]"] = []


def no_progress(share: float) -> None:
    """For a search that nobody watches."""


def finish(search: Search[T]) -> T:
    """Run a search to its end."""
    try:
        while True:
            next(search)
    except StopIteration as stop:
        result: T = stop.value
        return result


def batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    """For a long loop, which pauses after each."""
    left = iter(items)
    while batch := list(islice(left, size)):
        yield batch


def part(progress: Progress, start: float, end: float) -> Progress:
    """For a step that takes the whole from `start` to `end`."""
    return lambda done: progress(start + done * (end - start))


def drop_caches() -> None:
    """Forget everything computed so far. Pinned entries stay, and running searches go on."""
    for cache in _CACHES:
        cache.clear()


class Recent(Generic[K, T]):
    """A cache of the entries used last, and of pinned ones, which stay."""

    def __init__(self, limit: int) -> None:
        self.pinned: dict[K, T] = {}
        self._limit = limit
        self._entries: dict[K, T] = {}
        _CACHES.append(self)

    def get(self, key: K) -> T | None:
        entry = self._entries.pop(key, None)
        if entry is not None:
            self._entries[key] = entry
        return self.pinned.get(key, entry)

    def keep(self, key: K, entry: T) -> T:
        self._entries[key] = entry
        if len(self._entries) > self._limit:
            del self._entries[next(iter(self._entries))]
        return entry

    def clear(self) -> None:
        self._entries.clear()
