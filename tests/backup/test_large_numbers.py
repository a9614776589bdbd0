"""Whatever number a backup restores, play can add to it without the save turning damaged."""

import json
from contextlib import suppress

import pytest
from saving import BACKUP, Storage, edited, play_round, profile_in
from shared_cache import CACHE

from soft17.backup import file as backup
from soft17.odds.search import finish
from soft17.stats.grader import Grader
from soft17.storage.fields import LARGEST_STORED, Fault, SaveError
from soft17.training.training import DRILLS, TRAINING

WITHOUT_HISTORY = edited("history", [])


def numbers_in(value, path):
    """The path of every number. One item stands for a long list, or for a chart's cells."""
    if isinstance(value, dict | list):
        items = list(value.items() if isinstance(value, dict) else enumerate(value))
        for key, inner in items[-1:] if path.endswith((".trail", ".leaks")) else items:
            yield from numbers_in(inner, f"{path}.{key}")
    elif type(value) in (int, float):
        yield path


PATHS = [
    path
    for document in backup.DOCUMENTS
    for path in numbers_in(json.loads(BACKUP)[document.name], document.name)
    if ".hall." not in path and ".casino." not in path
]


def restored_and_played(data):
    storage = Storage()
    assert profile_in(storage).store.replace(finish(backup.read(data)).texts())
    profile = profile_in(storage)
    for _ in range(2):
        play_round(profile)
    finish(Grader(CACHE, profile).catch_up(lambda: profile.save.rounds))
    training = profile.store.load(TRAINING)
    for drill in DRILLS:
        training.answer(drill, right=True)
    profile.store.save(TRAINING, training)
    return profile_in(storage).store


def test_a_count_of_a_quadrillion_is_played_on_and_backed_up_again():
    data = edited("ledger.tables.classic.total.rounds", 10**15, WITHOUT_HISTORY)
    store = restored_and_played(edited("save.tables.classic.losses", 10**15, data))
    again = finish(backup.read(finish(backup.gather(store, 0)).file())).data()
    assert again["ledger"]["tables"]["classic"]["total"]["rounds"] == 10**15 + 2
    assert (store.recovered, len(again["history"])) == (None, 2)


@pytest.mark.slow
def test_no_number_that_restores_is_damaged_by_play():
    restored = []
    for path in PATHS:
        with suppress(SaveError):
            store = restored_and_played(edited(path, backup.LARGEST_RESTORED, WITHOUT_HISTORY))
            backup.snapshot(store, 0)
            assert (store.recovered, store.problem) == (None, None), path
            restored.append(path)
    assert len(restored) > 20


@pytest.mark.parametrize("path", ["ledger.tables.classic.total.rounds", "save.tables.hall.wins"])
def test_a_number_with_no_room_to_grow_is_refused(path):
    with pytest.raises(SaveError) as refusal:
        finish(backup.read(edited(path, LARGEST_STORED)))
    assert (refusal.value.fault, refusal.value.field) == (Fault.IMPOSSIBLE, path)
