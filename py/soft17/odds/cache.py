"""The one owner of everything that the odds remember. Whoever starts a search passes it in."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

K = TypeVar("K")
T = TypeVar("T")


class Shelf(Generic[K, T]):
    """Names one kind of result, and says how many to keep. It holds nothing itself."""

    def __init__(self, limit: int) -> None:
        self.limit = limit


class Unread(Generic[T]):
    """A pinned entry that is read when it is first looked up. A ValueError drops it."""

    def __init__(self, read: Callable[[], T]) -> None:
        self.read = read


class Recent(Generic[K, T]):
    """Keeps the entries that were used last, and pinned ones, which stay."""

    def __init__(self, limit: int) -> None:
        self.pinned: dict[K, T | Unread[T]] = {}
        self._limit = limit
        self._entries: dict[K, T] = {}

    def get(self, key: K) -> T | None:
        entry = self._entries.pop(key, None)
        if entry is not None:
            self._entries[key] = entry
        found = self.pinned.get(key, entry)
        if not isinstance(found, Unread):
            return found
        try:
            self.pinned[key] = entry = found.read()
        except ValueError:
            del self.pinned[key]
        return entry

    def keep(self, key: K, entry: T) -> T:
        self._entries[key] = entry
        if len(self._entries) > self._limit:
            del self._entries[next(iter(self._entries))]
        return entry

    def clear(self) -> None:
        self._entries.clear()


class OddsCache:
    """`cache[shelf]` gives this cache's entries of that kind."""

    def __init__(self) -> None:
        self._shelves: dict[Shelf[Any, Any], Recent[Any, Any]] = {}

    def __getitem__(self, shelf: Shelf[K, T]) -> Recent[K, T]:
        if shelf not in self._shelves:
            self._shelves[shelf] = Recent(shelf.limit)
        return self._shelves[shelf]

    def clear(self) -> None:
        """Forget everything computed so far. Pinned entries stay, and running searches go on."""
        for recent in self._shelves.values():
            recent.clear()
