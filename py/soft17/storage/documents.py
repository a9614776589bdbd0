"""Documents: values that are saved as JSON objects with a format version."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from soft17.storage.fields import Fault, Fields, SaveError
from soft17.storage.migrations import MIGRATIONS

T = TypeVar("T")
Json = dict[str, Any]

VERSION = 3


@dataclass(eq=False, repr=False)  # Generating these two methods would slow start-up.
class Document(Generic[T]):
    """One kind of saved value: its name, and how to read it, write it and make a new one.

    `salvage` takes the copies of a damaged document, newest first. It returns what it can read
    from them, and whether that is everything.

    A document that `holds_defaults` is stored as soon as any other document is, even if it is
    unchanged. A later change to the defaults then does not affect that player.
    """

    name: str
    read: Callable[[Fields], T]
    write: Callable[[T], Json]
    fresh: Callable[[], T]
    salvage: Callable[[list[Fields]], tuple[T, bool]] | None = None
    holds_defaults: bool = False

    def dump(self, value: T) -> Json:
        return {"version": VERSION, **self.write(value)}

    def load(self, data: object) -> T:
        """Upgrade and read parsed JSON. Whatever it holds, only SaveError is raised."""
        return self.read(upgraded(self.name, Fields(data, self.name)))


def upgraded(name: str, fields: Fields) -> Fields:
    """Return a document's fields in the current format, without the version itself."""
    version = fields.whole("version", least=1)
    if version > VERSION:
        raise SaveError(Fault.NEWER, f"it is from a newer release (format {version})")
    for older in range(version, VERSION):
        fields = Fields(MIGRATIONS[older](name, fields), fields.path)
    return Fields({key: v for key, v in fields.data.items() if key != "version"}, fields.path)
