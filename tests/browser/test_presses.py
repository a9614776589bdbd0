"""A key or tap acts only on what the player can see, and one gesture is one action."""

import re

import pytest
from playwright.sync_api import expect

from tools.browser import wait_ready
from tools.player import SAME_CARDS, Player

TWENTY = "?cards=KS,9H,QD,7C,5S"


def bottom(box):
    return box["y"] + box["height"]


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def stop_time(page):
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))


def while_loading(page, address, presses):
    held = []
    page.route("**/python.*.wasm", lambda route: held.append(route), times=1)
    page.goto(address, wait_until="domcontentloaded")
    presses()
    while not held:
        page.evaluate("0")  # Playwright delivers routes only during a call.
    held[0].continue_()
    wait_ready(page)


def test_keys_play_only_a_table_in_view_and_the_key_that_deals_makes_no_move(page):
    player = Player(page).open("?table=casino&cards=KS,AH,QD,7C,5S")
    for focused in ("#deal", "#mute"):
        page.focus(focused)
        page.evaluate("scrollTo({top: 400, behavior: 'instant'})")
        for key in ("Enter", "n", "2"):
            page.keyboard.press(key)
        assert page.text_content("#bet-amount") == "50"
        page.focus(focused)
        page.evaluate("scrollTo({top: 400, behavior: 'instant'})")
        page.keyboard.press("Space")
        page.wait_for_function("scrollY > 1000", timeout=5_000)
        assert player.wait().figure("balance") == "10,000"

    page.focus("#deal")
    page.wait_for_function("scrollTo({top: 0, behavior: 'instant'}) ?? true")
    for setup, moves in [("Enter", "insure"), ("x", "hit")]:
        for key in (setup, "Enter", "Space", "n"):
            page.keyboard.press(key)
            assert moves in player.wait().legal_moves
    assert player.figure("player-total") == "20"


def test_enter_twice_does_not_hit_and_a_tap_on_a_move_brings_the_cards_back(page):
    player = Player(page).open(TWENTY)
    for _ in range(2):
        page.keyboard.press("Enter")
        assert player.wait().figure("player-total") == "20"
    page.evaluate("scrollTo({top: 500, behavior: 'instant'})")
    page.mouse.click(*middle(player.move("stand")))
    expect(page.get_by_test_id("result")).to_have_text("You lose −50")
    expect(page.locator("#dealer")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("touch", [True, False], ids=["finger", "mouse"])
@pytest.mark.cold
def test_a_double_tap_does_not_fall_through(new_page, touch):
    page = new_page(has_touch=touch)
    page.clock.install()
    player = Player(page, hurry=False).open("?table=casino")
    stop_time(page)
    sheet, bet = page.locator("#sheet"), page.locator("#bet-amount")

    def tap(x, y, times=1):
        for count in range(1, times + 1):
            if touch:
                page.touchscreen.tap(x, y)
            else:
                page.mouse.move(x, y)
                page.mouse.down(click_count=count)
                page.mouse.up(click_count=count)
            page.clock.run_for(300)
        page.clock.run_for(1_000)

    chip = page.get_by_role("button", name="Add 50", exact=True)
    tap(*middle(page.locator("#table-switch")), times=2)
    expect(sheet).to_have_attribute("data-screen", "play")
    tap(*middle(sheet.get_by_role("button", name="Classic")))
    # From Classic, Casino's row lies over the place where its chips will be.
    tap(*middle(page.locator("#table-switch")))
    row = sheet.get_by_role("button", name="Casino").bounding_box()
    chips = page.locator("#chips").bounding_box()
    spot = 160, (max(row["y"], chips["y"]) + min(bottom(row), bottom(chips))) / 2
    tap(*spot, times=3)
    expect(sheet).to_be_hidden()
    assert page.evaluate("at => !!document.elementFromPoint(...at).closest('#chips button')", spot)
    assert (player.figure("balance"), bet.text_content()) == ("10,000", "50")

    tap(*middle(chip), times=2)
    assert bet.text_content() == "150"

    tap(*middle(page.locator("#menu")))
    tap(*middle(sheet.get_by_role("button", name="Settings")), times=2)
    expect(sheet).to_have_attribute("data-screen", "settings")
    assert player.stored("settings") == {"version": 1, "speed": "instant"}

    page.keyboard.press("Escape")
    tap(*middle(page.locator("#table-switch")))
    sheet.get_by_role("button", name="Classic").focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    page.clock.run_for(1_000)
    assert (player.figure("balance"), player.figure("player-total")) == ("1,000", "")


@pytest.mark.cold
def test_a_tap_dims_its_button_first_and_is_neither_overtaken_nor_lost(page):
    page.clock.install()
    page.add_init_script(SAME_CARDS)
    player = Player(page, hurry=False, speed="normal").open("?table=casino")
    stop_time(page)

    def saved_round():
        return (player.stored("save") or {}).get("tables", {}).get("casino", {}).get("round")

    def tap(button):
        before = saved_round()
        page.mouse.click(*middle(button))
        expect(button).to_have_css("opacity", "0.38")
        assert saved_round() == before

    player.press("add-chip", 10)
    tap(page.locator("#deal"))
    page.keyboard.press("2")  # This chip comes too late for the bet.
    assert saved_round()["bet"] == 60
    page.clock.run_for(10_000)
    while not player.legal_moves:
        tap(page.locator("#deal"))
        page.clock.run_for(10_000)

    tap(player.move(player.legal_moves[0]))
    page.reload(wait_until="domcontentloaded")
    assert len(saved_round()["moves"]) == 1


@pytest.mark.cold
def test_presses_while_the_page_loads(page):
    player = Player(page).open()
    page.get_by_role("radio", name="10", exact=True).check()

    def deal():
        expect(page.locator("#chips :checked")).to_have_count(0, timeout=2_000)
        page.click("#deal")

    while_loading(page, "./", deal)
    assert player.wait().figure("player-total")
    expect(page.locator("#bet-amount")).to_have_text("10")
    balance = player.finish().figure("balance")
    record = player.record

    def choose_read_and_deal():
        page.get_by_role("radio", name="50").check()
        page.evaluate("document.activeElement.blur(); scrollTo({top: 900, behavior: 'instant'})")
        page.keyboard.press("Space")
        page.wait_for_function("scrollY > 1500", timeout=5_000)
        page.click("#deal")

    # That Deal was meant for practice, and the link gives a real game.
    while_loading(page, "?cards=ZZ", choose_read_and_deal)
    expect(page.get_by_role("radio", name="50")).to_be_checked()
    assert (player.wait().figure("balance"), player.record) == (balance, record)


def test_a_practice_link_is_what_gets_copied_and_translated(new_page, server):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    link = "?table=hall&room=master&bet=100&balance=160&cards=10C,10S,9D,7S"
    player = Player(page).open(link.replace("bet=100", "bet=１００")).deal().play("stand")
    page.get_by_role("button", name="Go to Advanced").click()
    expect(page.locator("#bet-amount")).to_have_text("50")

    def boast():
        player.press("boast")
        expect(page.locator("#toast")).to_have_text("Copied")
        return page.evaluate("navigator.clipboard.readText()")

    assert re.search("won 0, lost 1, .*cards=10C,10S,9D,7S$", boast())
    page.locator("#languages").get_by_role("link", name="한국어").click()
    expect(page).to_have_url(re.compile("/ko/.*cards=10C,10S,9D,7S&lang=ko$"))


def test_addresses_follow_the_player(new_page, server):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script("""window.behind = true;
        Object.defineProperty(document, "hidden", {get: () => behind})""")
    player = Player(page).open("?room=novice")
    page.evaluate("behind = false; document.dispatchEvent(new Event('visibilitychange'))")
    player.press("boast")
    expect(page.locator("#toast")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").endswith(server.url + "?table=hall")
    expect(page.locator("#room-name")).to_have_text("Novice")

    page.get_by_role("link", name="How to play").first.click()
    expect(page).to_have_url(server.url + "?room=novice#help")
    player.press("lobby").page.click("#rooms summary")
    player.press("enter", "hall starter")
    page.go_back()
    expect(page).to_have_url(server.url)
    player.press("add-chip", 100)
    expect(page.locator("#bet-amount")).to_have_text("100")
