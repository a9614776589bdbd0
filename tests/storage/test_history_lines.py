"""A history line in format 3: what it holds, how it grows, and what it costs."""

import json
from random import Random

import pytest
from saving import BACKUP, STORED, Storage, edited, play_round, profile_in

from soft17 import Game
from soft17.backup import file as backup
from soft17.backup.codes import read_code, save_code
from soft17.engine import RoundLog, Seen
from soft17.engine.options import RULE_OPTIONS
from soft17.odds.search import finish
from soft17.profile import entries
from soft17.profile.entries import Entry
from soft17.storage.fields import Fault, SaveError
from soft17.storage.history_lines import pack_counts, round_number, unpack_counts

CASINO_LINE = "v3;2;0;casino;10;10000;Kxfe;r"


def entry_of(game, bet=10):
    game.deal(bet)
    while game.legal_moves:
        game.play(game.legal_moves[-1])
    return Entry(7, 1_800_000_000, RoundLog.of(game.round), "e,0,0,0,0,0,1,0")


@pytest.mark.parametrize(
    "options", [{o.name: v} for o in RULE_OPTIONS.values() for v in o.values], ids=str
)
def test_every_value_of_every_option_reads_back(options):
    game = Game("casino", rules=options, rng=Random(1))
    for _ in range(2):
        entry = entry_of(game)
        assert Entry.parse(entry.line()) == entry


def test_options_are_stored_by_name_so_their_order_and_their_values_order_are_free(monkeypatch):
    entry = entry_of(Game("casino", rules={"decks": 2, "hits_soft_17": True}, rng=Random(1)))
    assert ";o=decks=2,h17=y;" in (line := entry.line())
    turned = {o.saved_as: o._replace(values=o.values[::-1]) for o in RULE_OPTIONS.values()}
    monkeypatch.setattr(entries, "_OPTION_SAVED_AS", dict(reversed(turned.items())))
    entries._read_rules.cache_clear()
    assert len(turned) == len(RULE_OPTIONS), "two options have the same short name"
    assert Entry.parse(line.replace("decks=2,h17=y", "h17=y,decks=2")) == entry


def test_the_cards_seen_keep_their_ranks_and_suits():
    game = Game("casino", rules={"decks": 8}, rng=Random(2))
    shown = [card for _ in range(40) for card in entry_of(game).log.cards]
    assert Entry.parse(entry_of(game).line()).log.setup.seen == Seen.of(shown)
    every_pair = tuple(
        count for first in range(9) for second in range(9) for count in (first, second)
    )
    assert unpack_counts(text := pack_counts(every_pair)) == every_pair
    assert json.dumps(text) == f'"{text}"' and ";" not in text


@pytest.mark.parametrize(
    "line",
    [
        CASINO_LINE.replace("v3", "v4"),
        CASINO_LINE.replace("casino", "poker"),
        CASINO_LINE + ";m=tournament",
        CASINO_LINE + ";o=redouble=y",
        CASINO_LINE + ";o=decks=11",
        CASINO_LINE + ";w=99+9:10",
    ],
)
def test_a_line_from_a_newer_release_is_refused_as_newer_and_left_in_storage(line):
    with pytest.raises(SaveError) as refusal:
        finish(backup.read(edited("history.1", line)))
    assert refusal.value.fault is Fault.NEWER

    key = "soft17:history:000000001"
    storage = Storage(STORED | {key: f"{line}\n{STORED[key]}"})
    play_round(profile := profile_in(storage))
    finish(profile.history.migrate(rewrite=True))
    assert storage.texts[key].startswith(line + "\n")
    with pytest.raises(SaveError, match="newer"):
        finish(read_code(save_code(profile.store, 0)))


@pytest.mark.parametrize(
    "tail", [";", ";o=", ";o=decks", ";r=a;r=a", ";?=1", ";s=1", ";s=" + "_" * 26, ";n=9:", ";p=5"]
)
def test_a_damaged_part_is_damage_and_not_a_newer_release(tail):
    assert Entry.parse(CASINO_LINE).number == 2
    with pytest.raises(ValueError, match=r"\w") as refusal:
        Entry.parse(CASINO_LINE + tail)
    assert not isinstance(refusal.value, SaveError)


def test_a_round_s_number_is_found_without_parsing():
    assert list(map(round_number, json.loads(BACKUP)["history"])) == list(range(1, 53))
    assert [round_number(line) for line in ("", "v3;", "v3;x;", "12345;6", "v3;²;")] == [0] * 5
