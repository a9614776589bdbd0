import re

import pytest

from soft17 import forecast, house_edge

CUSTOM = {"decks": 1, "max_hands": 1, "double_on": "10-11"}


def line(page, caption, total):
    [table] = page.all(f'table:has(caption:-soup-contains("{caption}"))')
    [row] = (r for r in table.querySelectorAll("tr") if r.children[0].textContent == total)
    return " ".join(cell.textContent for cell in row.children[1:])


@pytest.mark.slow
def test_it_marks_the_hand_in_play(page):
    page.open("?table=casino&cards=8S,6H,8D,7C").deal().screen("chart")
    assert "Your hand: 8,8 against 6" in page.text()
    assert page.attributes("td[aria-current]", "aria-label") == ["Split"]
    assert page.texts("th[data-here]") == ["6", "8,8"]
    assert line(page, "Hard totals", "16") == "S S S S S H H R R R"
    assert line(page, "Soft totals", "18") == "S DS DS DS DS S S H H H"
    assert line(page, "Pairs", "9,9") == "P P P P P S P P S S"
    assert len(page.all("#short-version li")) == 6
    assert re.search(r"worth 0\.\d\d bets per 100 rounds", page.text())
    assert page.press("print").window.printed


def test_the_short_version_agrees_with_macau_s_grid(page):
    lines = page.open("?table=casino&rules=macau&cards=9S&screen=chart").texts("#short-version li")
    assert [line.replace("\u2060", "") for line in lines] == [
        "Split aces against any card. Split 8s against 2–9 and A.",
        "Surrender hard 16 against 9 and 10. Surrender hard 14 and 15 against 10.",
        "Double hard 10 and 11 against 2–9.",
        "Stand on hard 13–16 against 2–6. Stand on soft 18 against 2–8.",
        "Stand on hard 17 or more. Stand on soft 19 or more.",
        "Otherwise hit.",
    ]


@pytest.mark.slow
def test_other_rules_are_computed_behind_a_progress_bar_with_no_download(page):
    page.browser.unreachable.add("tables.json")
    address = "?table=casino&cards=10S,6H,4D,7C&rules=decks=1,max_hands=1,double_on=10-11"
    page.open(address, settings={"standard": "indexes"})
    with page.frozen():
        assert len(page.screen("chart").all("#sheet progress")) == 1
    dealt = -forecast("casino", 100, 1, 1, rules=CUSTOM).mean
    assert page.rest().text(".edge b") == f"{dealt:.2%}"
    assert f"{house_edge('casino', CUSTOM):.2%}" in page.find("#edge-method").textContent
    assert len(page.all(".chart-grid")) == 2
    assert "Split" not in page.text("#short-version")
    assert page.key("Escape").deal().press("hint").shown("#moves [data-best]")
