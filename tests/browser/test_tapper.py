"""A short run of the random tapper, and proof that it can fail."""

import json

import pytest

from tools.bench.tapper import PLACES, Step, judge, tap

DEALT = {"balance": 1_000, "bet": 50, "shoe": "ABCD", "discards": 0, "moves": ""}
PLAYING = {"balance": 950, "round": DEALT}
WON = {"balance": 1_050, "wins": 1, "round": DEALT | {"moves": "s"}}
BOXES = [{"bet": 50, "21+3": 10}]
FRESH = {"balance": 1_000}
TAP, KEY = Step("tap"), Step("key", "Enter")


@pytest.mark.parametrize("place", PLACES)
def test_random_presses_play_nothing_unseen_and_lose_no_point(browser, server, place):
    tapper = tap(browser, server.url, place, steps=40)
    assert not tapper.faults
    assert tapper.counts["rounds"]


def view(seat, aim=(), **shown):
    return {
        "save": json.dumps({"tables": {"classic": seat}}),
        "aim": {"covered": False, "cards": True, "bet": 50, "on_play": True} | dict(aim),
        "table": "classic",
        "practice": False,
        "covered": False,
        "cards": True,
        "balance": seat["balance"],
        "net": 50,
    } | shown


@pytest.mark.parametrize(
    ("step", "before", "after", "fault"),
    [
        (TAP, FRESH, view(PLAYING, {"covered": True}), "not on show"),
        (TAP, FRESH, view(PLAYING, {"on_play": False}), "something else"),
        (KEY, FRESH, view(PLAYING, {"cards": False}), "out of sight"),
        (TAP, FRESH, view(PLAYING, {"bet": 10}), "another bet"),
        (TAP, FRESH, view(PLAYING | {"round": DEALT | {"boxes": BOXES}}), "another bet"),
        (TAP, FRESH, view(WON), "not one action"),
        (KEY._replace(repeats_deal=True), PLAYING, view(WON), "went on"),
        (TAP, {"balance": 1_010}, view(PLAYING), "last score"),
        (TAP, FRESH, view(PLAYING | FRESH), "did not leave"),
        (TAP, FRESH, view(PLAYING | {"round": DEALT | {"bet": 0}}), "sat out"),
        (TAP, PLAYING, view(WON, net=75), "result on show"),
        (Step("reload"), WON, view(FRESH), "no play"),
        (TAP, WON, view(WON, balance=950), "not the saved one"),
    ],
)
def test_the_tapper_names_each_fault(step, before, after, fault):
    (found,) = judge(step, view(before), after)
    assert fault in found
