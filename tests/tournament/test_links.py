"""Result codes, and the seed in an address."""

from zlib import crc32

import pytest
from entrants import finished
from hypothesis import given
from saving import spliced

from soft17.tournament.game import Tournament
from soft17.tournament.links import (
    LinkFault,
    ResultLinkError,
    read_result,
    read_seed,
    write_code,
)

GAME = finished(20270131, 2)
CODE = write_code(GAME.log)
BODY = CODE.rpartition("-")[0]


def fault(read, text):
    with pytest.raises(ResultLinkError) as refusal:
        read(text)
    return refusal.value.fault


def checked(body):
    return f"{body}-{crc32(body.encode()):08x}"[:-2]


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 2**32 - 1])
def test_a_code_carries_the_choices_and_hints_and_so_the_stack(seed):
    game = finished(seed, seed % 5)
    sender = read_result(code := write_code(game.log))
    assert (sender.log, sender.history) == (game.log, game.history)
    assert len(code) < 80


def test_the_check_is_as_the_manual_says():
    assert checked(BODY) == CODE


@pytest.mark.parametrize("end", [".", ")", "!", " ", "。"])
def test_punctuation_after_a_link_is_ignored(end):
    assert read_result(CODE + end).log == GAME.log


def test_a_code_cut_anywhere_is_called_cut_short():
    assert {fault(read_result, CODE[:size]) for size in range(len(CODE))} == {LinkFault.CUT_SHORT}


@given(spliced(CODE))
def test_an_altered_code_is_refused(code):
    if code.rstrip(",\n").lstrip() != CODE:
        assert fault(read_result, code) in (LinkFault.DAMAGED, LinkFault.CUT_SHORT)


@pytest.mark.parametrize("code", ["<b>hi</b>", "1" * 100_000, "١-1-5-abcdef", "9" + CODE])
def test_other_text_is_called_damaged(code):
    assert fault(read_result, code) is LinkFault.DAMAGED


@pytest.mark.parametrize(
    "body",
    [
        *(BODY + more for more in (".5", "s", "_")),
        *("1-1-" + choices for choices in ("", "5", "h", "51", "0", "5x", "5i", "9" * 1500)),
        *("1-0-", "1-6-", "4294967296-1-"),
    ],
    ids=lambda body: body[-12:],
)
def test_a_right_check_does_not_pass_an_impossible_or_unfinished_game(body):
    assert fault(read_result, checked(body)) is LinkFault.IMPOSSIBLE


def test_a_seed_is_a_whole_number_in_range():
    assert Tournament(read_seed(" 4294967295"), 0).seed == 2**32 - 1
    for text in ("", "-1", "1.5", "abc", "4294967296", "9" * 5000):
        assert fault(read_seed, text) is LinkFault.SEED
