"""The daily ten, and how the drills fit a phone."""

import pytest
from playwright.sync_api import expect
from saving import STORED, preset

from tools import catalogue
from tools.player import Player

PHONE = {"width": 360, "height": 640}
ON = "#sheet [data-answer][aria-disabled=false]"


@pytest.mark.cold
def test_the_leaks_and_a_whole_daily_ten_on_the_local_date(new_page, axe):
    # It is still the 24th in London.
    page = new_page(timezone_id="Asia/Seoul")
    page.clock.set_fixed_time("2027-12-24T16:00:00Z")
    preset(page, STORED)
    player = Player(page).open("?table=classic")
    player.screen("drills")
    expect(player.press("leaks").page.locator("#sheet li").first).to_be_visible()
    axe(page, "#sheet")

    expect(player.screen("daily")).to_contain_text("Saturday, December 25, 2027")
    way_on = page.locator(f"{ON}:is([data-action=daily-next], [data-move=stand]), .score").first
    while "score" not in way_on.get_attribute("class"):
        way_on.dispatch_event("click")
    axe(page, "#sheet")

    page.clock.set_fixed_time("2027-12-25T15:00:00Z")
    expect(player.screen("daily")).to_contain_text("December 26")


@pytest.mark.parametrize("lang", ["en", "ko", "zh-Hans"])
def test_every_screen_fits_a_small_phone(lang, new_page, axe):
    page = new_page(viewport=PHONE)
    player = Player(page).open(f"{catalogue.folder(lang)}?lang={lang}&table=casino")
    axe(page, "#count")
    walks = {
        "rules": [],
        "counting": [("quiz", "tray"), ("quiz-answer", 3)],
        "drills": [("drill", None), ("drill-move", "hit")],
        "mastery": [],
        "daily": [("daily-next", None), ("daily-move", "double")],
    }
    for screen, presses in walks.items():
        sheet = player.screen(screen)
        for press in (None, *presses):
            if press:
                player.press(*press)
                page.wait_for_selector(f"{ON}, .score")
            assert sheet.evaluate("body => body.scrollWidth <= body.clientWidth")
            assert sheet.evaluate("body => body.closest('dialog').contains(document.activeElement)")
            if page.is_visible(".drill"):
                assert sheet.evaluate("body => body.scrollHeight <= body.clientHeight")
            if lang == "en":
                axe(page, "#sheet")
