"""Backups and save codes: what restores, what is refused, and why."""

import json
import textwrap

import pytest
from saving import BACKUP, STORED, Storage, edited, play_round, profile_in

from soft17.backup import file as backup
from soft17.backup.codes import read_code, save_code
from soft17.odds.search import finish
from soft17.profile.save import SAVE
from soft17.storage.fields import Fault, SaveError
from soft17.storage.keys import UNDO
from soft17.storage.text_store import StorageProblem

TEXT = BACKUP.decode()
DATA = json.loads(BACKUP)
SHOE = DATA["save"]["tables"]["classic"]["round"]["shoe"]
CODE = save_code(profile_in(Storage(STORED)).store, DATA["made"])


def read(data):
    return finish(backup.read(data))


def from_code(text):
    return finish(read_code(text))


def refusal(call, *arguments):
    with pytest.raises(SaveError) as caught:
        call(*arguments)
    return caught.value


def backwards(pairs):
    return dict(reversed(pairs))


EDITS = {
    "BOM": TEXT.encode("utf-8-sig"),
    "CRLF": BACKUP.replace(b"\n", b"\r\n"),
    "tabs": json.dumps(DATA, indent="\t").encode(),
    "one line": json.dumps(DATA, separators=(",", ":")).encode(),
    "keys reversed": json.dumps(json.loads(TEXT, object_pairs_hook=backwards)).encode(),
    "numbers as floats": json.dumps(json.loads(TEXT, parse_int=float)).encode(),
    **{name: TEXT.encode(name) for name in ("utf-16", "utf-16-le", "utf-16-be", "utf-32")},
}


@pytest.mark.parametrize("edit", EDITS)
def test_a_backup_that_has_been_through_an_editor_restores_the_same(edit):
    storage = Storage()
    assert profile_in(storage).store.replace(read(EDITS[edit]).texts())
    again = finish(backup.gather(profile_in(storage).store, DATA["made"]))
    assert json.loads(again.file()) == DATA


def test_a_backup_holds_each_tables_figures():
    seats = read(BACKUP).value(SAVE).seats.items()
    assert [(table, s.game.balance, s.best, s.record.rounds) for table, s in seats] == [
        ("classic", 525, 1_000, 22),
        ("hall", 9_895, 10_000, 16),
        ("casino", 9_700, 10_000, 14),
    ]


REFUSED = {
    "empty": (b"", Fault.CUT_SHORT),
    "half": (BACKUP[:9_000], Fault.CUT_SHORT),
    "last brace": (BACKUP.rstrip()[:-1], Fault.CUT_SHORT),
    "half a character": (TEXT.encode("utf-16")[:9_001], Fault.CUT_SHORT),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", Fault.UNREADABLE),
    "stray comma": (BACKUP.replace(b",", b",,", 1), Fault.UNREADABLE),
    "endless number": (b"9" * 10_000, Fault.UNREADABLE),
    "other JSON": (b'{"version": 7, "score": 2048}', Fault.FOREIGN),
    "list": (b"[]", Fault.FOREIGN),
    "padded": (BACKUP.ljust(10_000_001), Fault.TOO_BIG),
    "nested": (b'{"a":' * 200_000, Fault.NESTED),
    "newer": (b'{"program": "soft17", "version": 99}', Fault.NEWER),
    "newer part": (edited("ledger.version", 99), Fault.NEWER),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_is_refused_with_its_cause(name):
    data, fault = REFUSED[name]
    assert refusal(read, data).fault is fault


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("save", None),
        ("save.tables.classic.balance", -1),
        ("save.tables.classic.balance", 526),
        ("save.tables.classic.balance", 525.5),
        ("save.tables.classic.best", 999),
        ("save.tables.classic.wins", True),
        ("save.tables.classic.blackjacks", 8),
        ("save.tables.classic.bet", 30),
        ("save.tables.classic.round.shoe", SHOE.replace("B", "A")),
        ("save.tables.classic.round.shoe", SHOE + "A"),
        ("save.tables.classic.round.discards", 1),
        ("save.tables.hall.room", 7),
        ("save.tables.hall.pool", 9_000_000),
        ("save.tables.casino.rules", {"peek": True, "hole_card": False}),
        ("settings.speed", True),
        ("made", 10**14),
        ("history", DATA["history"] * 40),
    ],
    ids=lambda value: str(value)[:40],
)
def test_an_impossible_value_is_named(field, value):
    error = refusal(read, edited(field, value))
    assert (error.fault, error.field) == (Fault.IMPOSSIBLE, field)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("v3;2;0;classic;50;950;ABACADAA;hhhh", "too many of AS"),
        ("v3;2;0;classic;50;950;HkhJ;", "not over"),
        ("v3;2;0;classic;50;950;HkhJ;ss", ""),
        ("v3;2;0;classic;55;950;HkhJ;s", "bet"),
        ("v3;2;0;classic;50;950;HkhJ;s;s=1" + "0" * 25, "shuffled for every round"),
        ("v3;1;0;classic;50;950;HkhJ;s", "out of order"),
        ("v3;53;0;classic;50;950;HkhJ;s", "fewer rounds"),
        (7, "not a round"),
    ],
)
def test_an_impossible_round_is_named(line, cause):
    error = refusal(read, edited("history.1", line))
    assert error.field == "history.2"
    assert cause in str(error)


def test_damage_in_the_history_spoils_no_backup_and_no_code():
    key = "soft17:history:000000000"
    storage = Storage(STORED | {key: STORED[key].replace("HkhJ;s", "HkhJ;h") + "\nrubbish"})
    gathered = finish(backup.gather(profile_in(storage).store, 0))
    for kept in (read(gathered.file()), from_code(save_code(profile_in(storage).store, 0))):
        assert [entry.number for entry in kept.history] == [1, *range(3, 53)]


def test_a_backup_holds_what_a_full_storage_could_not():
    profile = profile_in(Storage(quota=0))
    play_round(profile)
    kept = read(finish(backup.gather(profile.store, 0)).file())
    assert (SAVE.dump(kept.value(SAVE)), len(kept.history)) == (SAVE.dump(profile.save), 1)


def test_a_restore_is_all_or_nothing_at_any_quota():
    present = Storage({"neighbour": "kept"})
    profile = profile_in(present)
    for _ in range(160):
        play_round(profile, "casino")
    restored, wanted = read(BACKUP), Storage(present.texts)
    profile_in(wanted).store.replace(restored.texts())
    assert len(profile_in(wanted).history.lines()) == 52
    outcomes = set()
    for quota in range(present.used, wanted.used + 500, 150):
        storage = Storage(present.texts, quota)
        store = profile_in(storage).store
        outcomes.add(fitted := store.replace(restored.texts()))
        assert storage.texts == (wanted if fitted else present).texts
        assert (store.problem, store.load(SAVE).rounds) == (None, 52 if fitted else 160)
    assert outcomes == {True, False}


@pytest.mark.parametrize(("spare_room", "stored"), [(0, False), (5_000, True)])
def test_the_copy_for_undoing_costs_no_rounds_and_at_least_lasts_the_visit(spare_room, stored):
    storage = Storage(texts := without_cache(STORED))
    storage.quota = storage.used + spare_room
    store = profile_in(storage).store
    assert store.replace(read(BACKUP).texts(), undo="x" * 2_000)
    assert (store.get(UNDO), store.is_stored(UNDO), store.problem) == ("x" * 2_000, stored, None)
    assert texts.items() <= storage.texts.items()


def test_a_restore_takes_the_room_of_the_cache_if_it_must():
    storage = Storage({"soft17:odds": "x" * 30_000}, quota=31_000)
    assert profile_in(storage).store.replace(read(BACKUP).texts())
    assert (profile_in(storage).save.rounds, storage.get("soft17:odds")) == (52, None)


def without_cache(texts):
    return {key: text for key, text in texts.items() if key != "soft17:odds"}


def test_a_restore_into_blocked_storage_lasts_the_visit():
    storage = Storage()
    storage.blocked = True
    store = profile_in(storage).store
    assert store.replace(read(BACKUP).texts())
    assert (store.problem, store.load(SAVE).rounds) == (StorageProblem.BLOCKED, 52)


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        CODE.rstrip("."),
        f"My save. {CODE} Sent from my phone.",
        "\r\n> ".join(textwrap.wrap(CODE, 70, break_on_hyphens=False)) + "\u200b",
        TEXT,
    ],
    ids=["plain", "no full stop", "in a message", "quoted", "a whole file"],
)
def test_a_code_carries_everything(text):
    assert json.loads(from_code(text).file()) == DATA


def test_a_short_code_carries_all_but_the_history():
    code = save_code(profile_in(Storage(STORED)).store, DATA["made"], short=True)
    assert json.loads(from_code(code).file()) == DATA | {"history": []}
    assert len(code) < 4_000


def test_a_bad_code_is_refused_with_its_cause(monkeypatch):
    assert refusal(from_code, "hello").fault is Fault.FOREIGN
    assert {refusal(from_code, CODE[:end]).fault for end in range(7, 900)} == {Fault.CUT_SHORT}
    assert refusal(from_code, CODE[:50] + CODE[50:].swapcase()).fault is Fault.UNREADABLE
    monkeypatch.setattr(backup, "LARGEST_FILE", len(CODE))
    assert refusal(from_code, CODE).fault is Fault.TOO_BIG
