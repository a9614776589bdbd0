"""Classic, played in the built site."""

import re

import pytest
from playwright.sync_api import expect

from tools.player import Player


def test_a_round_as_it_is_seen_and_heard(page, axe):
    player = Player(page).open("?cards=AS,9H,6D,7C,KH,5S")
    axe(page)
    page.get_by_role("radio", name="100").check()
    expect(page.locator("#bet-amount")).to_have_text("100")
    player.deal()
    assert [player.figure(n) for n in ("player-total", "dealer-total", "balance")] == [
        "7 / 17",
        "9",
        "900",
    ]
    assert player.legal_moves == ["hit", "stand", "double"]
    for name in ("Ace of spades", "6 of diamonds", "9 of hearts", "Face-down card"):
        expect(page.get_by_role("img", name=name)).to_be_visible()
    expect(page.get_by_role("log")).to_contain_text("You get 6 of diamonds. Total soft 17.")
    axe(page, "main")

    player.play("hit")
    assert (player.figure("player-total"), player.legal_moves) == ("17", ["hit", "stand"])
    player.move("double").click(force=True)
    assert player.notes == "You can double only on your first two cards."
    player.play("stand")
    assert page.get_by_role("log").locator("p").all_text_contents() == [
        "Dealer turns over 7 of clubs. Total 16.",
        "Dealer gets 5 of spades. Total 21.",
        "You lose −100 points. Score 900.",
    ]
    axe(page, "main")

    page.get_by_role("radio", name="10", exact=True).check()
    assert player.figure("result") == "You lose −100"
    player.deal()
    expect(page.locator("#bet-amount")).to_have_text("10")


def test_keyboard_alone(new_page):
    # Narrow enough that a screen covers the table.
    page = new_page(viewport={"width": 980, "height": 800})
    player = Player(page).open("?cards=5S,9H,6D,8C,2S,7H")
    expect(page.locator("#deal kbd")).to_be_visible()
    for key, focused in [
        ("3", None),
        ("Enter", None),
        ("Tab", "Hit"),
        ("Enter", "Hit"),
        ("h", "Hit"),
        ("s", "Next round"),
    ]:
        page.keyboard.press(key)
        player.wait()
        if focused:
            expect(page.get_by_role("button", name=focused, exact=True)).to_be_focused()
    assert player.figure("result") == "You win +100"

    # With a Korean input method on, the key that says M types another letter.
    page.dispatch_event("body", "keydown", {"key": "ㅡ", "code": "KeyM"})
    expect(page.locator("#mute")).to_have_attribute("aria-pressed", "true")
    page.focus("#menu")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="Learn")).to_be_visible()
    page.keyboard.press("n")
    page.keyboard.press("Escape")
    expect(page.locator("#menu")).to_be_focused()
    assert player.figure("result") == "You win +100"

    player.screen("settings").get_by_role("switch", name="Letter and number keys").uncheck()
    page.keyboard.press("Escape")
    page.keyboard.press("n")
    assert player.figure("result") == "You win +100"


@pytest.mark.cold
def test_a_burst_or_a_held_key_counts_once(page):
    page.clock.install()
    player = Player(page, hurry=False, speed="normal").open("?cards=2S,9H,3D,8C,4S")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))

    def burst(press):
        """Far longer than any animation."""
        for _ in range(30):
            press()
            page.clock.run_for(150)
        page.clock.run_for(2_000)

    box = page.locator("#deal").bounding_box()
    left, middle = box["x"] + 30, box["x"] + box["width"] / 2
    burst(lambda: page.mouse.click(left, box["y"] + 20))
    assert player.figure("player-total") == "5"
    page.keyboard.down("h")
    page.clock.run_for(2_000)
    burst(lambda: page.keyboard.down("h"))
    assert player.figure("player-total") == "9"
    burst(lambda: page.mouse.click(middle, box["y"] + 20))
    assert (player.figure("result"), player.record) == ("You lose −50", list("0100"))
    expect(page.locator("#deal")).to_be_enabled()


def test_cards_fly_unless_motion_is_reduced(page):
    player = Player(page, speed="normal").open("?cards=10S,6H,9D,10C,KS")
    page.evaluate("""() => {
      window.moved = [];
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...how) {
        moved.push(this.matches(".turn"));
        return animate.apply(this, how);
      };
    }""")
    assert player.deal().play("stand").figure("result") == "You win +50"
    assert page.evaluate("[moved.length, document.getAnimations().length]") == [0, 0]

    page.emulate_media(reduced_motion="no-preference")
    player.deal().finish()
    # Each card flies once, and the hole card turns. A peek would tip it too.
    flights = page.evaluate("moved.filter(Boolean).length")
    assert flights - page.locator("#cloth .card").count() in (1, 2)


def test_sounds_play_after_a_gesture_until_muted(page):
    page.add_init_script("""
        window.heard = []; window.decoded = 0;
        const { start } = AudioBufferSourceNode.prototype;
        const { decodeAudioData } = BaseAudioContext.prototype;
        AudioBufferSourceNode.prototype.start = function () {
            heard.push(this.buffer.duration); start.call(this) };
        BaseAudioContext.prototype.decodeAudioData = function (data) {
            return decodeAudioData.call(this, data).finally(() => decoded++) };
        AudioContext = class extends AudioContext { constructor() { window.audio = super() } };
    """)
    player = Player(page, speed="fast").open("?cards=10S,9H,10D,8C")
    page.wait_for_function("decoded == 9")
    page.get_by_test_id("balance").click()
    page.wait_for_function("audio.state == 'running'")
    player.deal().play("stand")
    chip, *cards, flip, win = page.evaluate("heard.splice(0)")
    assert len(cards) == 4
    assert len({chip, *cards, flip, win}) == 4
    player.press("mute").deal().finish()
    assert page.evaluate("heard") == []


def test_the_boast_is_copied_or_shown(new_page, server, axe):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    player = Player(page).open().deal().finish()
    wins, losses, pushes, _ = player.record
    player.press("boast")
    expect(page.locator("#toast")).to_have_text("Copied")
    boast = page.evaluate("navigator.clipboard.readText()")
    assert f"{player.figure('best')} points: won {wins}, lost {losses}, pushed {pushes}" in boast
    assert boast.endswith(server.url + "?table=classic")

    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error('no')) }")
    player.press("boast")
    box = page.locator("#sheet").get_by_role("textbox")
    expect(box).to_have_value(boast)
    assert box.evaluate("box => box.selectionEnd - box.selectionStart") == len(boast)
    axe(page, "#sheet")


def test_the_language_switch_is_remembered_and_shares_the_save(page, axe):
    player = Player(page).open().deal().finish()
    balance = player.figure("balance")
    player.screen("settings")
    axe(page, "#sheet")
    page.locator("#sheet").get_by_role("link", name="한국어").click()
    page.wait_for_url(re.compile("/ko/"))
    player.open("./")
    expect(page.get_by_role("button", name="다음 판")).to_be_visible()
    assert player.figure("balance") == balance
    axe(page)


@pytest.mark.cold
def test_a_failed_download_of_the_menus_can_be_tried_again(page, server, faults, visit):
    faults.allow("Failed to load resource")
    server.broken = {"features."}
    player = Player(page)
    visit()
    expect(page.locator("#notices")).to_contain_text("did not download")
    player.deal().finish()
    server.broken = set()
    player.press("menu")
    expect(page.get_by_role("dialog", name="Learn")).to_be_visible()
