"""Text that is typed and not entered, which only a browser's own focus and events can show."""

import pytest
from playwright.sync_api import expect

from tools.player import Player

PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
PRESSES = {
    "a tap": lambda button: button.tap(),
    "a tap on iOS, which leaves the focus in the field": lambda button: button.evaluate(
        "button => button.click()"
    ),
}


def retype(page, selector, text):
    page.locator(selector).select_text()
    page.keyboard.insert_text(text)


@pytest.mark.parametrize("press", PRESSES.values(), ids=PRESSES)
def test_a_button_uses_what_the_fields_show(new_page, press):
    page = new_page(**PHONE)
    player = Player(page).open("?screen=rules")
    retype(page, "#rules-name", "Reno")
    retype(page, "#rules-typed", "8D S17 DAS")
    press(page.get_by_role("button", name="Keep", exact=True))
    expect(page.locator("[data-action=rules-own]")).to_contain_text("8D S17 DAS NS")
    retype(page, "#rules-typed", "2D H17 DAS")
    press(page.locator("[data-action=rules-apply]"))
    assert player.wait().stored("save")["tables"]["casino"]["rules"]["decks"] == 2

    player.open("?screen=board&rules=6D")
    retype(page, "#board-hand", "10 6")
    press(page.locator("#board-keys").get_by_role("button", name="9", exact=True))
    expect(page.locator("#board-up")).to_have_value("9")
    expect(page.locator("#board-lead")).to_contain_text("Hit:")
    retype(page, "#board-rules", "6D LS")
    press(page.get_by_role("button", name="Play it"))
    assert "surrender" in player.wait().legal_moves


def test_a_screen_can_close_on_a_field_that_was_not_entered(page):
    player = Player(page).open("?screen=plan")
    retype(page, "#plan-bankroll", "10k")
    page.keyboard.press("Escape")
    expect(player.screen("plan")).to_contain_text("Bankroll 10,000")
    retype(page, "#plan-hours", "3")
    page.go_back()
    expect(page.locator("#plan-hours")).to_be_hidden()


@pytest.mark.parametrize("screen", ["board", "plan", "rules"])
def test_long_rules_stay_on_show_and_enter_reads_them(new_page, screen):
    page = new_page(**PHONE)
    Player(page).open(f"?screen={screen}" + "&rules=8D" * (screen != "rules"))
    field = page.locator("#sheet textarea")
    field.fill("6D S17 DAS ENHC OBO ES10 CSM")
    field.press("Enter")
    expect(field).to_have_value("6D S17 DAS ENHC OBO ES10 CSM")
    expect(page.locator("#sheet .aside", has_text="No hole card")).to_be_visible()
    assert field.evaluate("f => f.scrollWidth <= f.clientWidth && f.scrollHeight <= f.clientHeight")
