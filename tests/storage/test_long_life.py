"""Ten years of every feature, each used to its limit, fit in 1 MB and can all be read."""

import pytest

from soft17.backup.file import DOCUMENTS
from soft17.profile.history import CHUNK, History
from soft17.storage.keys import PREFIX
from soft17.storage.store import Store
from tools import long_life

pytestmark = pytest.mark.slow


def size(storage):
    """Bytes, as UTF-16."""
    return 2 * sum(len(key) + len(text) for key, text in storage.items())


def test_a_long_life_is_never_over_1_mb_and_loses_only_old_rounds(monkeypatch, built_odds):
    storage, sizes, write = long_life.Memory(), [], Store.write

    def measured(store, texts):
        write(store, texts)
        sizes.append(size(storage))

    monkeypatch.setattr(Store, "write", measured)
    monkeypatch.setattr(long_life, "Memory", lambda: storage)
    # More rounds would only add a digit to some totals.
    monkeypatch.setattr(long_life, "ROUNDS", 20_000)
    long_life.long_life()
    assert 800_000 < max(sizes) < 1_000_000

    store = Store(storage)
    for document in DOCUMENTS:
        assert PREFIX + document.name in storage, f"the long life has no {document.name}"
        store.load(document)
    assert store.recovered is None
    history = History(store)
    assert history.last_number == long_life.ROUNDS
    assert len(history.lines()) >= CHUNK
