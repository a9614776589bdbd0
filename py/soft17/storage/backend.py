"""This game's keys in a storage such as localStorage, where any call may fail."""

from collections.abc import Callable
from typing import Protocol

from soft17.storage.keys import PREFIX


class Storage(Protocol):
    """The part of localStorage that the game uses. Any call may raise OSError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class Backend:
    """Adds the prefix to each name, and never raises. A failed read calls `on_blocked`."""

    def __init__(self, storage: Storage, on_blocked: Callable[[], None]) -> None:
        self._storage = storage
        self._on_blocked = on_blocked

    def read(self, name: str) -> str | None:
        try:
            return self._storage.get(PREFIX + name)
        except OSError:
            self._on_blocked()
            return None

    def names(self) -> list[str]:
        try:
            keys = self._storage.keys()
        except OSError:
            self._on_blocked()
            return []
        return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)]

    def put(self, name: str, text: str | None) -> bool:
        """Set a text, or remove it where it is None. Return False if the storage refuses."""
        try:
            if text is None:
                self._storage.remove(PREFIX + name)
            else:
                self._storage.set(PREFIX + name, text)
        except OSError:
            return False
        return True
