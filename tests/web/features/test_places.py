"""The four places, Back and Forward, addresses, and play beside an open screen."""

import pytest

from soft17.web.features import FEATURES
from soft17.web.shell.registry import ScreenRegistry
from soft17.web.shell.sheet import ROOM_BESIDE
from tests.web.harness import built

ROUND = "?cards=10S,9H,2D,7C,3S,4S"


def listed(page):
    return [row["data-action"] for row in page.all("#sheet button.row")]


def test_each_place_lists_its_screens(page):
    page.open("?table=casino").press("menu")
    assert page.showing == "learn"
    assert {"daily", "chart", "counting", "help"} <= set(listed(page))
    assert listed(page.press("place", "play"))[:2] == ["tournament", "rules"]
    assert {"statistics", "history"} <= set(listed(page.press("place", "progress")))
    assert listed(page.press("settings")) == ["saves"]


def test_casinos_screens_are_not_listed_elsewhere(page):
    assert "counting" not in listed(page.open().press("menu"))
    assert "rules" not in listed(page.press("place", "play"))


def test_a_place_with_no_screens_has_no_tab(page):
    kinds = page.open().part(ScreenRegistry).kinds
    for name in [name for name, kind in kinds.items() if kind.place == "progress"]:
        del kinds[name]
    tabs = [tab["data-value"] for tab in page.press("menu").all("#places [data-action=place]")]
    assert tabs[:2] == ["play", "learn"]
    assert "progress" not in tabs


@pytest.mark.slow
@pytest.mark.parametrize("table", ["classic", "hall", "casino"])
def test_every_screen_with_an_address_opens_and_back_leaves_it(page, table):
    kinds = page.open().part(ScreenRegistry).kinds
    for name in [
        name for name, kind in kinds.items() if kind.place and kind.only_at in ("", table)
    ]:
        if table == "casino":
            page.open(f"?table={table}&screen={name}")
        else:
            page.press("lobby").press("enter", table).screen(name)
        assert (page.showing, page.query["screen"]) == (name, name)
        assert page.text("#sheet-title") and page.text()
        assert page.back().showing is None
        assert "screen" not in page.query


@pytest.mark.slow
@pytest.mark.parametrize("feature", FEATURES)
def test_no_screen_is_a_bare_title_before_any_search_has_run(page, feature):
    for name in built.split().addresses(feature):
        with page.without_work():
            page.open(f"?screen={name}")
            assert page.showing == name
            assert page.text(), name


def test_the_build_knows_each_screen_that_has_an_address(page):
    kinds = page.open().part(ScreenRegistry).kinds
    known = {name for feature in FEATURES for name in built.split().addresses(feature)}
    assert known == {name for name, kind in kinds.items() if kind.place}


def test_back_closes_one_screen_and_forward_and_a_reload_bring_it_back(page):
    page.open(ROUND).deal().press("menu").press("chart")
    assert page.query["screen"] == "chart"
    assert page.back().showing == "learn"
    assert page.back().showing is None
    assert (page.figure("player-total"), page.query) == ("12", {"cards": ROUND[7:]})
    assert page.forward().forward().showing == "chart"
    assert page.reload().showing == "chart"
    assert page.back().showing == "learn"


def test_closing_the_sheet_leaves_nothing_to_go_back_through(page):
    history = page.open().window.history
    page.press("menu").press("place", "progress").press("settings").press("saves")
    page.press("close-sheet")
    assert history.index == 0
    assert page.press("menu").back().showing is None


def test_a_table_chosen_in_the_lobby_outlasts_back_and_forward(page):
    page.open("?table=hall").press("lobby").press("enter", "casino")
    assert (page.showing, page.query) == (None, {})
    assert page.forward().query == {"screen": "play"}
    assert page.reload().table.seat.rules.table == "casino"


def test_androids_back_closes_the_top_screen(page):
    page.open().press("menu").press("chart")
    page.do(lambda: page.find("#sheet").fire("cancel", bubbles=False))
    assert page.showing == "learn"
    assert page.press("chart").key("Escape").showing is None


@pytest.mark.slow
@pytest.mark.parametrize("name", ["<b>poker", "", "ask-erase", "x" * 5_000])
def test_an_unknown_screen_opens_the_table_and_says_so(page, name):
    page.open(f"?screen={name}")
    assert page.showing is None
    assert f"no screen called “{name[:40]}”" in page.text("#notices")
    assert page.query == {}
    page.deal()


def test_a_screen_of_one_table_takes_the_player_there(page):
    assert page.open("?screen=rules").showing == "rules"
    assert page.table.seat.rules.table == "casino"


def test_a_tab_opened_in_the_background_keeps_its_screen(page):
    page.open("?screen=chart", hidden=True)
    assert page.showing is None
    page.window.document.hidden = False
    assert page.do(lambda: page.window.document.fire("visibilitychange")).showing == "chart"


def test_forward_cannot_start_over_in_the_middle_of_a_round(page):
    page.open().screen("ask-start-over", "classic").back()
    while not page.deal().legal_moves:
        pass
    balance = page.figure("balance")
    page.forward().press("start-over")
    assert (page.figure("balance"), page.toast) == (balance, "Finish the round first")


def test_on_a_wide_screen_play_goes_on_beside_a_screen(page, browser):
    browser.media.add(ROOM_BESIDE)
    page.open(ROUND).screen("chart").deal()
    assert "Hard 12 against 9" in page.text(".chart-here")
    assert "Hard 15 against 9" in page.key("h").text(".chart-here")
    assert not page.key("s").shown(".chart-here")

    page.press("enter", "classic").screen("statistics")
    for rounds in ("1 round", "2 rounds"):
        assert rounds in page.deal().finish().text()


def test_a_drill_covers_the_table_even_on_a_wide_screen(page, browser):
    browser.media.add(ROOM_BESIDE)
    page.open().screen("chart").press("menu").press("daily").press("daily-next")
    assert page.window.document.modals == [page.find("#sheet")]
    assert not page.all(".chart-grid")
    page.key("h")
    assert not page.table.seat.game.round


def test_the_help_opens_from_learn(page):
    page.open().press("menu").press("help")
    assert page.text() == page.text("#help .help")


def test_progress_leads_with_the_share_of_right_decisions(page):
    assert "Play a round" in page.open().screen("progress").text()
    page.press("close-sheet")
    while not page.deal().legal_moves:
        pass
    assert "of 1 decisions right" in page.finish().screen("progress").text()
