import re

import pytest

from tests.web.harness.window import SITE

PLACES = ["play", "learn", "analyse", "progress", "settings"]


def listed(page):
    """Each place, and the screens that it lists."""
    rows = "#sheet button.row"
    return {place: page.screen(place).attributes(rows, "data-action") for place in PLACES}


@pytest.mark.slow
def test_every_screen_has_an_address_and_back_leaves_it(page):
    page.open("?table=casino")
    while "hit" not in page.deal().legal_moves:
        page.finish()
    before = page.stored("save"), page.figure("player-total")
    names = [name for place, screens in listed(page).items() for name in (place, *screens)]
    assert len(names) >= 14
    for name in names:
        assert page.open(f"?screen={name}").showing == name
        assert page.back().showing is None
        assert (page.stored("save"), page.figure("player-total")) == before
    assert page.forward().showing == names[-1]


@pytest.mark.slow
def test_every_listed_screen_opens_by_its_row_and_back_returns_to_its_place(page):
    page.open("?table=casino&cards=10S,9H,2D,7C,3S,4S").deal()
    for place, screens in listed(page).items():
        page.screen(place)
        for name in screens:
            assert page.press(name).showing == page.query["screen"] == name
            assert page.back().showing == place
        assert page.back().showing is None
        assert "screen" not in page.query
        assert (page.figure("player-total"), "hit" in page.legal_moves) == ("12", True)


def test_open_screens_survive_a_reload(page):
    assert page.open().screen("progress").press("history").reload().showing == "history"
    assert page.back().showing == "progress"


def test_the_boast_has_the_figures_and_the_table_on_show(page):
    wins, losses, pushes, _ = page.open("?table=hall").deal().finish().record
    assert page.press("boast").toast == "Copied"
    boast = page.browser.clipboard
    assert f"{page.figure('best')} points: won {wins}, lost {losses}, pushed {pushes}" in boast
    assert boast.endswith(SITE + "?table=hall")

    page.browser.clipboard_refuses = True
    assert page.press("boast").find("#sheet textarea").value == boast


def test_a_practice_boast_comes_with_its_cards(page):
    page.open("?table=hall&cards=10C,10S,9D,7S&lang=en").deal().play("stand").press("boast")
    assert re.search("won 0, lost 1, .*cards=10C,10S,9D,7S$", page.browser.clipboard)
