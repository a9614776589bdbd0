"""Tournaments in a real browser: a pinned one on the smallest phone, and one offline."""

import json

import pytest
from entrants import finished, flat
from playwright.sync_api import expect

from soft17.engine import Move
from soft17.tournament.links import read_code
from tests.web.arena import stored
from tools.player import Player
from tools.project import ROOT

PINNED = json.loads((ROOT / "tests/fixtures/tournaments.json").read_text("utf-8"))["games"][0]
SPILLS = """(body) => [body, ...body.querySelectorAll(".arena-plate, .answers > *")]
  .filter((part) => part.scrollWidth > part.clientWidth
    || (part === body && part.scrollHeight > part.clientHeight))
  .map((part) => [part.id || part.textContent, part.scrollWidth, part.clientWidth])"""
# Notes how a hand looks each time that it gains a face, before the browser has drawn a frame of it.
WATCH_FACES = """() => {
  const faces = new Map();
  window.looks = [];
  new MutationObserver(() => document.querySelectorAll("#arena-felt .hand").forEach((hand) => {
    const count = hand.querySelectorAll("[data-card]").length;
    const style = (part) => getComputedStyle(hand.querySelector(part));
    if (count > (faces.get(hand.ariaLabel) ?? 0)) {
      const bust = Boolean(hand.querySelector("[data-bust]"));
      const dimmed = !["none", "brightness(1)"].includes(style(".cards").filter);
      looks.push({ who: hand.ariaLabel, bust, dimmed, total: style(".total").opacity });
    }
    faces.set(hand.ariaLabel, count);
  })).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def test_the_pinned_tournament_has_the_same_result_across_a_reload(new_page, axe):
    page, pinned = new_page(viewport={"width": 320, "height": 568}), read_code(PINNED["code"])
    player = Player(page).open(f"?screen=tournament&seed={pinned.seed}")
    axe(page, "#sheet")
    player.press("arena-accept")
    body, onward = page.locator("#sheet-body"), page.locator("[data-action=arena-next]")
    for index, choice in enumerate(pinned.choices):
        if index == len(pinned.choices) // 2:
            player.reload()
        while page.wait_for_selector("#arena-dock [aria-disabled=false]") and onward.count():
            page.keyboard.press("Enter")
        assert body.evaluate(SPILLS) == []
        if index < 2:
            axe(page, "#sheet")
        if isinstance(choice, Move):
            player.press("arena-move", choice)
        else:
            page.fill("#arena-slider", str(choice))
            page.keyboard.press("Enter")
    player.press("arena-next")
    figures = [f"{chips:,}" for stacks in PINNED["stacks"][1:] for chips in stacks]
    expect(page.locator(".podium tbody td")).to_have_text(figures)
    axe(page, "#sheet")


def test_no_total_or_bust_shows_ahead_of_its_card(new_page):
    page = new_page(reduced_motion="no-preference")
    player = Player(page, hurry=False, speed="fast").open("?screen=tournament&seed=17")
    player.press("arena-accept")
    page.evaluate(WATCH_FACES)
    player.press("arena-bet")
    for _ in range(2):
        page.click("#arena-dock [data-value=hit][aria-disabled=false]:not([data-pressed])")
    page.wait_for_selector("[data-action=arena-next][aria-disabled=false]")
    looks = page.evaluate("looks")
    assert len(looks) == page.locator("#arena-felt [data-card]").count()
    assert "You" in {look["who"] for look in looks if look["bust"]}
    assert {(look["total"], look["dimmed"]) for look in looks} == {("0", False)}
    expect(page.locator("#arena-seat-0 .total")).to_have_css("opacity", "1")
    expect(page.locator("#arena-seat-0 .cards")).to_have_css("filter", "brightness(0.62)")


@pytest.mark.cold
def test_offline_a_win_gives_a_badge_and_a_real_picture(new_page, server, axe):
    page, won = new_page(service_workers="allow"), finished(0, 0, flat(500))
    saved = json.dumps(stored(won, -1)["soft17:tournament"])
    page.add_init_script(f"localStorage['soft17:tournament'] ??= {saved}")
    player = Player(page).open("?screen=tournament")
    page.wait_for_selector("html[data-offline]", state="attached")
    server.stop()
    player.reload().press("arena-start")
    for button in (f"[data-action=arena-move][data-value={won.choices[-1]}]", "#arena-confirm"):
        page.locator(f"{button}[aria-disabled=false]").press("Enter")
    player.press("picture")
    expect(page.locator(".poster img")).to_have_js_property("naturalWidth", 1080)
    axe(page, "#sheet")
    with page.expect_download() as download:
        player.press("share-picture")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    expect(player.screen("badges").locator(".badges[data-earned] li")).to_have_count(1)
    axe(page, "#sheet")
