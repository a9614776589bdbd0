"""Two tabs on one save. Each begins with a split open at the Hall."""

import pytest
from playwright.sync_api import expect
from saving import STORED, preset

from tools.player import Player

pytestmark = pytest.mark.cold

HALL = "?table=hall"
NO_LOCKS = "delete Navigator.prototype.locks"
# Every page of a headless browser counts as visible.


def first_tab(page):
    preset(page, STORED)
    return Player(page).open(HALL)


def parked(player):
    return player.page.locator("#parked")


def shown(player):
    return player.figure("balance"), player.record


def take_over(player):
    player.page.get_by_role("button", name="Play here").click()


@pytest.mark.parametrize("script", ["", NO_LOCKS], ids=["Web Locks", "no Web Locks"])
def test_one_tab_plays_and_the_other_catches_up(page, script, axe):
    page.context.add_init_script(script)
    first = first_tab(page)
    second = Player(page.context.new_page()).open(HALL)
    expect(parked(first)).to_be_visible()
    axe(page, "#parked")
    second.play("stand")
    assert shown(second) == ("9,915", ["8", "7", "2", "0"])

    # The round that the first tab still shows cannot be played another way.
    first.move("hit").dispatch_event("click")
    take_over(first)
    expect(parked(second)).to_be_visible()
    expect(page.get_by_test_id("balance")).to_have_text("9,915")
    assert (shown(first.wait()), first.legal_moves) == (shown(second), [])
    first.deal().finish()

    # Both ask for the turn at once, and exactly one has it.
    third = Player(page.context.new_page()).open(HALL)
    expect(parked(first)).to_be_visible()
    for player in (first, second):
        player.page.evaluate("""() => {
          window.lost = new Promise((done) => new MutationObserver(() => parked.open && done())
            .observe(parked, {attributes: true}));
          window.start = new BroadcastChannel("start");
          start.onmessage = () => parked.close();
          lost.then(() => new BroadcastChannel("lost").postMessage(0));
        }""")
    third.page.evaluate("""() => new Promise((done) => {
      (window.lost = new BroadcastChannel("lost")).onmessage = () => done();
      new BroadcastChannel("start").postMessage(0);
    })""")
    expect(parked(third)).to_be_visible()
    [winner] = [player for player in (first, second) if not parked(player).is_visible()]
    winner.wait().deal().finish()
    assert sum(map(int, winner.record[:3])) == 19
    lines = winner.page.evaluate("localStorage['soft17:history:000000001']").split("\n")
    assert [line.split(";")[1] for line in lines] == ["51", "52", "53", "54", "55"]
