"""Installing, leaving a web view, and a new release. The service worker needs a browser."""

from urllib.parse import quote

import pytest
from saving import played

from soft17.web.features.offline.clearing import ROUNDS_WORTH_KEEPING
from soft17.web.shell.offline import Offline
from soft17.web.shell.trainer import Trainer
from tests.web.harness.window import SITE


def test_an_iphone_gets_the_steps_and_a_code(page):
    page.browser.navigator.standalone = False
    assert "Offline play isn’t available here" in page.open().screen("saves").text("#offline-part")
    assert len(page.press("install-steps").all("#install-steps li")) == 4
    assert page.press("copy-save-code").toast
    assert len(page.browser.clipboard) > 20


@pytest.mark.parametrize(
    ("app", "way_out"),
    [
        ("Line/14.0.0", f"{SITE}?lang=en&openExternalBrowser=1"),
        ("KAKAOTALK/11", "kakaotalk://web/openExternal?url=" + quote(f"{SITE}?lang=en", safe="")),
        ("MicroMessenger/8.0.49", None),  # WeChat has only the command in its menu.
    ],
)
def test_a_web_view_gets_a_way_out_and_no_advice_to_install(page, app, way_out):
    page.browser.navigator.userAgent += f" {app}"
    said = page.open().screen("saves").text()
    assert "https" not in said and "Install the game" not in said
    links = page.press("leave-steps").attributes("#sheet-body a", "href")
    assert links == ([way_out] if way_out else [])


@pytest.mark.parametrize(("address", "reloads"), [("", True), ("?cards=5S,9H,6D,8C", False)])
def test_a_release_comes_with_the_next_deal_unless_that_would_lose_play(page, address, reloads):
    page.open(address).part(Offline).worker.update_ready = True
    window = page.window
    assert len(page.deal().cards("#hands")) == 2
    assert (page.window is not window) == bool(page.toast) == reloads


@pytest.mark.parametrize(("app", "at_once"), [("", True), (" KAKAOTALK/11", False)])
def test_print_inside_an_app_offers_the_way_out(page, app, at_once):
    page.browser.navigator.userAgent += app
    assert page.open().screen("chart").press("print").window.printed == at_once
    if not at_once:
        assert page.shown("#sheet [data-action=leave-steps]")
        assert (page.press("print-anyway").window.printed, page.showing) == (1, "chart")


APPLE = "Apple Computer, Inc."


def told_of_clearing(page):
    return "seven days" in "".join(page.texts('[data-notice="clearing"]'))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("navigator", "clears"),
    [
        ({"standalone": False, "vendor": APPLE}, True),
        ({"standalone": False, "vendor": "Google Inc."}, True),
        ({"vendor": APPLE, "maxTouchPoints": 0}, True),
        ({"standalone": True, "vendor": APPLE}, False),
        ({}, False),
    ],
    ids=["Safari on iOS", "Chrome on iOS", "Safari on a Mac", "installed", "Android"],
)
def test_the_seven_day_clearing_is_told_once_when_there_is_something_to_lose(
    page, navigator, clears
):
    vars(page.browser.navigator).update(navigator)
    page.open(storage=played(ROUNDS_WORTH_KEEPING - 2))
    assert not told_of_clearing(page.deal().finish())
    assert told_of_clearing(page.deal().finish()) is clears
    assert not told_of_clearing(page.reload().deal().finish())
    assert ("seven days" in page.screen("saves").text()) is clears


def test_a_learner_is_told_of_the_clearing_on_coming_back_to_the_table(page):
    page.browser.navigator.standalone = False
    assert not told_of_clearing(page.open().screen("learn").press("close-sheet"))
    trainer = page.screen("learn").part(Trainer)
    trainer.course.learned.append("game")
    assert not told_of_clearing(page.do(trainer.save_course))
    assert told_of_clearing(page.press("close-sheet"))
