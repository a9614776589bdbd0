"""The solver at work in the browser, and the counting drills as they are drawn."""

import re

from playwright.sync_api import expect

from soft17 import forecast
from tools.player import Player

ON = "#sheet [data-answer][aria-disabled=false]"
SMALL = {"blackjack_pays": "1:1", "decks": 1, "max_hands": 1, "surrender": False}
# Each slice of a search waits for a message. A fast machine would finish before Cancel is pressed.
HOLD_WORK = """() => {
  const { postMessage } = MessagePort.prototype, held = [];
  MessagePort.prototype.postMessage = function (message) { held.push([this, message]) };
  window.resumeWork = () => {
    MessagePort.prototype.postMessage = postMessage;
    for (const [port, message] of held) port.postMessage(message);
  };
}"""


def test_other_rules_are_computed_with_no_download_and_remembered(page, axe, faults):
    faults.allow("tables")
    page.route("**/tables*.json", lambda route: route.abort(), times=1)
    rules = "decks=1,max_hands=1,surrender=false,blackjack_pays=1:1"
    player = Player(page).open(f"?table=casino&cards=10S,6H,4D,7C&rules={rules}").press("rules")
    dealt = -forecast("casino", 100, 1, 1, rules=SMALL).mean
    edge, exact = page.get_by_test_id("house-edge"), f"{dealt:.2%}"
    expect(edge).to_have_text(exact, timeout=90_000)
    player.press("rules-fold", "moves")
    late = page.get_by_role("radio", name="Late", exact=True)
    gain = re.compile(r"−0\.\d\d% .* better for you")
    expect(late).to_have_accessible_description(gain, timeout=90_000)

    page.locator("#fold-cards summary").press("Enter")
    page.evaluate(HOLD_WORK)
    page.check("[name=rule-decks][value='8']")
    page.check("[name=rule-max_hands][value='4']")
    expect(page.get_by_role("progressbar", name="House edge")).to_be_visible()
    player.press("rules-cancel").page.evaluate("resumeWork()")
    expect(page.get_by_role("button", name="Work it out")).to_be_focused()
    axe(page)
    page.check("[name=rule-max_hands][value='1']")
    page.check("[name=rule-decks][value='1']")
    assert edge.text_content() == exact


def test_the_next_table_by_keyboard(page, axe):
    Player(page).open("?screen=next-table&currency=KRW&game=macau&step=takes")
    expect(page.get_by_role("heading", name="After a double or split")).to_be_focused()
    axe(page, "#sheet")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="May you surrender")).to_be_focused()
    page.get_by_role("button", name="Skip to the result").press("Enter")
    hourly = -70 * forecast("casino", 10**6, 10_000, 1, rules="macau").mean
    expect(page.get_by_test_id("hourly-cost")).to_have_text(f"₩{hourly:,.0f}")
    axe(page, "#sheet")


def test_the_ramp_the_deck_and_the_tray(page, axe):
    player = Player(page).open("?table=casino")
    player.screen("counting").get_by_role("switch", name="Bet ramp").check()
    axe(page, "#sheet")
    player.press("ramp")
    page.get_by_role("group", name="True count +5 or more").get_by_label("Bet").fill("100")
    page.keyboard.press("Enter")
    page.wait_for_selector("#ramp-suggestion .figures")
    assert player.stored("settings")["ramp"]["steps"][-1]["bet"] == 100
    axe(page, "#sheet")

    player.press("back").press("countdown")
    page.wait_for_selector(ON)
    axe(page, "#sheet")
    for _ in range(49):
        page.keyboard.press("Space")
    player.press("countdown-answer")
    expect(page.locator(".held [data-card]")).to_have_count(4)
    axe(page, "#sheet")

    player.screen("counting")
    player.press("quiz", "tray")
    label = page.locator(".discards [role=img]").get_attribute("aria-label")
    pile, deck = (piece.bounding_box()["height"] for piece in page.locator(".piles i").all())
    assert round(2 * pile / deck) == round(int(re.search(r"\d+", label)[0]) / 26)
