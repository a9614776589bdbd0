"""Making room: which texts are evicted first, and writes that fit whole or change nothing."""

from collections.abc import Iterable, Mapping

from soft17.storage.backend import Backend
from soft17.storage.keys import CACHE, DAMAGED, HISTORY, PREFIX, UNDO

SIZE_LIMIT = 445_000
"""Characters. With what can be added between two measurements, this stays under 1 MB."""
MEASURE_EVERY = 2_000
"""The size is measured again whenever a text grows past a multiple of this."""


def eviction_order(names: Iterable[str]) -> list[str]:
    """The names that may be given up for room, least valuable first. The newest rounds stay."""
    present = set(names)
    chunks = sorted(name for name in present if name.startswith(HISTORY))
    return [name for name in (CACHE, UNDO) if name in present] + chunks[:-1]


def over_limit(backend: Backend) -> list[str]:
    """The names to evict, so that the rest fit in `SIZE_LIMIT`.

    Damaged texts and the copy for undoing a restore are not counted, so they cost no history.
    """
    names = [name for name in backend.names() if name != UNDO and not name.startswith(DAMAGED)]
    sizes = {name: len(PREFIX + name) + len(backend.read(name) or "") for name in names}
    excess, evicted = sum(sizes.values()) - SIZE_LIMIT, []
    for name in eviction_order(names):
        if excess > 0:
            evicted.append(name)
            excess -= sizes[name]
    return evicted


def put_evicting(
    backend: Backend, name: str, text: str, candidates: list[str]
) -> dict[str, str] | None:
    """Evict candidates in order until the text fits, and return their texts by name.

    If it never fits, all of them are put back and the result is None.
    """
    emptied: dict[str, str] = {}
    for candidate in candidates:
        if (old := backend.read(candidate)) is None:
            continue
        # Emptying is a write, so a storage that refuses every write loses nothing here.
        if not backend.put(candidate, ""):
            break
        emptied[candidate] = old
        if backend.put(name, text):
            for evicted in emptied:
                backend.put(evicted, None)
            return emptied
    for candidate, old in emptied.items():
        backend.put(candidate, old)
    return None


def put_all(backend: Backend, texts: Mapping[str, str]) -> dict[str, str | None] | None:
    """Write every text and return None, or else roll back.

    After a rollback, return the old texts that could not be put back, which are normally none.
    """
    old = {name: backend.read(name) for name in texts}
    written: list[str] = []
    # Texts that shrink go first, so no step needs more room than the result does.
    for name in sorted(texts, key=lambda name: len(texts[name]) - len(old[name] or "")):
        if not backend.put(name, texts[name]):
            # In reverse order, each step returns to a state that has fitted before.
            return {
                done: old[done] for done in reversed(written) if not backend.put(done, old[done])
            }
        written.append(name)
    return None
