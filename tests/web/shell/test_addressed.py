"""A screen that the address names opens ahead of the features that start by themselves."""

import pytest
from saving import STORED

from soft17.web.features import FEATURES
from soft17.web.features.coach.coach import Coach
from soft17.web.features.test_shoe.examiner import Examiner
from soft17.web.shell.registry import ScreenRegistry
from soft17.web.shell.sheet import Sheet
from tests.web.harness import built
from tests.web.harness.page import Page

ADDRESSES = [name for feature in FEATURES for name in built.split().addresses(feature)]


def arrive(page, address=None, **options):
    """Open or reload the page, and stop at the first task after which a screen is open."""
    with page.frozen():
        page.open(address, **options) if address else page.reload()
        while not page.showing:
            assert page.step()
    return page


def loaded(page):
    return page.root.hasAttribute("data-loaded")


def started(page, kind):
    return kind in page.window.parts._by_type


def outcome(page):
    """What start-up leaves behind, apart from the table."""
    handlers = {
        name: getattr(handler, "func", handler).__qualname__
        for name, handler in page.window.parts.actions.items()
    }
    ids = [each["id"] for each in page.all("#game [id]") if not each.closest("#sheet")]
    return handlers, list(page.part(ScreenRegistry).kinds), ids, page.showing, page.query


@pytest.mark.slow
@pytest.mark.parametrize("name", ADDRESSES)
def test_every_screen_opens_first_and_ends_as_if_it_had_waited(page, name, monkeypatch):
    page.browser.prefetching = True
    arrive(page, f"?screen={name}", storage=STORED)
    assert page.showing == name and page.text() and not loaded(page)
    first = outcome(page.rest()), page.text()
    assert loaded(page)
    page.browser.storage.clear()
    monkeypatch.setattr("soft17.web.features.loader.Features._may_open_first", lambda _: False)
    page.open(f"?screen={name}", storage=STORED)
    assert outcome(page) == first[0]
    assert name == "index-drill" or page.text() == first[1]  # Its questions are random.


@pytest.mark.parametrize("name", ["chart", "card", "course", "mastery", "indexes", "index-drill"])
def test_with_its_downloads_at_hand_the_first_drawing_has_the_content(page, name, monkeypatch):
    monkeypatch.setattr("soft17.web.shell.screen.PATIENCE", 60)
    page.browser.prefetching = True
    assert not arrive(page, f"?screen={name}").shown("#sheet-body .working")
    assert not started(page, Coach) and loaded(page.rest())


def test_the_index_plays_that_are_folded_away_follow_the_first_drawing(page):
    page.browser.prefetching = True
    fold = arrive(page, "?screen=indexes").texts("#sheet summary")
    assert not page.all("#sheet details input")
    assert page.rest().all("#sheet details input") and page.texts("#sheet summary") == fold


def test_without_them_it_still_goes_first_and_says_what_it_waits_for(page):
    assert arrive(page, "?screen=chart").text(".working") and not loaded(page)
    assert loaded(page.rest()) and not page.shown("#sheet-body .working")


def test_a_place_s_first_drawing_has_every_row_in_its_own_words(page):
    rows = arrive(page, "?table=casino&screen=learn", storage=STORED).texts("#sheet .row")
    assert page.rest().screen("learn").texts("#sheet .row") == rows


def test_a_press_finishes_start_up_before_it_is_handled(page):
    arrive(page, "?screen=saves")
    assert "copy-save-code" not in page.window.parts.actions
    with page.frozen():
        page.press("copy-save-code")
        assert loaded(page) and started(page, Coach)
    assert page.rest().browser.clipboard and page.showing == "saves"


def test_back_and_forward_work_before_the_rest_has_started(page):
    arrive(page, "?screen=chart")
    with page.without_work():
        assert page.back().showing is None
        assert page.forward().showing == "chart" and not loaded(page)
    assert loaded(page.rest()) and page.showing == "chart"


def test_a_reload_brings_back_its_screens_first(page):
    page.open().press("menu").press("daily")
    assert [screen.name for screen in arrive(page).part(Sheet).screens] == ["learn", "daily"]
    assert not loaded(page) and loaded(page.rest())


def test_a_slow_screen_does_not_hold_up_the_rest(page):
    page.browser.slow.add("chart")
    assert loaded(page.open("?screen=chart")) and page.showing is None
    assert page.deliver().showing == "chart"


def test_a_test_shoe_under_way_keeps_the_chart_closed_from_the_start(page):
    page.open("?screen=test-shoe").press("test-begin")
    page.browser.prefetching = True
    assert arrive(page, "?screen=chart").showing == "test-shoe"


def test_a_press_is_dropped_if_the_rest_of_start_up_closes_its_screen(page):
    page.open("?screen=test-shoe").press("test-begin")
    del page.browser.storage["soft17:modes"]
    page.browser.prefetching = True
    assert arrive(page, "?screen=chart").press("chart-cell").showing is None
    assert page.table.seat is page.part(Examiner).trial.seat


def test_a_tab_in_the_background_waits_for_its_turn(page):
    page.open()
    other = Page(page.browser).open("?screen=chart", hidden=True)
    assert loaded(other) and other.showing is None
    assert other.press("take-over").showing == "chart"
