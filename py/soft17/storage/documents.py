"""Versioned JSON documents, and the way from an old version to the present one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from soft17.storage.fields import Fault, Fields, SaveError
from soft17.storage.migrations import MIGRATIONS

T = TypeVar("T")
Json = dict[str, Any]

VERSION = 3


@dataclass(eq=False, repr=False)  # Start-up would compile both methods.
class Document(Generic[T]):
    """One kind of saved value: its name, and how to read, write and begin it.

    `salvage` takes a damaged document's copies, newest first, and returns what can be read of
    them and whether that is everything. A `pinned` document holds defaults: it is stored with
    the first of any other, so that a later change of default leaves its player alone.
    """

    name: str
    read: Callable[[Fields], T]
    write: Callable[[T], Json]
    fresh: Callable[[], T]
    salvage: Callable[[list[Fields]], tuple[T, bool]] | None = None
    pinned: bool = False

    def dump(self, value: T) -> Json:
        return {"version": VERSION, **self.write(value)}

    def load(self, data: object) -> T:
        """Raises SaveError, and nothing else, whatever `data` holds."""
        return self.read(upgraded(self.name, Fields(data, self.name)))


def upgraded(name: str, fields: Fields) -> Fields:
    """A document's fields in the present version."""
    version = fields.whole("version", least=1)
    if version > VERSION:
        raise SaveError(Fault.NEWER, f"it is from a newer release (format {version})")
    for older in range(version, VERSION):
        fields = Fields(MIGRATIONS[older](name, fields), fields.path)
    return Fields({key: v for key, v in fields.data.items() if key != "version"}, fields.path)
