"""Past rounds. They are stored in chunks, so adding one costs the same however many there are."""

from collections.abc import Generator, Iterable
from contextlib import suppress
from itertools import groupby

from soft17.profile.entries import Entry
from soft17.storage.history_lines import OPENING
from soft17.storage.history_migration import upgrade_chunk
from soft17.storage.keys import HISTORY
from soft17.storage.store import Store

CHUNK = 50
"""The number of rounds under one key."""
KEPT = 2_000
"""At least this many rounds are kept, while there is room."""


class History:
    """Every line that it returns is in the current format, whichever format is stored."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._upgraded: dict[str, str] = {}
        """The current form of each old chunk that has been read, by its stored text."""

    def put(self, entry: Entry) -> None:
        """Add a round, or replace the one that has its number."""
        name, opening = chunk_name(entry.number), f"{OPENING}{entry.number};"
        lines = self._lines(name)
        place = next((i for i, line in enumerate(lines) if line.startswith(opening)), len(lines))
        lines[place : place + 1] = [entry.line()]
        texts: dict[str, str | None] = {name: "\n".join(lines)}
        if new_chunk := len(lines) == 1:
            oldest = chunk_name(max(1, entry.number - KEPT))
            texts |= dict.fromkeys(old for old in self._store.names(HISTORY) if old < oldest)
        self._store.write(texts)
        if new_chunk:
            self._store.enforce_limit()

    def get(self, number: int) -> Entry | None:
        lines, opening = self._lines(chunk_name(number)), f"{OPENING}{number};"
        return _first_readable(line for line in lines if line.startswith(opening))

    @property
    def last_number(self) -> int:
        """The number of the newest round that can be read, or 0 if there is none."""
        return last.number if (last := _first_readable(reversed(self.lines()))) else 0

    def lines(self) -> list[str]:
        """Return every line, oldest first. Parsing is slow, so parse only those that you need."""
        return [line for name in self._store.names(HISTORY) for line in self._lines(name)]

    def migrate(self, *, rewrite: bool) -> Generator[None, None, None]:
        """Upgrade the old chunks ahead of need, pausing after each. With `rewrite`, store them.

        Each chunk is one write, and old chunks can still be read, so stopping anywhere is safe.
        A chunk whose new form does not fit stays as it is.
        """
        for name in self._store.names(HISTORY):
            stored = self._store.get(name) or ""
            if (current := self._current(stored)) != stored and rewrite:
                self._store.write_if_room(name, current)
            yield

    def _lines(self, name: str) -> list[str]:
        text = self._store.get(name)
        return self._current(text).split("\n") if text else []

    def _current(self, stored: str) -> str:
        current = self._upgraded.get(stored) or upgrade_chunk(stored)
        if current != stored:
            self._upgraded[stored] = current
        return current


def _first_readable(lines: Iterable[str]) -> Entry | None:
    """A damaged line is skipped. It stays in the storage, and affects no other round."""
    for line in lines:
        with suppress(ValueError):
            return Entry.parse(line)
    return None


def chunks(entries: Iterable[Entry]) -> dict[str, str]:
    """Return the stored texts, by name, of a whole history that is given oldest first."""
    by_name = groupby(entries, lambda entry: chunk_name(entry.number))
    return {name: "\n".join(entry.line() for entry in chunk) for name, chunk in by_name}


def chunk_name(number: int) -> str:
    """The index is padded with zeros, so that names sort by age."""
    return f"{HISTORY}{(number - 1) // CHUNK:09d}"
