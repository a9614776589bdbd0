"""Past rounds, in chunks, so that filing one costs the same however many there are."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby

from soft17.profile.entries import Entry
from soft17.storage.keys import HISTORY
from soft17.storage.store import Store

CHUNK = 50
KEPT = 2_000
"""At least this many rounds stay, while there is space."""


class History:
    def __init__(self, store: Store) -> None:
        self._store = store

    def file(self, entry: Entry) -> None:
        """Add a round, or replace the one with its number."""
        name = chunk_name(entry.number)
        own = f"{entry.number};"
        lines = self._lines(name)
        place = next((i for i, line in enumerate(lines) if line.startswith(own)), len(lines))
        lines[place : place + 1] = [entry.line()]
        texts: dict[str, str | None] = {name: "\n".join(lines)}
        if len(lines) == 1:
            oldest = chunk_name(max(1, entry.number - KEPT))
            texts |= dict.fromkeys(old for old in self._store.names(HISTORY) if old < oldest)
        self._store.write(texts)
        if len(lines) == 1:
            self._store.enforce_limit()

    def get(self, number: int) -> Entry | None:
        own = f"{number};"
        return _first_good(line for line in self._lines(chunk_name(number)) if line.startswith(own))

    @property
    def last_number(self) -> int:
        """0 where no round can be read."""
        return last.number if (last := _first_good(reversed(self.lines()))) else 0

    def lines(self) -> list[str]:
        """Oldest first. Parsing takes far longer than reading, so parse only those needed."""
        return [line for name in self._store.names(HISTORY) for line in self._lines(name)]

    def _lines(self, name: str) -> list[str]:
        text = self._store.get(name)
        return text.split("\n") if text else []


def _first_good(lines: Iterable[str]) -> Entry | None:
    """A damaged line is passed over: it stays in storage, and costs no other round."""
    for line in lines:
        with suppress(ValueError):
            return Entry.parse(line)
    return None


def chunks(entries: Iterable[Entry]) -> dict[str, str]:
    """A whole history, oldest first, as its stored texts, by name."""
    by_name = groupby(entries, lambda entry: chunk_name(entry.number))
    return {name: "\n".join(entry.line() for entry in chunk) for name, chunk in by_name}


def chunk_name(number: int) -> str:
    """Padded, so that names sort by age."""
    return f"{HISTORY}{(number - 1) // CHUNK:09d}"
