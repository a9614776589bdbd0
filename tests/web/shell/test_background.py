"""Searches give way to presses and to moving cards."""

import pytest

from soft17.web.shell.background import Background, Urgency
from soft17.web.shell.playing import TAP
from soft17.web.shell.seating import Seating

ROUND = "?cards=10S,9H,7D,8C"


def start(page, done, urgency):
    search = (None for _ in range(3))
    page.do(lambda: page.part(Background).start(urgency, search, lambda _: done(urgency), urgency))


def test_nothing_runs_under_a_finger_even_if_no_press_follows(page):
    done = []
    with page.open(ROUND).frozen():
        page.do(lambda: page.find("#deal").fire("pointerdown"))
        start(page, done.append, Urgency.NOW)
        assert page.wait(TAP - 1) and not done
        assert page.wait(1) and done


def test_what_can_wait_waits_for_the_cards_and_the_rest_only_for_the_press(page):
    done = []
    with page.open(ROUND, settings={"speed": "normal"}).frozen():
        page.deal()
        for urgency in Urgency:
            start(page, done.append, urgency)
        assert page.wait(30) and not done
        assert page.wait(1_000).table.animating
        assert done == [Urgency.NOW, Urgency.SOON]
    page.rest()
    assert done == list(Urgency)


@pytest.mark.parametrize("leaves", [False, True])
def test_the_tournament_holds_work_back_in_the_same_way(page, leaves):
    done = []
    page.open("?screen=tournament&seed=0", settings={"speed": "normal"}).press("arena-accept")
    with page.wait(5_000).frozen():
        page.do(lambda: page.find("#arena-confirm").fire("pointerdown"))
        start(page, done.append, Urgency.NOW)
        assert page.wait(TAP - 1) and not done
        start(page.press("arena-bet"), done.append, Urgency.LATER)
        assert page.wait(1_000) and done == [Urgency.NOW]
        if leaves:
            page.key("Escape")
    page.wait(20_000)
    assert done == [Urgency.NOW, Urgency.LATER]


def test_a_change_of_table_under_moving_cards_leaves_nothing_waiting(page):
    done = []
    with page.open(ROUND, settings={"speed": "normal"}).frozen():
        start(page.deal().wait(100), done.append, Urgency.LATER)
        page.do(page.part(Seating).reload).wait(100)
    assert done


def test_at_instant_speed_nothing_waits(page):
    done = []
    with page.open(ROUND).frozen():
        page.do(lambda: page.find("#deal").fire("pointerdown"))
        start(page.deal(), done.append, Urgency.LATER)
        assert page.wait(0) and done
