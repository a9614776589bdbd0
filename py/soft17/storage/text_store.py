"""Texts by name, in a storage that may be blocked, full or shared with other tabs."""

from collections.abc import Mapping
from enum import StrEnum

from soft17.signal import Signal
from soft17.storage import quota
from soft17.storage.backend import Backend, Storage
from soft17.storage.keys import CACHE, DAMAGED, HISTORY, SAVE_NAME, SPARE, UNDO


class StorageProblem(StrEnum):
    """Why play goes on in memory. The value is a catalogue key."""

    BLOCKED = "blocked"
    FULL = "full"
    NEWER = "newer"


class TextStore:
    """A text that cannot be written stays in memory, and is tried again at the next write.

    A text that is evicted to make room also stays in memory, until the page closes. So evicted
    rounds are still graded, and a backup still holds them.
    """

    def __init__(self, storage: Storage) -> None:
        self.problem: StorageProblem | None = None
        self.dropped_history = False
        """Old rounds were evicted. It is set once a visit, and whoever reports it clears it."""
        self.read_only = False
        """Set while another tab is playing. Every write is then ignored."""
        self.changed: Signal[[]] = Signal()
        """There is something to tell the player: a problem, damage or evicted rounds."""
        self._backend = Backend(storage, lambda: self._set_problem(StorageProblem.BLOCKED))
        self._unsaved: dict[str, str | None] = {}
        """The writes that are still to be made. None stands for a removal."""
        self._evicted: dict[str, str] = {}
        self._known: dict[str, str | None] = {}
        """Each text as this tab last read or wrote it, apart from the history."""
        self._backend.names()  # Finds out at once whether the storage is blocked.

    @property
    def disconnected(self) -> bool:
        """Whether the storage is out of use: it is neither read nor written."""
        return self.problem in (StorageProblem.BLOCKED, StorageProblem.NEWER)

    @property
    def reload_loses_data(self) -> bool:
        return bool(self.problem or self._evicted.keys() - {CACHE})

    def is_stored(self, name: str) -> bool:
        """Whether the text would still be there after a reload."""
        return not self.disconnected and self._backend.read(name) is not None

    def get(self, name: str) -> str | None:
        if name in self._unsaved:
            return self._unsaved[name]
        if name in self._evicted:
            return self._evicted[name]
        text = None if self.disconnected else self._backend.read(name)
        if self.disconnected:
            return self._known.get(name)
        if not name.startswith(HISTORY):
            self._known[name] = text
        return text

    def names(self, beginning: str = "") -> list[str]:
        return sorted(n for n in {*self._kept_names(), *self._evicted} if n.startswith(beginning))

    def write(self, texts: Mapping[str, str | None]) -> None:
        """Set each name to its text, or remove it where that is None."""
        if self.read_only:
            return
        for name, text in texts.items():
            if name in self._evicted and name.startswith(HISTORY) and text is not None:
                self._evicted[name] = text
            else:
                self._evicted.pop(name, None)
                self._unsaved[name] = text
        if not self.disconnected:
            self._flush()

    def write_if_room(self, name: str, text: str) -> None:
        """Rewrite a stored chunk of history, unless that would cost anything or fail."""
        if not (self.read_only or self.problem or name in self._evicted):
            self._backend.put(name, text)

    def enforce_limit(self) -> None:
        """Evict the cache, and then the oldest history, until all fits in `quota.SIZE_LIMIT`."""
        if not (self.read_only or self.disconnected):
            for name in quota.over_limit(self._backend):
                self._evict(name, self._backend.read(name))

    def replace(self, texts: Mapping[str, str], undo: str | None = None) -> bool:
        """Write these texts and remove all other history. If they do not fit, change nothing.

        `undo` is kept under `UNDO`: in the storage if there is room, and otherwise in memory.
        """
        gone = [name for name in self.names(HISTORY) if name not in texts]
        if not self.disconnected:
            if self.read_only or any(name.startswith(DAMAGED) for name in self._unsaved):
                return False
            stored = set(self._backend.names())
            wanted = dict.fromkeys(stored.intersection(gone), "") | dict(texts)
            expendable = [name for name in (CACHE, UNDO) if name in stored]
            if not self._put_all(wanted):
                if not expendable or not self._put_all(wanted | dict.fromkeys(expendable, "")):
                    return False
                gone += expendable
        self._evicted.clear()
        self.write(dict.fromkeys(gone) | dict(texts) | {UNDO: undo})
        self.enforce_limit()
        return True

    def erase(self) -> None:
        """Remove every key of this game's, the damaged ones too."""
        self.write(dict.fromkeys([*self._known, *self.names()]))

    def drop_stale_writes(self) -> None:
        """Drop what another tab has overtaken. Call it before catching up with that tab."""
        if self.disconnected:
            return
        stale = [name for name in self._known if self._written_elsewhere(name)]
        # Unless the other tab has played, what a full storage refused is still the latest.
        if SAVE_NAME in stale:
            stale = [name for name in self._unsaved if not name.startswith(DAMAGED)]
            self._evicted.clear()
        for name in stale:
            self._unsaved.pop(name, None)
            self._unsaved.pop(SPARE + name, None)
        self.write({})

    def _written_elsewhere(self, name: str) -> bool:
        return self._backend.read(name) not in (None, self._known.get(name))

    def _kept_names(self) -> list[str]:
        """The names that the storage will hold once every unsaved write is made."""
        names = {*(() if self.disconnected else self._backend.names()), *self._unsaved}
        return [name for name in names if self._unsaved.get(name, "") is not None]

    def _flush(self) -> None:
        grown, step = False, quota.MEASURE_EVERY
        for name in sorted(self._unsaved, key=self._write_order):
            if name not in self._unsaved:  # An earlier write in this loop evicted it.
                continue
            text = self._unsaved[name]
            if self._backend.put(name, text) or self._put_evicting(name, text):
                del self._unsaved[name]
                if not name.startswith(HISTORY):
                    grown |= len(text or "") // step > len(self._known.get(name) or "") // step
                    self._known[name] = text
            elif name in quota.eviction_order(self._kept_names()):
                self._evict(name, text)
            elif name == SAVE_NAME or name.startswith(DAMAGED):
                # Nothing may overwrite damage that has no copy, or run ahead of the score.
                break
        if not self.disconnected:
            self._set_problem(StorageProblem.FULL if self._unsaved else None)
        if grown:
            self.enforce_limit()

    def _write_order(self, name: str) -> tuple[bool, ...]:
        """Removals make room, damage is copied before it is replaced, and the score comes next."""
        return (
            self._unsaved[name] is not None,
            not name.startswith(DAMAGED),
            name != SAVE_NAME,
            name != SPARE + SAVE_NAME,
            name in (CACHE, UNDO),
        )

    def _put_evicting(self, name: str, text: str | None) -> bool:
        """Write a text in place of texts that are worth less than it is."""
        order = quota.eviction_order(self._kept_names())
        cheaper = order[: order.index(name)] if name in order else order
        evicted = None if text is None else quota.put_evicting(self._backend, name, text, cheaper)
        for gone, old in (evicted or {}).items():
            self._evict(gone, old)
        return evicted is not None

    def _evict(self, name: str, stored: str | None) -> None:
        first_rounds = name.startswith(HISTORY) and not self._evicted.keys() - {CACHE, UNDO}
        self._backend.put(name, None)
        self._known.pop(name, None)
        if text := self._unsaved.pop(name, stored):
            self._evicted[name] = text
        if first_rounds:
            self.dropped_history = True
            self.changed.emit()

    def _put_all(self, texts: Mapping[str, str]) -> bool:
        not_put_back = quota.put_all(self._backend, texts)
        self._unsaved = (not_put_back or {}) | self._unsaved
        return not_put_back is None

    def _set_problem(self, problem: StorageProblem | None) -> None:
        if problem is not self.problem:
            self.problem = problem
            self.changed.emit()
