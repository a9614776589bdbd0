"""Reading saved JSON safely. It may hold anything, so every value is checked as it is read."""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Any, TypeVar

T = TypeVar("T")

LARGEST = 10**15
"""The limit for a number that a player types, or that the game caps."""
LARGEST_STORED = 2**53 - 1
"""The limit for reading. It is exact in JavaScript, and play cannot carry a count that far."""
DEEPEST = 20


class Fault(StrEnum):
    """Why a save cannot be read. The value is a catalogue key."""

    UNREADABLE = "unreadable"
    CUT_SHORT = "cut_short"
    FOREIGN = "foreign"
    TOO_BIG = "too_big"
    NESTED = "nested"
    IMPOSSIBLE = "impossible"
    NEWER = "newer"


class SaveError(ValueError):
    def __init__(self, fault: Fault, message: str, field: str = "") -> None:
        super().__init__(message)
        self.fault = fault
        self.field = field
        """The path to an impossible value, such as `tables.classic.balance`."""


@contextmanager
def suppress_damage() -> Iterator[None]:
    """Like `contextlib.suppress` for SaveError, except that a newer release's save still raises."""
    try:
        yield
    except SaveError as error:
        if error.fault is Fault.NEWER:
            raise


def parse_json(text: str) -> object:
    brackets = _brackets(text)
    # The depth is checked first, because a stack overflow in a browser kills the interpreter.
    if _too_deep(brackets):
        raise SaveError(Fault.NESTED, f"it is nested more than {DEEPEST} levels deep")
    try:
        return json.loads(text, parse_float=_plain_number)
    except ValueError as error:
        left_open = brackets.count(b"[") > brackets.count(b"]")
        if not text.strip() or (left_open and text.lstrip().startswith("{")):
            raise SaveError(Fault.CUT_SHORT, "it is cut short") from None
        raise SaveError(Fault.UNREADABLE, f"it is not JSON ({error})") from None


def _plain_number(text: str) -> float:
    """JSON has one kind of number, and some programs write 1000 as 1000.0 or 1e3."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _brackets(text: str) -> bytes:
    """Return the brackets and braces that are outside strings, all as square brackets."""
    unescaped = text.encode("ascii", "ignore").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(_SQUARE, _NOT_MARKS).replace(b'""', b"")
    return b"".join(marks.split(b'"')[::2])


def _too_deep(brackets: bytes) -> bool:
    brackets += b"]" * DEEPEST
    # Each pass takes off the innermost level.
    for _ in range(DEEPEST):
        brackets = brackets.replace(b"[]", b"")
    return b"[" in brackets


_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_MARKS = bytes(byte for byte in range(256) if byte not in b'[]{}"')


class Fields:
    """A JSON object whose values are checked as they are read."""

    def __init__(self, data: object, path: str = "") -> None:
        self.path = path
        if not isinstance(data, dict):
            raise self.impossible("", "must be an object")
        self.data: dict[str, Any] = data

    def __contains__(self, name: str) -> bool:
        return self.data.get(name) is not None

    def section(self, name: str) -> "Fields":
        return Fields(self.data.get(name), self._path_to(name))

    def sections(self, name: str) -> list["Fields"]:
        """Read a list of objects. Their paths count from 1."""
        items = enumerate(self.items(name), 1)
        return [Fields(item, self._path_to(f"{name}.{number}")) for number, item in items]

    def whole(self, name: str, least: int = 0, most: int = LARGEST_STORED) -> int:
        return self._whole(name, self.data.get(name), least, most)

    def wholes(self, name: str, least: int = 0, most: int = LARGEST_STORED) -> list[int]:
        return [self._whole(name, value, least, most) for value in self.items(name)]

    def number(self, name: str) -> float:
        value: Any = self.data.get(name)
        if type(value) not in (int, float) or not abs(value) <= LARGEST_STORED:
            raise self.impossible(name, "must be a number")
        return float(value)

    def flag(self, name: str) -> bool:
        return self._typed(name, bool, "true or false")

    def text(self, name: str) -> str:
        return self._typed(name, str, "text")

    def items(self, name: str) -> list[Any]:
        return self._typed(name, list, "a list")

    def choice(self, name: str, choices: Collection[str]) -> str:
        if self.text(name) not in choices:
            raise self.unknown(name)
        return self.text(name)

    def only(self, names: Collection[str]) -> None:
        """Refuse any field that is not named here, because saving again would lose it."""
        for name in self.data:
            if name not in names and name in self:
                raise self.unknown(name)

    def unknown(self, name: str) -> SaveError:
        """Return the error for a name or choice that a newer release may have added."""
        field = self._path_to(name)[:80]
        return SaveError(Fault.NEWER, f"it is from a newer release ({field} is unknown)", field)

    def impossible(self, name: str, why: str) -> SaveError:
        """Return the error for a value that no release could have written."""
        field = self._path_to(name)[:80]
        return SaveError(Fault.IMPOSSIBLE, f"{field or 'the save'} {why[:200]}", field)

    def _path_to(self, name: str) -> str:
        return ".".join(part for part in (self.path, name) if part)

    def _typed(self, name: str, kind: type[T], described: str) -> T:
        value = self.data.get(name)
        if not isinstance(value, kind):
            raise self.impossible(name, f"must be {described}")
        return value

    def _whole(self, name: str, value: object, least: int, most: int) -> int:
        if type(value) is not int or not least <= value <= most:
            raise self.impossible(name, f"must be a whole number from {least:,} to {most:,}")
        return value
