"""What holds for every screen and every feature."""

from importlib import import_module

import pytest
from saving import STORED, played

from soft17.web.features import FEATURES
from soft17.web.features.daily.recorder import JOB as SCORING
from soft17.web.shell.background import Background
from soft17.web.shell.built_rounds import JOB as ROUNDS
from soft17.web.shell.sheet import Sheet
from tools import catalogue

SCREENS = [
    kind
    for name in FEATURES
    for kind in getattr(import_module(f"soft17.web.features.{name}"), "SCREENS", ())
]
VALUES = {"quiz": "tray", "ask-start-over": "classic"}
"""For the screens that need one."""


def endless():
    while True:
        yield


@pytest.mark.slow
@pytest.mark.parametrize("lang", catalogue.LANGUAGES)
@pytest.mark.parametrize("table", ["classic", "hall", "casino"])
def test_every_screen_draws(page, lang, table):
    page.open(f"?table={table}", lang, storage=STORED).finish().deal().finish()
    for name in (kind.name for kind in SCREENS if kind.only_at in ("", table)):
        page.screen(name, VALUES.get(name, ""))
        assert page.showing, name
        assert page.text("#sheet-title") and page.text(), name


@pytest.mark.slow
def test_every_screen_bears_a_reload(page):
    page.open("?table=casino&cards=10S,9H,7D,8C")
    for name in (kind.name for kind in SCREENS):
        page.deal().finish().screen(name, VALUES.get(name, "")).reload()
        assert page.showing in (name, None)
        assert page.key("Escape").enabled("#deal")


def test_a_value_from_the_browsers_history_may_be_anything(page):
    """An entry outlives the release that wrote it."""
    page.open("?table=casino", storage=STORED)
    for name in (kind.name for kind in SCREENS if not kind.parameters):
        with page.without_work():
            assert page.screen(name, "<gone>").showing == name


def test_a_damaged_round_has_no_review(page):
    page.open().deal().finish().screen("review", 1)
    key = "soft17:history:000000000"
    parts = page.browser.storage[key].split(";")
    parts[6] = parts[6][:-1]  # The round loses its last card.
    page.browser.storage[key] = ";".join(parts)
    assert page.reload().shown("#sheet .empty")
    assert not page.shown("#review-working")


def test_closing_any_screen_cancels_its_work(page):
    background = page.open("?table=casino", storage=played(3, "casino")).part(Background)
    for name in (kind.name for kind in SCREENS):
        with page.without_work():
            screen = page.screen(name, VALUES.get(name, "")).part(Sheet).screens[-1]
            screen.work(endless(), name="endless")
            assert screen.working("endless")
            page.do(page.find("#sheet").close)
        assert background._jobs.keys() <= {SCORING, ROUNDS, "outlines"}, name  # No screen's.


def test_a_failed_download_of_the_features_can_be_tried_again(page):
    page.browser.unreachable.add("features")
    assert "did not download" in page.open().text("#notices")
    page.deal().finish().browser.unreachable.clear()
    assert page.press("lobby").showing == "play"
    assert not page.text("#notices")
