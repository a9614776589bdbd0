"""The store, when storage is blocked, full, damaged, newer or shared."""

import json

import pytest
from saving import STORED, Storage, edited, play_round, played, profile_in
from shared_cache import CACHE

from soft17.odds.search import finish
from soft17.profile.history import CHUNK, KEPT
from soft17.profile.save import SAVE
from soft17.stats.grader import Grader
from soft17.stats.ledger import LEDGER
from soft17.storage import quota
from soft17.storage.history_lines import round_number
from soft17.storage.keys import CACHE as ODDS_KEY
from soft17.storage.keys import DAMAGED, HISTORY, UNDO
from soft17.storage.store import Store
from soft17.storage.text_store import StorageProblem

CUT = STORED["soft17:save"][:200]
INTACT = {key: text for key, text in STORED.items() if DAMAGED not in key}


def state(profile):
    return SAVE.dump(profile.save)


def set_aside(profile):
    return [profile.store.get(name) for name in profile.store.names(DAMAGED)]


def stored_rounds(storage):
    """The numbers of the rounds that a reload would find."""
    return [round_number(line) for line in profile_in(storage).history.lines()]


def full(texts):
    storage = Storage(texts)
    storage.quota = storage.used
    return storage


@pytest.mark.parametrize("table", ["classic", "hall", "casino"])
def test_every_move_is_saved_with_the_cards_to_come(table):
    storage = Storage()
    profile = profile_in(storage)
    seat = profile.save.seat(table)
    seat.bet = 10
    for turn in range(120):
        if moves := seat.game.legal_moves:
            profile.play(seat, moves[turn % len(moves)])
        else:
            profile.deal(seat)
        again = profile_in(storage).save.seat(table)
        assert again.game.round.events == seat.game.round.events
        assert vars(again.game.shoe) == vars(seat.game.shoe)
        assert (again.record, again.best) == (seat.record, seat.best)
    assert len(profile.history.lines()) == seat.record.rounds


def test_blocked_storage_plays_in_memory():
    storage = Storage()
    storage.blocked = True
    profile = profile_in(storage)
    play_round(profile)
    assert profile.store.problem is StorageProblem.BLOCKED
    assert profile.store.load(SAVE).rounds == len(profile.history.lines()) == 1


def test_storage_blocked_during_play_keeps_what_was_read():
    storage = Storage(STORED)
    profile = profile_in(storage)
    storage.blocked = True
    assert profile.store.names(HISTORY) == []
    assert profile.store.problem is StorageProblem.BLOCKED
    assert profile.store.load(SAVE).rounds == 52


def test_full_storage_is_written_once_there_is_room():
    storage = full({"neighbour": "x" * 9_000})
    profile = profile_in(storage)
    play_round(profile)
    assert profile.store.problem is StorageProblem.FULL
    assert list(storage.texts) == ["neighbour"]
    storage.quota *= 2
    play_round(profile)
    assert profile.store.problem is None
    assert state(profile_in(storage)) == state(profile)
    assert len(profile_in(storage).history.lines()) == 2


@pytest.mark.parametrize("expendable", [(ODDS_KEY,), (UNDO,), (ODDS_KEY, UNDO), ()])
def test_full_storage_gives_up_the_cache_then_the_undo_then_the_oldest_rounds(expendable):
    texts = {key: text for key, text in STORED.items() if key != "soft17:odds"}
    storage = full(texts | {f"soft17:{name}": "x" * 1_000 for name in expendable})
    profile = profile_in(storage)
    play_round(profile, "hall")
    assert profile.store.problem is None
    assert [name for name in expendable if f"soft17:{name}" in storage.texts] == [*expendable[1:]]
    assert stored_rounds(storage) == list(range(1 if expendable else 51, 54))
    assert profile.store.dropped_history is not bool(expendable)
    assert len(profile.history.lines()) == 53, "evicted rounds last the visit, for a backup"


def test_a_cache_that_does_not_fit_costs_nothing_and_is_no_problem():
    texts = {key: text for key, text in STORED.items() if key != "soft17:odds"}
    store = Store(storage := full(texts))
    store.write({ODDS_KEY: "x" * 100})
    assert (storage.texts, store.dropped_history, store.problem) == (texts, False, None)


def test_a_text_that_can_never_fit_costs_no_history_and_holds_up_no_round():
    storage = Storage(STORED, quota=30_000)
    profile = profile_in(storage)
    profile.store.write({"training": "x" * 30_000})
    assert (storage.texts, profile.store.dropped_history) == (STORED, False)
    play_round(profile, "hall")
    assert (profile_in(storage).save.rounds, stored_rounds(storage)[-1]) == (53, 53)
    assert profile.store.problem is StorageProblem.FULL


@pytest.mark.parametrize(("cache", "oldest"), [(20_000, 1), (100, CHUNK + 1)])
def test_past_the_size_limit_the_cache_goes_first_and_lost_rounds_are_reported(
    cache, oldest, monkeypatch
):
    storage = Storage(played(2 * CHUNK) | {"soft17:odds": "x" * cache})
    monkeypatch.setattr(quota, "SIZE_LIMIT", storage.used - 1_000)
    play_round(profile := profile_in(storage))
    assert "soft17:odds" not in storage.texts
    assert stored_rounds(storage) == list(range(oldest, 2 * CHUNK + 2))
    assert profile.store.dropped_history is (oldest > 1)


@pytest.mark.slow
@pytest.mark.parametrize("spare_room", [0, 3_000, 9_000])
def test_full_storage_with_ungraded_rounds_keeps_the_newest_and_grades_them_all(spare_room):
    storage = full(played(10 * CHUNK))
    storage.quota += spare_room
    profile = profile_in(storage)
    grading = Grader(CACHE, profile).catch_up(lambda: profile.save.rounds)
    for _ in range(5):
        play_round(profile)
        for _ in range(100):
            next(grading, None)
    finish(grading)
    kept, last = stored_rounds(storage), 10 * CHUNK + 5
    assert profile.store.problem is None
    assert kept == list(range(kept[0], last + 1))
    assert profile.store.dropped_history is (kept[0] > 1)
    assert Store(storage).load(LEDGER).totals["classic"].rounds == last


def test_evicted_rounds_do_not_outlive_another_tabs_erasure_or_a_restore():
    def evicting():
        profile = profile_in(storage := full(played(2 * CHUNK)))
        play_round(profile)
        assert profile.store.dropped_history
        storage.quota *= 2
        return profile, storage

    profile, storage = evicting()
    (other := profile_in(storage)).store.erase()
    other.reload()
    play_round(other)
    profile.store.drop_stale_writes()
    assert len(profile.history.lines()) == 1

    profile, _ = evicting()
    assert profile.store.replace({})
    assert not profile.history.lines()


@pytest.mark.parametrize(
    "damage",
    [CUT, "", "null", "[" * 100_000, edited("version", "1", STORED["soft17:save"]).decode()],
    ids=["cut", "empty", "null", "nested", "version"],
)
def test_a_damaged_save_is_set_aside_and_the_spare_restored(damage):
    storage = Storage(INTACT | {"soft17:save": damage})
    profile = profile_in(storage)
    assert profile.store.recovered is True
    assert storage.texts == INTACT | {"soft17:damaged:0:save": damage}
    assert profile_in(storage).store.recovered is None


def test_later_damage_never_overwrites_earlier():
    storage = Storage({"soft17:save": CUT, "soft17:spare:save": "spare"})
    profile = profile_in(storage)
    assert (profile.store.recovered, profile.save.rounds) == (False, 0)
    for damage in ("later", CUT):
        storage.texts["soft17:save"] = damage
        assert sorted(set_aside(profile_in(storage))) == ["later", "spare", CUT]


def test_damage_stays_in_place_where_there_is_no_room_to_set_it_aside():
    texts = {"soft17:save": CUT * 50, "soft17:spare:save": STORED["soft17:save"]}
    storage = full(texts)
    profile = profile_in(storage)
    play_round(profile)
    assert not profile.store.replace({"save": "{}"})
    assert (storage.texts, set_aside(profile)) == (texts, [CUT * 50])
    assert (profile.store.problem, profile.save.rounds) == (StorageProblem.FULL, 53)


@pytest.mark.parametrize(("name", "rounds"), [("save", 1), ("settings", 53), ("ledger", 53)])
def test_a_newer_release_has_its_storage_left_untouched(name, rounds):
    texts = STORED | {f"soft17:{name}": json.dumps({"version": 99})}
    storage = Storage(texts)
    profile = profile_in(storage)
    profile.store.load(LEDGER)
    play_round(profile)
    assert profile.store.problem is StorageProblem.NEWER
    assert profile.store.load(SAVE).rounds == rounds
    profile.store.replace({"save": "{}"})
    profile.store.erase()
    assert storage.texts == texts


def test_a_read_only_store_writes_nothing_and_knows_that_it_is_behind():
    storage = Storage(STORED)
    behind, playing = profile_in(storage), profile_in(storage)
    behind.store.read_only = True
    play_round(playing)
    texts = dict(storage.texts)
    play_round(behind, "hall")
    assert not behind.store.replace({"save": "{}"})
    assert storage.texts == texts
    assert (behind.changed_elsewhere, playing.changed_elsewhere) == (True, False)


@pytest.mark.parametrize(("other_plays", "tables"), [(False, ["hall"]), (True, ["classic"])])
def test_unsaved_rounds_give_way_only_to_another_tabs_rounds(other_plays, tables):
    storage = Storage(quota=0)
    profile, other = profile_in(storage), profile_in(storage)
    play_round(profile, "hall")
    storage.quota = 10**6
    other.change_settings(muted=True)
    if other_plays:
        play_round(other)
    profile.store.drop_stale_writes()
    after = profile_in(storage)
    assert (list(after.save.seats), after.settings.muted) == (tables, True)
    assert [line.split(";")[3] for line in after.history.lines()] == tables
    assert profile.store.problem is None


def test_erasing_takes_every_key_of_this_game_and_no_other():
    neighbours = {"soft17": "a", "soft170:save": "b", "other:soft17:save": "c"}
    storage = Storage(STORED | neighbours, quota=0)
    profile = profile_in(storage)
    play_round(profile, "hall")
    profile.store.erase()
    assert storage.texts == neighbours
    assert (profile.store.problem, profile.store.load(SAVE).rounds) == (None, 0)


def test_the_history_keeps_the_last_rounds_and_passes_over_damage():
    storage = Storage(STORED)
    history = profile_in(storage).history
    entry = history.get(1)
    for number in range(53, KEPT + 2 * CHUNK + 1):
        history.put(entry._replace(number=number))
    assert len(history.lines()) == KEPT + CHUNK
    assert history.get(CHUNK) is None
    storage.texts["soft17:history:000000001"] = storage.texts["soft17:history:000000001"][:-40]
    assert (history.get(99).number, history.get(100)) == (99, None)


def test_the_newest_rounds_are_never_given_up_for_room():
    texts = {"soft17:history:000000000": "old" * 50, "soft17:history:000000001": "new" * 50}
    store = Store(storage := full(texts))
    store.write({"save": "x" * 200})
    assert (storage.texts, store.problem) == (texts, StorageProblem.FULL)


def test_a_later_recovery_does_not_hide_a_lost_save():
    damage = {"soft17:save": CUT, "soft17:spare:save": CUT, "soft17:ledger": "{"}
    store = profile_in(Storage(INTACT | damage)).store
    assert store.load(LEDGER).through
    assert store.recovered is False


def test_an_unsaved_spare_gives_way_with_its_document():
    profile_in(storage := Storage()).change_settings(speed="fast")
    profile, other = profile_in(storage), profile_in(storage)
    storage.quota = 0
    profile.change_settings(speed="instant")
    storage.quota = 10**6
    other.change_settings(muted=True)
    theirs = dict(storage.texts)
    profile.store.drop_stale_writes()
    assert storage.texts == theirs
