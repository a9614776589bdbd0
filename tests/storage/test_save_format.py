"""Every version of the format still loads, and nothing else that is stored can crash the game."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from saving import (
    BACKUP,
    FIXTURES,
    STORED,
    STORED_1,
    Storage,
    mutated,
    play_round,
    profile_in,
    spliced,
)

from soft17.backup import file as backup
from soft17.odds.search import finish
from soft17.profile.counter import Ramp, Step
from soft17.profile.entries import Entry
from soft17.profile.save import SAVE
from soft17.profile.seat import Record
from soft17.storage import documents
from soft17.storage.fields import DEEPEST, Fault, SaveError, parse_json
from tools.fixtures import fixtures

LINES = json.loads(BACKUP)["history"]


@pytest.mark.parametrize("version", range(1, documents.VERSION + 1))
def test_each_version_has_fixtures_that_load(version):
    profile = profile_in(Storage(json.loads((FIXTURES / f"storage-{version}.json").read_text())))
    gathered = finish(backup.gather(profile.store, 1_798_002_000))
    kept = finish(backup.read((FIXTURES / f"backup-{version}.json").read_bytes()))
    assert (profile.store.problem, profile.store.recovered) == (None, None)
    assert gathered.file() == kept.file()
    assert len(kept.history) == profile.save.rounds


def test_version_1_means_what_it_meant():
    profile = profile_in(Storage(STORED_1))
    classic, hall, casino = profile.save.seats.values()
    assert (classic.game.balance, classic.best, classic.record) == (525, 1_000, Record(6, 15, 1, 1))
    assert [str(card) for card in hall.game.round.cards] == ["7H", "QD", "JD", "JD"]
    assert (hall.game.room.id, hall.game.pool, hall.in_round) == ("novice", 250_085, True)
    assert (casino.rules.decks, casino.rules.hits_soft_17) == (2, True)
    logged, saved = profile.history.get(52).log.setup, casino.game.round.setup
    assert logged.seen.values == saved.seen.values  # That format's history kept no suits.
    assert logged._replace(seen=saved.seen) == saved
    assert profile.settings.ramp == Ramp(Step(10), ((2, Step(20)), (3, Step(40))))


def test_the_format_has_not_changed_without_a_new_version():
    latest = (FIXTURES / f"backup-{documents.VERSION}.json").read_bytes()
    assert json.loads(finish(backup.read(latest)).file()) == json.loads(latest)


def test_the_latest_fixtures_are_the_first_ones_migrated():
    stale = [name for name, data in fixtures().items() if (FIXTURES / name).read_bytes() != data]
    assert not stale, "if the format is not released yet, run python -m tools.fixtures"


def test_migrations_run_in_order_on_storage_and_on_backups(monkeypatch):
    def raise_best(by):
        def migrate(name, fields):
            if name == "save":
                classic = fields.section("tables").section("classic")
                classic.data["best"] = by(classic.whole("best"))
            return fields.data

        return migrate

    now = documents.VERSION
    steps = {now: raise_best(lambda best: best + 1), now + 1: raise_best(lambda best: best * 2)}
    monkeypatch.setattr(documents, "MIGRATIONS", steps)
    monkeypatch.setattr(documents, "VERSION", now + 2)
    storage = Storage(STORED)
    play_round(profile_in(storage), "hall")
    assert json.loads(storage.texts["soft17:save"])["version"] == now + 2
    assert profile_in(storage).save.seat("classic").best == 2_002
    assert finish(backup.read(BACKUP)).value(SAVE).seat("classic").best == 2_002


def test_depth_counts_brackets_outside_strings_only():
    assert parse_json("[" * DEEPEST + '"[\\"[\\\\", "", "{"' + "]" * DEEPEST) is not None
    for text in ("[" * (DEEPEST + 1) + "]" * (DEEPEST + 1), '{"\\\\":' * (DEEPEST + 1)):
        with pytest.raises(SaveError) as refusal:
            parse_json(text)
        assert refusal.value.fault is Fault.NESTED


def plays_on(storage):
    profile = profile_in(storage)
    before = profile.save.rounds
    for table in ("classic", "hall", "casino"):
        play_round(profile, table)
        play_round(profile, table)
    assert profile.save.rounds == before + 6


@pytest.mark.slow
@pytest.mark.parametrize("document", backup.DOCUMENTS, ids=lambda document: document.name)
@settings(max_examples=80)
@given(data=st.data())
def test_a_mutated_document_loads_or_is_set_aside(document, data):
    key = f"soft17:{document.name}"
    text = data.draw(mutated(STORED[key]) | spliced(STORED[key]))
    storage = Storage(STORED | {key: text})
    store = profile_in(storage).store
    loaded = document.dump(store.load(document))
    assert text in storage.texts.values()
    assert document.dump(document.load(json.loads(json.dumps(loaded)))) == loaded
    if document is SAVE:
        plays_on(storage)


@pytest.mark.slow
@settings(max_examples=80)
@given(mutated(BACKUP) | spliced(BACKUP.decode()))
def test_a_mutated_backup_is_refused_or_can_be_played(text):
    try:
        restored = finish(backup.read(text.encode()))
    except SaveError:
        return
    storage = Storage()
    assert profile_in(storage).store.replace(restored.texts())
    assert finish(backup.gather(profile_in(storage).store, restored.made)).file() == restored.file()
    plays_on(storage)


@settings(max_examples=300)
@given(st.sampled_from(LINES).flatmap(spliced))
def test_a_mutated_round_is_refused_or_written_back_the_same(line):
    with suppress(ValueError):
        entry = Entry.parse(line)
        entry.check()
        assert Entry.parse(entry.line()) == entry
