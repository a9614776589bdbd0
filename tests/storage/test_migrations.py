"""What the released code saved in formats 1 and 2 opens whole, and is upgraded safely."""

import json
from itertools import cycle, islice

import pytest
from saving import FIXTURES, Storage, play_round, profile_in

from soft17.backup import file as backup
from soft17.engine import DECK
from soft17.engine.tables import PRESETS, options_of, table_rules
from soft17.odds.search import finish
from soft17.profile.entries import Entry
from soft17.profile.history import CHUNK, KEPT, chunk_name
from soft17.profile.save import SAVE
from soft17.stats.ledger import LEDGER
from soft17.stats.marks import Marks
from soft17.storage import history_migration
from soft17.storage.history_migration import upgrade_line

RELEASED = {v: json.loads((FIXTURES / f"open-rounds-{v}.json").read_text()) for v in (1, 2)}
BOTH_FORMATS = pytest.mark.parametrize("released", RELEASED.values(), ids=map(str, RELEASED))
RED_SEVENS = [card for card in DECK if str(card) in ("7H", "7D")]
OLD_LINE = "1;1800000000;casino;;{};10;;10000;;{};Kxfe;r;"


def text_of(cards):
    return " ".join(map(str, cards))


def opened(released, way):
    if way == "backup":
        storage = Storage()
        restored = finish(backup.read(json.dumps(released["backup"]).encode()))
        assert profile_in(storage).store.replace(restored.texts())
    else:
        storage = Storage(released["storage"])
    if way == "rewritten":
        finish(profile_in(storage).history.migrate(rewrite=True))
    return profile_in(storage)


@BOTH_FORMATS
@pytest.mark.parametrize("way", ["storage", "backup"])
def test_the_round_that_was_open_at_each_table_is_finished_on_the_same_cards(released, way):
    profile = opened(released, way)
    assert list(released["seats"]) == ["classic", "hall", "casino"]
    for table, was in released["seats"].items():
        seat = profile.save.seat(table)
        game = seat.game
        assert [game.balance, seat.best, [*seat.record]] == [
            was["balance"],
            was["best"],
            was["record"],
        ]
        assert (text_of(game.round.cards), list(game.legal_moves)) == (was["cards"], was["legal"])
        while game.legal_moves:
            profile.play(seat, game.legal_moves[0])
        assert [text_of(game.round.cards), game.balance, game.pool] == was["after"]
    totals = profile.store.load(LEDGER).totals.items()
    assert {n: [t.rounds, t.split.net, t.decisions, t.mistakes] for n, t in totals} == released[
        "totals"
    ]
    history = finish(backup.gather(profile.store, 0)).history
    assert len(history) == len(released["rounds"]) + 3
    assert (profile.store.problem, profile.store.recovered) == (None, None)


@BOTH_FORMATS
@pytest.mark.parametrize("way", ["storage", "rewritten", "backup"])
def test_every_past_round_reads_as_its_own_release_read_it(released, way):
    lines = opened(released, way).history.lines()
    for line, (*was, red_sevens, grade) in zip(lines, released["rounds"], strict=True):
        entry = Entry.parse(line)
        setup, (played, _) = entry.log.setup, entry.log.replay()
        where = [entry.number, entry.time, setup.rules.table, setup.room, options_of(setup.rules)]
        assert [*where, text_of(played.cards), played.result.net, list(setup.seen.values)] == was
        assert red_sevens in (None, sum(map(setup.seen.count, RED_SEVENS)))
        marks = Marks.parse(entry.marks)
        assert (marks and [*marks[1:5], marks.count_gain, *marks[5:7]]) == grade
        assert entry.line() == line


@pytest.mark.parametrize(
    ("options", "preset"), [(",,,,n,9-11,,2,,,n,", "european"), ("30000013003101", "macau")]
)
def test_old_options_keep_their_meaning(options, preset):
    entry = Entry.parse(upgrade_line(OLD_LINE.format(options, "")))
    assert entry.log.setup.rules == table_rules("casino", PRESETS[preset])


@pytest.mark.parametrize(
    ("options", "seen"),
    [
        *((options, "") for options in ("9", "3_", "3x", "350010130011100", "35~0.5", "," * 14)),
        *(("0", seen) for seen in ("1,2", "5,0,0,0,0,0,0,0,0,0", "0,0,0,0,0,0,1,0,0,0/2")),
    ],
)
def test_a_damaged_old_line_stays_as_it_is(options, seen):
    line = OLD_LINE.format(options, seen)
    assert upgrade_line(line) == line


def test_guessed_suits_leave_the_round_its_own_cards_in_a_single_deck():
    # Three sevens and fifteen tens have gone, and the round is dealt the last of each.
    line = upgrade_line("1;0;casino;;1,0.9,,,,,,,,,,;10;;10000;;0,0,0,0,0,0,3,0,0,15;GKBC;r;")
    entry = Entry.parse(line)
    assert text_of(entry.log.cards) == "7S JS 2S 3S"
    assert not any(map(entry.log.setup.seen.count, entry.log.cards))
    entry.check()


def test_a_round_that_drew_a_seven_from_the_discards_is_kept():
    line = upgrade_line("1;0;casino;;1,0.9,,,,,,,,,,;10;;10000;;4,4,4,4,4,4,4,4,4,1;TKBC;r;")
    assert Entry.parse(line).log.setup.seen.values == (4, 4, 4, 4, 4, 4, 4, 4, 4, 1)


def full_history(released):
    """The released storage, with its rounds repeated until the history is full."""
    texts = {key: text for key, text in released["storage"].items() if ":history:" not in key}
    for number, line in enumerate(islice(cycle(released["backup"]["history"]), KEPT + CHUNK), 1):
        key, line = f"soft17:{chunk_name(number)}", f"{number};{line.partition(';')[2]}"
        texts[key] = f"{texts[key]}\n{line}" if key in texts else line
    return texts


class Crash(Exception):
    pass


@BOTH_FORMATS
@pytest.mark.parametrize("writes", [0, 1, 40])
def test_a_crash_during_the_rewrite_loses_nothing_and_the_next_visit_finishes(released, writes):
    storage = Storage(full_history(released))
    lines, allowed = profile_in(storage).history.lines(), iter(range(writes))

    def crashing(key, text):
        if next(allowed, None) is None:
            raise Crash
        storage.texts[key] = text

    storage.set = crashing
    with pytest.raises(Crash):
        finish(profile_in(storage).history.migrate(rewrite=True))
    del storage.set
    assert profile_in(storage).history.lines() == lines
    finish(profile_in(storage).history.migrate(rewrite=True))
    stored = [text for key, text in sorted(storage.texts.items()) if ":history:" in key]
    assert "\n".join(stored).split("\n") == lines
    assert len(lines) == KEPT + CHUNK


@BOTH_FORMATS
@pytest.mark.parametrize("spare_room", [0, 3_000])
def test_a_rewrite_with_no_room_evicts_nothing_and_troubles_nobody(released, spare_room):
    storage = Storage(texts := full_history(released) | {"soft17:odds": "cached"})
    storage.quota = storage.used + spare_room
    profile = profile_in(storage)
    lines = profile.history.lines()
    finish(profile.history.migrate(rewrite=True))
    assert (storage.texts.keys(), profile_in(storage).history.lines()) == (texts.keys(), lines)
    assert (profile.store.problem, profile.store.dropped_history) == (None, False)


@pytest.mark.parametrize(
    ("kind", "most"), [(";classic;", 1.05), (";35001013001110;", 1), (";", 1.25)]
)
def test_the_new_lines_are_about_as_short_as_the_old(kind, most):
    """The kinds are Classic, Casino's standard rules, and all, with jackpots and unusual rules."""
    old = [line for line in RELEASED[2]["backup"]["history"] if kind in line]
    assert sum(map(len, map(upgrade_line, old))) < most * sum(map(len, old))


def test_a_read_only_tab_rewrites_nothing():
    profile = profile_in(storage := Storage(RELEASED[2]["storage"]))
    profile.store.read_only = True
    finish(profile.history.migrate(rewrite=True))
    assert storage.texts == RELEASED[2]["storage"]


def test_start_up_reads_no_history_and_a_current_one_is_never_converted(monkeypatch):
    storage = Storage(RELEASED[2]["storage"])
    play_round(profile := profile_in(storage))
    finish(profile.history.migrate(rewrite=profile.store.is_current(SAVE)))
    read, get, before = [], storage.get, dict(storage.texts)
    storage.get = lambda key: read.append(key) or get(key)
    monkeypatch.delattr(history_migration, "upgrade_line")
    profile = profile_in(storage)
    assert set(read) == {"soft17:save", "soft17:settings"}
    finish(profile.history.migrate(rewrite=True))
    assert storage.texts == before
