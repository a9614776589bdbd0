"""The browser's history: Back after a screen starts a round, and Safari's limit on writes."""

import pytest

BOARD = "?screen=board&hand=10,6&up=9"


def use_up_the_writes(page):
    page.window.history.writes += [page.browser.now] * 100


def test_back_returns_from_a_practice_round_to_the_board(page):
    page.open().press("menu").press("place", "analyse").press("board")
    for rank in ("10", "6", "9"):
        page.press("board-key", rank)
    board = page.query
    assert page.press("board-play").showing is None
    assert page.press("menu").back().showing is None
    assert (page.back().showing, page.query) == ("board", board)
    assert (page.forward().showing, page.figure("player-total")) == (None, "16")
    assert page.back().back().showing == "analyse"
    assert page.back().showing is None
    assert page.window.history.index == 0


def test_back_returns_from_a_replayed_round_to_its_review(page):
    page.open().deal().finish().screen("history").press("review").press("review-again")
    assert page.showing is None and "cards" in page.query
    assert page.back().text("#sheet-title") == "Review: round 1"
    assert page.back().showing == "history"


@pytest.mark.slow
def test_fast_typing_leaves_writes_for_the_next_screen(page):
    page.open(BOARD)
    with page.frozen():
        for tap in range(110):
            page.type("[data-change=board-up]", "89"[tap % 2]).wait(100)
    assert len(page.window.history.writes) < 30
    assert page.rest().query["up"] == "9"


def test_refused_writes_break_nothing_and_are_made_later(page):
    use_up_the_writes(page.open())
    assert page.press("menu").press("chart").showing == "chart"
    assert page.query == {}
    assert page.wait(31_000).query == {"screen": "chart"}
    assert page.back().showing == "learn"
    assert page.back().showing is None
    assert not page.window.history.left


def test_the_board_stays_behind_a_round_that_began_while_writes_were_refused(page):
    use_up_the_writes(page.open(BOARD))
    page.type("[data-change=board-up]", "8").press("board-play").press("menu")
    assert page.wait(31_000).query == {"screen": "learn"}
    assert page.back().showing is None
    assert (page.back().showing, page.query["up"]) == ("board", "8")
