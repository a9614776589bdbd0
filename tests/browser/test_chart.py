"""The strategy chart: on the screen, on paper, and for rules that the build did not compute."""

import re

from playwright.sync_api import expect

from soft17 import house_edge
from tools.player import Player

CUSTOM = {"decks": 1, "max_hands": 1, "double_on": "10-11"}


def line(page, caption, total):
    table = page.get_by_role("table", name=caption)
    return table.get_by_role("row").filter(
        has=page.get_by_role("rowheader", name=total, exact=True)
    )


def test_the_chart_marks_the_hand_and_prints_on_one_page(page, axe):
    player = Player(page).open("?table=casino&cards=8S,6H,8D,7C").deal()
    sheet = player.screen("chart")
    expect(sheet).to_contain_text("Your hand: 8,8 against 6")
    expect(page.locator("td[aria-current]")).to_have_accessible_name("Split")
    expect(page.locator("td[aria-current]")).to_be_in_viewport()
    expect(page.locator("th[data-here]")).to_have_text(["6", "8,8"])
    for caption, total, letters in [
        ("Hard totals", "16", "S S S S S H H R R R"),
        ("Soft totals", "18", "S DS DS DS DS S S H H H"),
        ("Pairs", "9,9", "P P P P P S P P S S"),
    ]:
        expect(line(page, caption, total).locator("td")).to_have_text(letters.split())
    expect(sheet.locator("ol li")).to_have_count(5)
    expect(sheet).to_contain_text(re.compile(r"costs 0\.\d\d bets per 100 rounds"))
    axe(page, "#sheet")

    page.evaluate("() => { window.print = () => window.printed = true }")
    player.press("print")
    assert page.evaluate("window.printed")
    for paper in ("A4", "Letter"):
        pdf = page.pdf(
            format=paper, margin=dict.fromkeys(["top", "right", "bottom", "left"], "1cm")
        )
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
    page.emulate_media(media="print")
    expect(page.locator("#dock")).to_be_hidden()
    assert sheet.evaluate("body => body.scrollHeight <= body.clientHeight")


def test_other_rules_are_computed_behind_a_progress_bar_with_no_download(new_page, faults):
    faults.allow("tables")
    page = new_page(service_workers="block")
    page.route("**/tables*.json", lambda route: route.abort())
    address = "?table=casino&cards=10S,6H,4D,7C&rules=decks=1,max_hands=1,double_on=10-11"
    player = Player(page, standard="indexes").open(address)
    page.evaluate("""() => {
      document.querySelector("#menu").click()
      document.querySelector("[data-action=chart]").click()
      window.bars = document.querySelectorAll("#sheet progress").length
    }""")
    assert page.evaluate("bars") == 1
    edge = f"{house_edge('casino', rules=CUSTOM):.2%}".replace("-", "−")
    expect(page.locator(".edge b")).to_have_text(edge, timeout=60_000)
    expect(page.locator(".chart-grid")).to_have_count(2)
    expect(page.locator("#short-version li")).to_have_count(4, timeout=60_000)
    player.press("close-sheet").deal().press("hint")
    player.press("values")
    expect(page.locator("#sheet")).to_contain_text("Index plays exist only for the preset rules")
