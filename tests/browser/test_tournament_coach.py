"""The coach for first place in a real browser."""

import json

from entrants import finished, flat
from playwright.sync_api import expect

from tests.web.arena import last_bet, stored
from tools.player import Player


def test_the_coach_fits_the_smallest_phone_and_is_accessible(new_page, axe):
    page, game = new_page(viewport={"width": 320, "height": 568}), finished(1, 1, flat(50))
    for name, text in stored(game, last_bet(game), "challenge").items():
        page.add_init_script(f"localStorage[{json.dumps(name)}] ??= {json.dumps(text)}")
    player = Player(page).open("?screen=tournament").press("tournament-table", "challenge")
    player.press("arena-next")
    for said, action in (("Bet 500: 30%", ["arena-bet"]), ("Double: 34%", ["arena-move", "stand"])):
        player.press("arena-hint")
        expect(page.locator("#arena-note")).to_contain_text(said)
        assert page.locator("#arena-message").evaluate("m => m.scrollHeight <= m.clientHeight")
        axe(page, "#sheet")
        player.press(*action)
    player.press("arena-next").press("tournament-review")
    expect(page.locator(".winning-verdict")).to_contain_text("Stand cost you most")
    axe(page, "#sheet")
    player.press("tournament-lessons")
    player.press("tournament-lesson", "double").press("winning-bet", 400)
    expect(page.locator(".feedback")).to_contain_text("Right: Bet 400")
    axe(page, "#sheet")
