"""The strategy chart, on the screen and on paper."""

import re

import pytest
from playwright.sync_api import expect

from tools.player import Player


def test_the_chart_marks_the_hand_and_prints_on_one_page(page, axe):
    player = Player(page).open("?table=casino&cards=8S,6H,8D,7C").deal()
    sheet = player.screen("chart")
    expect(sheet).to_contain_text("Your hand: 8,8 against 6")
    expect(page.locator("td[aria-current]")).to_have_accessible_name("Split")
    expect(page.locator("td[aria-current]")).to_be_in_viewport()
    expect(sheet.locator("ol li")).to_have_count(6)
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


def test_the_card_prints_alone_at_the_size_of_two_bank_cards(page, axe):
    player = Player(page).open("?table=casino&rules=spanish&cards=9S&screen=chart")
    expect(page.locator("#short-version li")).to_have_count(6)
    axe(page, "#sheet")
    player.press("card")
    expect(page.locator("#wallet-card img")).to_be_attached()
    axe(page, "#sheet")
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 1
    page.emulate_media(media="print")
    expect(page.locator("#phone-card")).to_be_hidden()
    box = page.locator("#wallet-card img").bounding_box()
    assert [round(box[side] * 25.4 / 96, 1) for side in ("width", "height")] == [108, 85.6]


@pytest.mark.parametrize("rules", ["1D,H17,ENHC,ES", "spanish"])
def test_the_longest_short_version_prints_on_one_page(page, rules):
    """Early surrender and the bonuses have the most to say, and Korean takes the most room."""
    Player(page).open(f"ko/?table=casino&cards=8S&rules={rules}&screen=chart")
    expect(page.locator("#short-version li")).to_have_count(6, timeout=120_000)
    pdf = page.pdf(format="Letter", margin=dict.fromkeys(["top", "right", "bottom", "left"], "1cm"))
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
