"""A save outlives changed defaults, later releases and damage to one of its seats."""

import json
from dataclasses import replace

import pytest
from saving import BACKUP, FIXTURES, STORED, STORED_1, Storage, edited, play_round, profile_in
from shared_cache import CACHE

from soft17.backup import file as backup
from soft17.coach.edges import SavedOdds
from soft17.engine.tables import CASINO, TABLES, table_rules
from soft17.odds import fresh
from soft17.odds.charts import Cell, Kind
from soft17.odds.search import finish
from soft17.profile import entries
from soft17.profile.save import SAVE
from soft17.profile.settings import SETTINGS, Settings
from soft17.storage.fields import Fault, SaveError
from soft17.storage.keys import DAMAGED
from soft17.storage.text_store import StorageProblem
from soft17.training.training import TRAINING

BOTH_FORMATS = pytest.mark.parametrize("stored", [STORED_1, STORED], ids=["first", "latest"])
PLAYED = table_rules("casino", {"decks": 2, "hits_soft_17": True})


def changed(stored, path, value, copies=("", "spare:")):
    name, _, rest = path.partition(".")
    text = edited(rest, value, stored[f"soft17:{name}"]).decode()
    return stored | {f"soft17:{copy}{name}": text for copy in copies}


def without(stored, *names):
    return {key: text for key, text in stored.items() if not key.endswith(names)}


def change_default_rules(monkeypatch):
    other = replace(CASINO, decks=8, penetration=0.5, blackjack_pays="6:5", surrender=False)
    monkeypatch.setitem(TABLES, "casino", other)
    entries._read_rules.cache_clear()


def change_default_settings(monkeypatch):
    defaults = Settings(standard="indexes", show_count=False, speed="fast")
    monkeypatch.setattr(Settings.__new__, "__defaults__", tuple(defaults))


@BOTH_FORMATS
def test_saved_rules_owe_nothing_to_the_defaults(stored, monkeypatch, own_pins):
    change_default_rules(monkeypatch)
    profile = profile_in(Storage(stored))
    finish(SavedOdds(CACHE, profile.store).load())
    assert (profile.store.problem, profile.store.recovered) == (None, None)
    assert profile.save.seat("casino").rules == PLAYED
    assert profile.history.get(52).log.setup.rules == PLAYED
    assert list(CACHE[fresh.tables].pinned) == [fresh.odds_key(PLAYED)]


@pytest.mark.parametrize("file", sorted(FIXTURES.glob("backup-*")), ids=lambda file: file.name)
def test_a_backup_owes_nothing_to_the_defaults(file, monkeypatch):
    change_default_rules(monkeypatch)
    change_default_settings(monkeypatch)
    assert finish(backup.read(file.read_bytes())).file() == BACKUP


def test_rules_that_were_the_default_are_stored_whole(monkeypatch):
    play_round(profile_in(storage := Storage()), "casino")
    assert json.loads(storage.texts["soft17:save"])["tables"]["casino"]["rules"]["decks"] == 6
    change_default_rules(monkeypatch)
    profile = profile_in(storage)
    assert profile.save.seat("casino").rules == CASINO
    assert profile.history.get(1).log.setup.rules == CASINO


def test_the_odds_cache_is_written_with_whole_rules(monkeypatch, own_pins):
    finish(SavedOdds(CACHE, profile_in(Storage(STORED_1)).store).load())
    table_odds = CACHE[fresh.tables].pinned.pop(fresh.odds_key(PLAYED))
    monkeypatch.setattr(SavedOdds, "find", lambda *_: table_odds)
    SavedOdds(CACHE, profile_in(storage := Storage()).store).keep(PLAYED)
    assert storage.texts["soft17:odds"] == STORED["soft17:odds"]
    assert "max_hands=4" in STORED["soft17:odds"]


@pytest.mark.parametrize(
    "stored",
    [
        STORED_1 | {"soft17:settings": '{"version": 1}'},
        without(STORED_1, "settings"),
        without(STORED_1, "settings") | {"soft17:save": "damaged"},
        without(STORED_1, "settings", "save"),
    ],
    ids=["empty settings", "no settings", "only the spare", "only drills"],
)
def test_a_format_1_player_keeps_the_old_default_settings(stored, monkeypatch):
    change_default_settings(monkeypatch)
    storage = Storage(stored)
    for _visit in range(2):
        profile = profile_in(storage)
        for settings in (profile.settings, backup.snapshot(profile.store, 0).value(SETTINGS)):
            assert (settings.standard, settings.show_count) == ("exact", True)
            assert settings.speed == "normal"
        play_round(profile)


def test_a_new_player_gets_the_defaults_of_the_day_and_keeps_them(monkeypatch):
    change_default_settings(monkeypatch)
    profile = profile_in(storage := Storage())
    assert (profile.settings.speed, storage.texts) == ("fast", {})
    play_round(profile)
    monkeypatch.undo()
    assert profile_in(storage).settings.speed == "fast"


def test_default_settings_never_overwrite_another_tabs_choice():
    storage = Storage()
    first, second = profile_in(storage), profile_in(storage)
    second.change_settings(muted=True)
    play_round(first)
    assert profile_in(storage).settings.muted


@BOTH_FORMATS
def test_a_cell_has_one_spelling(stored):
    training = profile_in(Storage(stored)).store.load(TRAINING)
    assert list(training.memories) == [("classic", Cell(Kind.HARD, 16, 10))]
    assert list(TRAINING.dump(training)["memories"]) == ["classic h16v10"]


@BOTH_FORMATS
@pytest.mark.parametrize(("path", "value"), [("hall.balance", 1), ("hall.wins", "7"), ("hall", 0)])
def test_a_seat_that_cannot_be_read_leaves_the_others_alone(stored, path, value):
    whole = SAVE.dump(profile_in(Storage(stored)).save)["tables"]
    storage = Storage(texts := changed(stored, f"save.tables.{path}", value))
    profile = profile_in(storage)
    assert SAVE.dump(profile.save)["tables"] == without(whole, "hall")
    assert profile.store.recovered is False
    assert texts["soft17:save"] in map(profile.store.get, profile.store.names(DAMAGED))

    before = profile.history.lines()
    play_round(profile := profile_in(storage), "hall")
    assert (profile.history.lines()[:-1], profile.save.rounds) == (before, 53)
    gathered = finish(backup.gather(profile.store, 0))
    assert len(finish(backup.read(gathered.file())).history) == 53


def test_each_seat_comes_from_the_newest_copy_that_has_it():
    texts = changed(STORED, "save.tables.classic.best", 2_000, copies=[""])
    texts = changed(texts, "save.tables.hall.balance", 1, copies=[""])
    profile = profile_in(Storage(texts))
    assert (profile.save.seat("classic").best, profile.save.seat("hall").best) == (2_000, 10_000)
    assert (profile.store.recovered, profile.save.rounds) == (True, 52)


LATER = [
    ("save.tables.poker", {}),
    ("save.tables.hall.room", "penthouse"),
    ("save.tables.hall.side_bet", 5),
    ("save.tables.casino.rules.redouble", True),
    ("save.tables.casino.rules.decks", 9),
    ("save.tables.casino.rules.double_on", "8-11"),
    ("settings.count_system", "uston_apc"),
    ("settings.speed", "warp"),
    ("settings.left_handed", True),
    ("ledger.tables.poker", {}),
    ("training.tallies.chips", [1, 1, 1, 1]),
    ("training.memories.poker h16v10", [0, 0, 0]),
]


@pytest.mark.parametrize(("path", "value"), LATER, ids=str)
def test_what_this_release_does_not_know_is_a_newer_save(path, value):
    storage = Storage(texts := changed(STORED, path, value))
    profile = profile_in(storage)
    backup.snapshot(profile.store, 0)
    play_round(profile)
    assert (profile.store.problem, profile.store.recovered) == (StorageProblem.NEWER, None)
    assert storage.texts == texts
    with pytest.raises(SaveError) as refusal:
        finish(backup.read(edited(path, value)))
    assert (refusal.value.fault, refusal.value.field) == (Fault.NEWER, path)


def test_damage_to_one_seat_does_not_hide_that_another_is_newer():
    texts = changed(STORED, "save.tables.classic.balance", 1)
    storage = Storage(texts := changed(texts, "save.tables.hall.room", "penthouse"))
    assert (profile_in(storage).store.problem, storage.texts) == (StorageProblem.NEWER, texts)


def test_only_an_older_backup_may_lack_a_document():
    older = finish(backup.read((FIXTURES / "backup-1.json").read_bytes())).data()
    for document in backup.DOCUMENTS[4:]:
        assert older[document.name] == document.dump(document.fresh())
        with pytest.raises(SaveError, match=document.name):
            finish(backup.read(edited(document.name, None)))
