"""Features that wait to be wanted: listing them, fetching them, and what can go wrong."""

from importlib import import_module
from itertools import count

import pytest
import soupsieve
from saving import STORED

from soft17.web.features import FEATURES
from soft17.web.shell.controls import Controls
from soft17.web.shell.places import Place
from soft17.web.shell.registry import ScreenRegistry
from soft17.web.shell.sheet import Sheet
from tests.web.harness import built
from tests.web.shell.test_screens import SCREENS, VALUES
from tools.project import ROOT

WAITING = built.split().screens


def listing(kind):
    return kind.name, kind.place, kind.only_at, kind.picture


def test_play_and_the_places_load_no_screen(page):
    page.open("?table=casino").deal().finish().press("menu")
    assert {"course", "drills", "chart"} <= set(page.attributes("#sheet .row", "data-action"))
    for place in ("analyse", "progress", "play"):
        page.press("place", place)
    page.press("settings")
    assert page.window.features == ["features"]
    assert {"course", "board", "plan", "statistics", "drills", "saves"} <= WAITING.keys()


def test_a_feature_loads_once_with_its_own_texts(page):
    catalogue = page.open().part(Sheet).t.catalogue
    assert "plan.lead.loss" not in catalogue
    assert page.screen("plan").screen("plan").showing == "plan"
    assert page.window.features == ["features", "plan"]
    assert "plan.lead.loss" in catalogue and "board.slot.hand" not in catalogue


def test_the_build_lists_each_screen_as_its_class_does(page):
    page.browser.slow.add("chart")
    with page.frozen():
        page.open("?screen=chart").step()
    promised = dict(page.part(ScreenRegistry).kinds)
    page.deliver()
    for feature in FEATURES:
        for kind in getattr(import_module(f"soft17.web.features.{feature}"), "SCREENS", ()):
            assert promised[kind.name] is not kind
            assert issubclass(kind, Place) or listing(promised[kind.name]) == listing(kind)


def test_a_finger_on_its_row_begins_the_download(page):
    row = page.open().press("menu").find("#sheet [data-action=chart]")
    assert page.do(lambda: row.fire("pointerdown")).showing == "learn"
    assert page.window.features == ["features", "chart"]
    with page.frozen():
        assert page.press("chart").showing == "chart"


def test_a_tap_on_a_screen_that_is_on_its_way_is_kept(page):
    page.browser.slow.add("chart")
    page.open().press("menu").press("chart").press("chart")
    assert page.showing == "learn" and page.root.hasAttribute("data-fetching")
    assert page.deliver().showing == "chart"
    assert not page.root.hasAttribute("data-fetching")
    assert page.window.features == ["features", "chart"]
    assert page.back().showing == "learn"


@pytest.mark.parametrize(("action", "screen"), [("menu", "learn"), ("chart", "chart")])
def test_a_tap_while_the_other_features_start_is_answered(page, action, screen, monkeypatch):
    # One step of start-up fills a slice, as on a slow phone.
    monkeypatch.setattr("soft17.web.shell.background.perf_counter", count(0, 0.005).__next__)
    page.browser.slow.add("chart")
    with page.frozen():
        page.open()
        while action not in page.window.parts.actions:
            assert page.step()
        assert not page.root.hasAttribute("data-loaded")
        page.do(lambda: page.part(Controls).act(action, ""))
    assert page.deliver().showing == screen


@pytest.mark.slow
@pytest.mark.parametrize("fails", [False, True])
@pytest.mark.parametrize(
    ("instead", "showing"),
    [
        (lambda page: page.press("course"), "course"),
        (lambda page: page.press("place", "analyse"), "analyse"),
        (lambda page: page.key("Escape"), None),
        (lambda page: page.back(), None),
    ],
)
def test_a_player_who_has_gone_elsewhere_is_left_there(page, instead, showing, fails):
    page.browser.slow.add("chart")
    page.browser.unreachable = {"chart"} if fails else set()
    instead(page.open().press("menu").press("chart"))
    assert not page.root.hasAttribute("data-fetching")
    assert page.deliver().showing == showing
    assert not page.text("#notices")


def test_a_deal_calls_off_the_review_of_the_round_before(page):
    page.browser.slow.add("review")
    page.open("?cards=10S,9H,10D,8C").deal().finish().press("review").deal()
    assert page.deliver().showing is None


def test_even_a_review_that_arrives_before_the_deal_s_first_frame(page):
    page.browser.slow.add("review")
    page.open("?cards=10S,9H,10D,8C").deal().finish().press("review")
    page.find("#deal").setAttribute("data-pressed", "")  # As page/press.js does.
    assert page.deliver().showing is None


@pytest.mark.parametrize("held", [False, True])
def test_a_move_calls_off_a_screen_that_would_cover_its_cards(page, held):
    page.browser.slow.add("rules")
    page.open("?table=casino&cards=10S,9H,10D,8C").deal().press("rules")
    if held:
        page.find("#moves [data-value=stand]").setAttribute("data-pressed", "")
    else:
        page.play("stand")
    assert page.deliver().showing is None


def test_a_screen_that_fails_to_download_says_so_and_can_be_tried_again(page):
    page.open().press("menu").press("chart").browser.unreachable.add("board")
    page.press("chart-cell")
    assert page.showing is None and "That screen did not download" in page.text("#notices")
    assert "did not download" in page.press_named("Try again").text("#notices")
    page.browser.unreachable.clear()
    assert page.press_named("Try again").showing == "board"
    assert "up" in page.query and not page.text("#notices")


def test_a_link_outlasts_a_failed_download(page):
    page.browser.unreachable.add("board")
    assert "did not download" in page.open("?screen=board&hand=A7&up=9").text("#notices")
    page.browser.unreachable.clear()
    assert page.reload().showing == "board"
    assert page.query["up"] == "9"


@pytest.mark.slow
def test_history_brings_back_screens_of_several_features(page):
    page.open().press("menu").press("chart").press("chart-cell")
    assert page.reload().showing == "board"
    assert page.window.features == ["features", "chart", "board"]
    assert page.back().back().reload().window.features == ["features"]
    assert page.forward().showing == "chart"
    assert page.forward().showing == "board"


@pytest.mark.slow
def test_no_screen_leans_on_a_style_that_may_not_have_loaded(page):
    styles = {}
    for file in ROOT.glob("py/**/style.css"):
        if file.parent.name in WAITING:
            outermost = {within[0] for within, _ in built.declarations(file)}
            selectors = (text for text in outermost if "@" not in text and "::" not in text)
            styles[file.parent.name] = soupsieve.compile(", ".join(selectors))
    page.open("?table=casino", storage=STORED).finish().deal().finish()
    for kind in SCREENS:
        sheet = page.screen(kind.name, VALUES.get(kind.name, "")).find("#sheet").tag
        for feature, style in styles.items():
            if feature not in kind.__module__.split("."):
                found = sheet if style.match(sheet) else style.select_one(sheet)
                assert not found, f"{feature}'s style reaches {found.attrs} in {kind.name}"
